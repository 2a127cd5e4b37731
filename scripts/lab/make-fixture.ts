// Writes this release's fixture for lib/backup/release.integration.test.ts. See docs/internals/formats.md.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { ok } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, httpTool, inOrder } from "@/e2e/support/definitions";
import { addDocument } from "@/e2e/support/documents";
import { formWith } from "@/e2e/support/files";
import { startProvider } from "@/e2e/support/provider";
import { createOwnedWorkspace } from "@/e2e/support/sign-in";
import { backUp } from "@/lib/backup/commands";
import { version } from "@/package.json";
import { fail } from "../run";

const name = `lib/backup/fixtures/${process.argv[2] ?? version}`;
if (existsSync(`${name}.json`)) fail(`${name}.json exists, and a release's fixture is never made again.`);

// Dated 2099, so that no card, token or session in it expires. The embedded database reads this same clock.
const ahead = Date.parse("2099-01-15T12:00:00Z") - Date.now();
const now = (
  (real) => () =>
    real() + ahead
)(Date.now);
globalThis.Date = new Proxy(Date, {
  construct: (Real, args, Target) => Reflect.construct(Real, args.length > 0 ? args : [now()], Target),
});
Date.now = now;
delete process.env.TEST_DATABASE_URL;

const shop = "http://127.0.0.1:14711";
const form = { type: "form", message: "Tus datos", fields: [{ name: "nombre", label: "Nombre", type: "text" }] };
const steps = [
  { type: "card", action: form },
  { type: "say", text: "Gracias, {{nombre}}." },
];
const definition = {
  name: "Tienda",
  prompt: "Ayuda.",
  tools: [httpTool(shop, "cancelar", ["pedido"], { headers: { "x-key": "{{secrets.TIENDA}}" } })],
  instructions: [gate("cancelar", { type: "confirm", message: "¿Cancelo el {{pedido}}?" })],
  procedures: [{ id: "queja", name: "Queja", trigger: "Quiero poner una queja", type: "structured", steps }],
};

const provider = await startProvider();
const app = await startApp({ OPENAI_BASE_URL: provider.url, OPENAI_API_KEY: "sk-scripted", CAUCE_MODEL: "scripted" });
try {
  const { api, apiKey, owner } = await createOwnedWorkspace(app.url);
  await ok(api.put("/secrets/TIENDA", { value: "made-up-shop-key", origins: [shop] }));
  const { id: agentId } = await ok(api.post<{ id: string }>("/agents", definition));
  await addDocument(api, agentId, formWith("precios.csv", "Servicio,Precio\nCorte,180\nTinte,350\n"));
  await ok(api.post(`/agents/${agentId}/publish`));

  async function converse(text: string) {
    const customer = await newCustomer(app.url, agentId);
    const { card } = await customer.say(text);
    return { token: customer.token, conversationId: customer.conversationId, card: card?.id };
  }
  provider.script(
    inOrder(calls("cancelar", { pedido: "007" }), calls("start_procedure", { id: "queja" }), { text: "Hola." }),
  );
  const waitingCard = await converse("Cancela el 007");
  const pausedProcedure = await converse("Quiero poner una queja");
  const withTeam = await converse("Hola");
  const path = `/conversations/${withTeam.conversationId}`;
  const file = await ok(api.post<{ id: string }>(`${path}/files`, formWith("recibo.pdf", "%PDF-1.4 recibo")));
  await ok(api.post(`${path}/replies`, { text: "Aquí tienes.", fileIds: [file.id] }));
  await ok(api.post(`${path}/notes`, { text: "Cliente habitual." }));

  const { CAUCE_DATA_DIR: dataDir = "", CAUCE_SECRET: secret } = process.env;
  await app.restart(() => backUp({ dataDir, secret }, `${name}.jsonl.gz`));
  const tablesWithRows = gunzipSync(readFileSync(`${name}.jsonl.gz`))
    .toString()
    .match(/^\{"table".*\n\[/gm)?.length;
  const sample = { apiKey, owner: owner.email, agentId, shop, tablesWithRows, waitingCard, pausedProcedure, withTeam };
  writeFileSync(`${name}.json`, `${JSON.stringify(sample, null, 2)}\n`);
} finally {
  await provider.close();
  await app.stop();
}

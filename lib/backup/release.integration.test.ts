// The fixture is a backup that Cauce 0.1.0 wrote, with its clock in 2099 so that nothing in it expires. Never regenerate it.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished } from "vitest";
import { db } from "@/db/client";
import { rowsOf } from "@/db/connection";
import { openEmbedded } from "@/db/embedded";
import { apiClient, ok } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { customerWith } from "@/e2e/support/customer";
import { PASSWORD } from "@/e2e/support/sign-in";
import { freshStorage } from "@/e2e/support/storage";
import { startToolServer } from "@/e2e/support/tool-server";
import { forgetSingletons } from "@/lib/platform/singleton";
import { findOwnProvider } from "@/lib/providers/load-provider";
import { readBackup } from "./backup-file";
import { listTables } from "./catalog";
import { restore } from "./commands";
import sample from "./fixtures/0.1.0.json";
import { createQueues, fillTables } from "./load-snapshot";
import { latestVersion, versionOfHash } from "./migrations";

const BACKUP = "lib/backup/fixtures/0.1.0.jsonl.gz";

async function expectEveryRow() {
  const counts = new Map<string, number>();
  let table = "";
  for (const line of gunzipSync(readFileSync(BACKUP)).toString().trim().split("\n")) {
    if (line.startsWith("[")) counts.set(table, (counts.get(table) ?? 0) + 1);
    else table = JSON.parse(line).table;
  }
  expect(counts.size).toBe(23);
  const today = await listTables(db(), latestVersion());
  for (const [name, count] of counts) {
    if (!today.has(name)) continue;
    const rows = await rowsOf(db(), sql.raw(`select 1 from ${name}`));
    expect(rows.length, name).toBeGreaterThanOrEqual(count);
  }
}

async function expectToCarryOn(env: Record<string, string>) {
  forgetSingletons();
  // The card stands for a call to this very address.
  const [app, shop] = await Promise.all([startApp(env), startToolServer(Number(new URL(sample.shop).port))]);
  try {
    await expectEveryRow();
    const customer = ({ token, conversationId }: typeof sample.withTeam) =>
      customerWith(app.url, token, conversationId);
    const accept = (paused: typeof sample.waitingCard, value?: object) =>
      customer(paused).post({ actionResponse: { actionId: paused.card, status: "accepted", value } });

    await accept(sample.waitingCard);
    expect(shop.requests).toMatchObject([{ body: { pedido: "007" }, headers: { "x-key": "made-up-shop-key" } }]);
    expect((await accept(sample.pausedProcedure, { nombre: "Eva" })).text).toContain("Gracias, Eva.");

    const { messages } = await customer(sample.withTeam).read();
    const file = messages.flatMap(({ parts }) => parts).find((part) => part.type === "file");
    expect(await (await fetch(String(file?.url))).text()).toBe("%PDF-1.4 recibo");

    const api = apiClient(app.url, sample.apiKey);
    expect(await ok(api.get(`/conversations/${sample.withTeam.conversationId}`))).toMatchObject({
      status: "human",
      notes: [{ text: "Cliente habitual." }],
    });
    const found = await ok(api.get<{ data: { text: string }[] }>(`/agents/${sample.agentId}/search?q=tinte`));
    expect(found.data[0]?.text).toContain("350");
    await ok(api.post(`/agents/${sample.agentId}/documents`, { title: "Horario", text: "Abrimos a las nueve." }));
    await ok(
      apiClient(app.url).post("/account/sign-in", { email: sample.owner, password: PASSWORD }, { origin: app.url }),
    );
  } finally {
    await Promise.all([app.stop(), shop.close()]);
  }
}

it("restores the release's backup through the later migrations, and carries on from it", async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  await restore({ dataDir: env.CAUCE_DATA_DIR, databaseUrl: env.DATABASE_URL, secret: env.CAUCE_SECRET }, BACKUP);
  await expectToCarryOn(env);
});

it("gives the release's providers the kinds that they were spoken to in", async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const rows = [
    ["ws_dq14ifbmxfxfwhvwz2gb", null, null, "gpt", null],
    ["ws_41r04vhmd5ve5ujdiiep", "http://127.0.0.1:1/v1", null, "local", "vectors"],
  ] as const;
  const lines = gunzipSync(readFileSync(BACKUP)).toString().split("\n");
  lines.splice(
    lines.findIndex((line) => line.includes('"table":"public.providers"')) + 1,
    0,
    ...rows.map((row) => JSON.stringify(row)),
  );
  const file = path.join(env.CAUCE_DATA_DIR, "with-providers.gz");
  writeFileSync(file, gzipSync(lines.join("\n")));
  await restore({ dataDir: env.CAUCE_DATA_DIR, databaseUrl: env.DATABASE_URL, secret: env.CAUCE_SECRET }, file);

  forgetSingletons();
  const app = await startApp(env);
  const found = await Promise.all(rows.map(([id]) => findOwnProvider(id))).finally(() => app.stop());
  expect(found).toMatchObject([
    { kind: "openai", model: "gpt", profile: "standard" },
    { kind: "compatible", model: "local", embeddingModel: "vectors", profile: "standard" },
  ]);
});

it.skipIf(process.env.TEST_DATABASE_URL)("opens a data folder as the release left it", async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const folder = path.join(env.CAUCE_DATA_DIR, "database");
  // A PGlite with another major version of PostgreSQL could not open the folders that people have.
  expect(readFileSync(path.join(folder, "PG_VERSION"), "utf8").trim()).toBe("19");

  const [released, backup] = await Promise.all([openEmbedded(env.CAUCE_DATA_DIR), readBackup(BACKUP)]);
  await createQueues(released, backup);
  await released.db.transaction(async (tx) => {
    await fillTables(tx, backup);
    await tx.execute(sql`delete from drizzle.__drizzle_migrations where id > ${backup.version}`);
  });
  await released.close();
  await expectToCarryOn(env);
});

it("knows the release's version by the hash that a checkout with Windows line ends gave it", () => {
  const onWindows = readFileSync("db/migrations/0000_start.sql", "utf8").replace(/\r?\n/g, "\r\n");
  expect(versionOfHash(createHash("sha256").update(onWindows).digest("hex"))).toBe(1);
  expect(versionOfHash("of a later version")).toBeUndefined();
});

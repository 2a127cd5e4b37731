// Each fixture is a backup that a release wrote, dated 2099 so that nothing in it expires. Never regenerate one.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { sql } from "drizzle-orm";
import { describe, expect, it, onTestFinished } from "vitest";
import { db } from "@/db/client";
import { rowsOf } from "@/db/connection";
import { openEmbedded } from "@/db/embedded";
import { apiClient, ok } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { customerWith } from "@/e2e/support/customer";
import { PASSWORD } from "@/e2e/support/sign-in";
import { freshStorage } from "@/e2e/support/storage";
import { startToolServer } from "@/e2e/support/tool-server";
import { DEFINITION_FORMAT } from "@/lib/definition/read-definition";
import { forgetSingletons } from "@/lib/platform/singleton";
import { findOwnProvider } from "@/lib/providers/load-provider";
import { readBackup } from "./backup-file";
import { listTables } from "./catalog";
import { restore } from "./commands";
import type firstSample from "./fixtures/0.1.0.json";
import { createQueues, fillTables } from "./load-snapshot";
import { latestVersion, versionOfHash } from "./migrations";

const FIXTURES = "lib/backup/fixtures";

const releases = readdirSync(FIXTURES)
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({
    name: path.basename(name, ".json"),
    file: path.join(FIXTURES, `${name}l.gz`),
    sample: JSON.parse(readFileSync(path.join(FIXTURES, name), "utf8")) as typeof firstSample,
  }));
type Release = (typeof releases)[number];

const textOf = (file: string) => gunzipSync(readFileSync(file)).toString();

const restoreInto = (env: Awaited<ReturnType<typeof freshStorage>>["env"], file: string) =>
  restore({ dataDir: env.CAUCE_DATA_DIR, databaseUrl: env.DATABASE_URL, secret: env.CAUCE_SECRET }, file);

async function expectEveryRow({ file, sample }: Release) {
  const counts = new Map<string, number>();
  let table = "";
  for (const line of textOf(file).trim().split("\n")) {
    if (line.startsWith("[")) counts.set(table, (counts.get(table) ?? 0) + 1);
    else table = JSON.parse(line).table;
  }
  expect(counts.size).toBe(sample.tablesWithRows);
  const today = await listTables(db(), latestVersion());
  for (const [name, count] of counts) {
    if (!today.has(name)) continue;
    const rows = await rowsOf(db(), sql.raw(`select 1 from ${name}`));
    expect(rows.length, name).toBeGreaterThanOrEqual(count);
  }
}

async function expectToCarryOn(env: Record<string, string>, release: Release) {
  const { sample } = release;
  forgetSingletons();
  // The card stands for a call to this very address.
  const [app, shop] = await Promise.all([startApp(env), startToolServer(Number(new URL(sample.shop).port))]);
  try {
    await expectEveryRow(release);
    const customer = ({ token, conversationId }: typeof sample.withTeam) =>
      customerWith(app.url, token, conversationId);
    const accept = (paused: typeof sample.waitingCard, value?: object) =>
      customer(paused).post({ actionResponse: { actionId: paused.card, status: "accepted", value } });

    await accept(sample.waitingCard);
    expect((await accept(sample.waitingCard)).status).toBe(409);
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

describe.each(releases)("release $name", (release) => {
  it("restores the release's backup through the later migrations, and carries on from it", async () => {
    const { env, remove } = await freshStorage();
    onTestFinished(remove);
    await restoreInto(env, release.file);
    await expectToCarryOn(env, release);
  });

  it.skipIf(process.env.TEST_DATABASE_URL)("opens a data folder as the release left it", async () => {
    const { env, remove } = await freshStorage();
    onTestFinished(remove);
    const folder = path.join(env.CAUCE_DATA_DIR, "database");
    // A PGlite with another major version of PostgreSQL could not open the folders that people have.
    expect(readFileSync(path.join(folder, "PG_VERSION"), "utf8").trim()).toBe("19");

    const [released, backup] = await Promise.all([openEmbedded(env.CAUCE_DATA_DIR), readBackup(release.file)]);
    await createQueues(released, backup);
    await released.db.transaction(async (tx) => {
      await fillTables(tx, backup);
      await tx.execute(sql`delete from drizzle.__drizzle_migrations where id > ${backup.version}`);
    });
    await released.close();
    await expectToCarryOn(env, release);
  });
});

it("gives the release's providers the kinds that they were spoken to in", async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const rows = [
    ["ws_dq14ifbmxfxfwhvwz2gb", null, null, "gpt", null],
    ["ws_41r04vhmd5ve5ujdiiep", "http://127.0.0.1:1/v1", null, "local", "vectors"],
  ] as const;
  const lines = textOf(`${FIXTURES}/0.1.0.jsonl.gz`).split("\n");
  lines.splice(
    lines.findIndex((line) => line.includes('"table":"public.providers"')) + 1,
    0,
    ...rows.map((row) => JSON.stringify(row)),
  );
  const file = path.join(env.CAUCE_DATA_DIR, "with-providers.gz");
  writeFileSync(file, gzipSync(lines.join("\n")));
  await restoreInto(env, file);

  forgetSingletons();
  const app = await startApp(env);
  const found = await Promise.all(rows.map(([id]) => findOwnProvider(id))).finally(() => app.stop());
  expect(found).toMatchObject([
    { kind: "openai", model: "gpt", profile: "standard" },
    { kind: "compatible", model: "local", embeddingModel: "vectors", profile: "standard" },
  ]);
});

it("has a fixture for this version's release", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(releases.map(({ name }) => name)).toContain(version.replace(/\.\d+$/, ".0"));
});

it("refuses a backup whose tables it knows but whose agents are of a later format", async () => {
  const { env, remove } = await freshStorage();
  onTestFinished(remove);
  const later = path.join(env.CAUCE_DATA_DIR, "later");
  const definition = String.raw`\"name\":\"Tienda\"`;
  const labelled = String.raw`\"format\":${DEFINITION_FORMAT + 1},${definition}`;
  writeFileSync(later, gzipSync(textOf(`${FIXTURES}/0.1.0.jsonl.gz`).replaceAll(definition, labelled)));
  await expect(restoreInto(env, later)).rejects.toThrow("saved by a newer Cauce");
  // This would need --replace if the refused restore had left anything.
  await restoreInto(env, `${FIXTURES}/0.1.0.jsonl.gz`);
});

it("knows the release's version by the hash that a checkout with Windows line ends gave it", () => {
  const onWindows = readFileSync("db/migrations/0000_start.sql", "utf8").replace(/\r?\n/g, "\r\n");
  expect(versionOfHash(createHash("sha256").update(onWindows).digest("hex"))).toBe(1);
  expect(versionOfHash("of a later version")).toBeUndefined();
});

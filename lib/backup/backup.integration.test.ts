import { readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { getTableName, sql } from "drizzle-orm";
import { PgDatabase } from "drizzle-orm/pg-core";
import { afterAll, expect, it, vi } from "vitest";
import { connection } from "@/db/client";
import { type Connection, rowsIn, rowsOf } from "@/db/connection";
import { revisions } from "@/db/schema/knowledge";
import { withDatabase } from "@/db/storage";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { addDocument, uploadOf } from "@/e2e/support/documents";
import { schemaTables } from "@/e2e/support/schema-tables";
import { createOwnedWorkspace } from "@/e2e/support/sign-in";
import { freshStorage } from "@/e2e/support/storage";
import { tidyJob } from "@/lib/knowledge/indexing/tidy-job";
import { sendJob } from "@/lib/platform/jobs/send-job";
import { settings } from "@/lib/platform/settings";
import { writeBackup } from "./backup-file";
import { backUp, moveToPostgres, restore } from "./commands";
import { loadSnapshot } from "./load-snapshot";
import { takeSnapshot } from "./take-snapshot";

const { server, api, serve } = await startChatRig();
await createOwnedWorkspace(server.url);
const awkward = 'ñ \u2028 \\ "\n 🦷 \0';
const customer = await serve({ prompt: awkward });
const { agentId } = customer;
await customer.say(awkward);
await ok(
  api.post(
    `/conversations/${customer.conversationId}/files`,
    uploadOf("a.pdf", Buffer.from("%PDF-1.4 \0\xff", "latin1")),
  ),
);
await addDocument(api, agentId, {
  title: "Long",
  text: Array.from({ length: 120 }, (_, n) => `Line ${n}.`).join("\n\n"),
});
await sendJob(tidyJob, { agentId, documentId: "later", through: 0 }, { delaySeconds: 3600 });

const [first, second] = await Promise.all([freshStorage(), freshStorage()]);
afterAll(() => Promise.all([first.remove(), second.remove()]));
const embedded = { dataDir: first.env.CAUCE_DATA_DIR };
const target = { dataDir: second.env.CAUCE_DATA_DIR, databaseUrl: second.env.DATABASE_URL || undefined };
const file = path.join(embedded.dataDir, "cauce.backup");

/** One driver gives a `Buffer` and the other a `Uint8Array`. */
function asBytes(this: Record<string, unknown>, key: string, value: unknown) {
  return this[key] instanceof Uint8Array ? [...this[key]] : value;
}

/** Read through the app's own schema, so that it shares nothing with the backup's way of reading. */
async function contents({ db }: Connection) {
  const found: Record<string, unknown[]> = {
    jobs: await rowsOf(db, sql`select name, data from pgboss.job where data->>'documentId' = 'later'`),
    keys: await rowsOf(
      db,
      sql`select conname from pg_constraint where connamespace = 'public'::regnamespace and contype = 'f' order by 1`,
    ),
  };
  for (const table of schemaTables)
    found[getTableName(table)] = (await db.select().from(table)).map((row) => JSON.stringify(row, asBytes)).sort();
  return found;
}

let original: Awaited<ReturnType<typeof contents>>;

it("restores every row, unfinished job and counter, with the generated secret, and leaves other tables alone", async () => {
  await withDatabase(embedded, async (copy) => {
    await loadSnapshot(copy, await takeSnapshot(connection()));
    original = await contents(copy);
  });
  const live = await contents(connection());
  for (const name of ["jobs", "keys", "users", "versions", "document_passages", "messages", "attachments"]) {
    expect(live[name]?.length, name).toBeGreaterThan(0);
    expect(original[name], name).toEqual(live[name]);
  }

  writeFileSync(path.join(embedded.dataDir, "secret"), "left from an earlier trial");
  await expect(backUp(embedded, file)).rejects.toThrow("runs with another secret");
  writeFileSync(path.join(embedded.dataDir, "secret"), first.env.CAUCE_SECRET);
  await backUp(embedded, file);
  expect(statSync(file).mode & 0o077).toBe(0);

  writeFileSync(path.join(target.dataDir, "secret"), "of another database");
  await withDatabase(target, async ({ db }) => {
    await db.execute(sql`create table invoices (id serial primary key, total int)`);
    await db.execute(sql`insert into invoices (total) values (7)`);
  });
  const { earlierSecret = "" } = await restore(target, file);
  expect(readFileSync(path.join(target.dataDir, "secret"), "utf8")).toBe(first.env.CAUCE_SECRET);
  expect(readFileSync(earlierSecret, "utf8")).toBe("of another database");
  await withDatabase(target, async (restored) => {
    expect(await contents(restored)).toEqual(original);
    expect(await rowsOf(restored.db, sql`select total from invoices`)).toEqual([{ total: 7 }]);
    const entries: unknown[] = [];
    await (await takeSnapshot(restored)).read(async (entry) => void entries.push(entry));
    expect(JSON.stringify(entries)).not.toContain("public.invoices");
  });
});

it("refuses what would lose data, and changes nothing", async () => {
  const [cut, foreign] = [`${file}.cut`, `${file}.foreign`];
  writeFileSync(cut, readFileSync(file).subarray(0, -4));
  await writeBackup(foreign, { version: 1, queues: [], read: async () => {} }, { fingerprint: "of another secret" });

  await expect(backUp(embedded, file)).rejects.toThrow("already exists");
  await expect(backUp({ dataDir: path.join(embedded.dataDir, "typo") }, `${file}.2`)).rejects.toThrow("no database in");
  await expect(backUp(embedded, path.join(embedded.dataDir, "typo/file"))).rejects.toThrow("typo does not exist");
  await expect(restore(target, "package.json")).rejects.toThrow("cannot be read as a Cauce backup");
  await expect(restore(target, foreign, { replace: true })).rejects.toThrow("Set CAUCE_SECRET");
  await expect(restore({ ...target, secret: "other" }, file, { replace: true })).rejects.toThrow("Unset CAUCE_SECRET");
  await expect(restore(target, file)).rejects.toThrow("already holds data");
  await expect(restore(target, cut, { replace: true })).rejects.toThrow("Nothing was changed");
  await expect(restore({ ...settings(), secret: undefined }, file, { replace: true })).rejects.toThrow(
    /Cauce \w+ is using/,
  );
  expect(await withDatabase(target, contents)).toEqual(original);
});

it("carries on numbering where the original stopped, also after a move to PostgreSQL", async () => {
  const moved = process.env.TEST_DATABASE_URL ? { ...embedded, databaseUrl: first.env.DATABASE_URL } : target;
  if (process.env.TEST_DATABASE_URL) await moveToPostgres(embedded, first.env.DATABASE_URL);
  await withDatabase(moved, async (opened) => {
    expect(await contents(opened)).toEqual(original);
    const values = { id: "new", agentId, documentId: "new", kind: "text", title: "New" } as const;
    expect(await opened.db.insert(revisions).values(values).returning({ key: revisions.key })).toEqual([{ key: 2 }]);
  });
});

it("reads large rows one at a time, so that memory does not grow with the attachments", async () => {
  const size = 200_000;
  for (const name of ["b.pdf", "c.pdf", "d.pdf"]) {
    const content = Buffer.concat([Buffer.from("%PDF-1.4")], size);
    await ok(api.post(`/conversations/${customer.conversationId}/files`, uploadOf(name, content)));
  }
  const { execute } = PgDatabase.prototype;
  const largeRowsAtOnce: number[] = [];
  const isLarge = (row: unknown) => JSON.stringify(row).length > size;
  const snapshot = await takeSnapshot(connection());
  vi.spyOn(PgDatabase.prototype, "execute").mockImplementation(async function (this: unknown, query: string) {
    const result = await execute.call(this, query);
    largeRowsAtOnce.push(rowsIn(result).filter(isLarge).length);
    return result;
  } as typeof execute);
  const written: unknown[] = [];
  await snapshot.read(async (entry) => void written.push(entry));
  expect([largeRowsAtOnce.filter(Boolean), written.filter(isLarge).length]).toEqual([[1, 1, 1], 3]);
});

import { spawnSync } from "node:child_process";
import fs, { writeFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { expect, it, onTestFinished, vi } from "vitest";
import { somePort } from "@/e2e/support/http";
import { freshStorage } from "@/e2e/support/storage";
import { rowsOf } from "./connection";
import { openEmbedded } from "./embedded";
import { openPostgres } from "./postgres";

it("says what to do with a damaged embedded database, and lets go of its folder", async () => {
  const { env, remove } = await freshStorage("");
  onTestFinished(remove);
  writeFileSync(path.join(env.CAUCE_DATA_DIR, "database/global/pg_control"), "damaged");
  await expect(openEmbedded(env.CAUCE_DATA_DIR)).rejects.toThrow("move that folder aside");
  await expect(openEmbedded(env.CAUCE_DATA_DIR)).rejects.toThrow("move that folder aside");
});

it("keeps every commit through a power cut, which loses whatever was not synced", async () => {
  const [live, disk] = await Promise.all([freshStorage(""), freshStorage("")]);
  onTestFinished(async () => void (await Promise.all([live.remove(), disk.remove()])));
  const opened = vi.spyOn(fs, "openSync");
  const synced: string[] = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    const file = String(opened.mock.calls[opened.mock.results.findLastIndex(({ value }) => value === descriptor)]?.[0]);
    const name = path.relative(live.env.CAUCE_DATA_DIR, file);
    synced.push(name);
    if (fs.statSync(file).isFile()) fs.copyFileSync(file, path.join(disk.env.CAUCE_DATA_DIR, name));
  });

  const before = await openEmbedded(live.env.CAUCE_DATA_DIR);
  await before.db.execute(sql`insert into counters values ('in a data file', 1, now())`);
  await before.tidy?.();
  await before.db.execute(sql`insert into counters values ('only in the log', 2, now())`);
  vi.restoreAllMocks();
  await before.close();

  const after = await openEmbedded(disk.env.CAUCE_DATA_DIR);
  const rows = await rowsOf(after.db, sql`select key from counters order by count`).finally(after.close);
  expect(rows).toEqual([{ key: "in a data file" }, { key: "only in the log" }]);
  expect(synced).toContain(path.join("database", "pg_xact"));
});

it("exits with the reason when the embedded database cannot write its log", async () => {
  const { env, remove } = await freshStorage("");
  onTestFinished(remove);
  const script = `
    import fs from "node:fs";
    import { openEmbedded } from "./db/embedded.ts";
    const { db } = await openEmbedded(process.argv[1]);
    const insert = (key) => db.execute(\`insert into counters values ('\${key}', 1, now())\`).catch(() => {});
    await insert("a");
    fs.writeSync = () => { throw Object.assign(new Error(), { code: "ENOSPC" }); };
    await insert("b");
    await insert("c");`;
  const args = ["--liftoff-only", "--import=tsx/esm", "--input-type=module", "-e", script, env.CAUCE_DATA_DIR];
  const { status, stderr } = spawnSync(process.execPath, args, { timeout: 120_000, killSignal: "SIGKILL" });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/has stopped.*No space left on device/)]);
});

it("names the setting when PostgreSQL does not answer", async () => {
  const url = `postgres://127.0.0.1:${await somePort()}/cauce`;
  await expect(openPostgres(url)).rejects.toThrow(/ECONNREFUSED.*DATABASE_URL/);
});

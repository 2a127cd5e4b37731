import { and, eq, sql } from "drizzle-orm";
import { afterAll, beforeAll, expect, it } from "vitest";
import { type App, startApp } from "@/e2e/support/app";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { encrypt } from "@/lib/platform/crypto";
import { connection, db } from "./client";
import { rowsOf } from "./connection";
import { prepared, slots, splitCondition, withSlots } from "./prepared";
import { agents } from "./schema/agents";
import { workspaces } from "./schema/workspaces";

let app: App;
beforeAll(async () => {
  app = await startApp();
});
afterAll(() => app.stop());

it("reports health once migrated", async () => {
  expect((await fetch(`${app.url}/api/health`)).status).toBe(200);
});

it("stores any string, and keeps JSON exactly", async () => {
  const name = "a\0b\ud800";
  const draft = definitionSchema.parse({ name });
  await db().insert(workspaces).values({ id: "w", name, slug: "w" });
  await db()
    .insert(agents)
    .values({ id: "a", workspaceId: "w", name, draft, identitySecret: encrypt("") });

  const [row] = await db().select().from(agents).where(eq(agents.name, name));
  expect(row?.name).toBe("a\uFFFDb\uFFFD");
  expect(JSON.stringify(row?.draft)).toBe(JSON.stringify(draft));
});

it.skipIf(process.env.TEST_DATABASE_URL)("keeps the embedded database analysed, compact and checkpointed", async () => {
  async function churn() {
    await db().execute(sql`delete from counters`);
    await db().execute(sql`insert into counters select n, 1, now() from generate_series(1, 2000) n`);
    await db().execute(sql`select pg_stat_force_next_flush()`);
    const [before] = await rowsOf<{ position: string }>(db(), sql`select pg_current_wal_insert_lsn() as position`);
    await connection().tidy?.();
    const [state] = await rowsOf<object>(
      db(),
      sql`select reltuples, relpages, redo_lsn >= ${before?.position}::pg_lsn as checkpointed
          from pg_class, pg_control_checkpoint() where relname = 'counters'`,
    );
    return state;
  }
  expect(await churn()).toMatchObject({ reltuples: 2000, checkpointed: true });
  await churn();
  const steady = await churn();
  await churn();
  expect(await churn()).toEqual(steady);
});

it("runs a prepared query in each caller's transaction, with that caller's values", async () => {
  const insert = prepared((database) => database.insert(workspaces).values(slots(workspaces, ["id", "name", "slug"])));
  const select = prepared((database, where: string) => database.select().from(workspaces).where(withSlots(where)));
  const named = async (id: string, name: string) =>
    (await select(db(), ...splitCondition(and(eq(workspaces.id, id), eq(workspaces.name, name)) ?? sql``))).length;

  await insert(db(), { id: "kept", name: "a\0", slug: "kept" });
  const undone = db().transaction(async (tx) => {
    await insert(tx, { id: "undone", name: "b", slug: "undone" });
    tx.rollback();
  });
  await expect(undone).rejects.toThrow("Rollback");
  expect([await named("kept", "a\0"), await named("kept", "b"), await named("undone", "b")]).toEqual([1, 0, 0]);
});

import { isNotNull, sql } from "drizzle-orm";
import { type Connection, type Database, executeText, rowsOf } from "@/db/connection";
import { agents, versions } from "@/db/schema/agents";
import { testRuns } from "@/db/schema/testing";
import { workspaces } from "@/db/schema/workspaces";
import { refuseIfServing } from "@/db/storage";
import { type Column, listTables, ownTableIds, withQueue } from "./catalog";
import type { Entry, Snapshot } from "./entries";
import { latestVersion, migrateBetween, rewindTo } from "./migrations";

const BATCH_CHARACTERS = 1_000_000;
const BATCH_VALUES = 2000;

type Row = (string | null)[];

async function refuseIfInUse(database: Database, replace: boolean): Promise<void> {
  await refuseIfServing(database);
  if (replace || (await database.$count(workspaces)) === 0) return;
  throw new Error("That database already holds data. Add --replace to delete it all and put this in its place.");
}

/** Returns how to put them back, which checks every row. Meanwhile tables can be filled in any order. */
async function dropForeignKeys(tx: Database, version: number): Promise<() => Promise<void>> {
  const keys = await rowsOf<{ remove: string; add: string }>(
    tx,
    sql`select format('alter table %s drop constraint %I', conrelid::regclass, conname) as remove,
               format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
        from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace and conrelid in ${ownTableIds(version)}`,
  );
  for (const { remove } of keys) await tx.execute(sql.raw(remove));
  return async () => {
    for (const { add } of keys) await tx.execute(sql.raw(add));
  };
}

/** Names reach a statement only if this database has them. */
function columnsOf(tables: Map<string, Column[]>, table: string, names: string[]): Column[] {
  return names.map((name) => {
    const column = tables.get(table)?.find((known) => known.name === name);
    if (!column) throw new Error(`The backup has a column that Cauce never had: ${name} in ${table}.`);
    return column;
  });
}

function createWriter(tx: Database, tables: Map<string, Column[]>) {
  let table = "";
  let columns: Column[] = [];
  let batch: Row[] = [];
  let characters = 0;

  async function flush() {
    if (batch.length === 0 || columns.length === 0) return;
    const rows = batch.map(
      (_, row) => `(${columns.map(({ type }, index) => `$${row * columns.length + index + 1}::text::${type}`)})`,
    );
    const text = `insert into ${table} (${columns.map(({ name }) => name)}) overriding system value values ${rows}`;
    const params = batch.flat();
    batch = [];
    characters = 0;
    await executeText(tx, text, params);
  }

  async function write(entry: Entry) {
    if (Array.isArray(entry)) {
      batch.push(entry);
      for (const value of entry) characters += value?.length ?? 0;
      if (characters > BATCH_CHARACTERS || batch.length * columns.length > BATCH_VALUES) await flush();
      return;
    }
    await flush();
    if ("table" in entry) [table, columns] = [entry.table, columnsOf(tables, entry.table, entry.columns)];
    // `setval` is not undone if the restore fails, so never lower a sequence below what the existing rows use.
    else {
      const sequence = sql`${entry.sequence}::text::regclass`;
      await tx.execute(sql`select setval(${sequence}, greatest(nextval(${sequence}), ${entry.value}::text::bigint))`);
    }
  }
  return { write, flush };
}

export const createQueues = (target: Connection, { queues }: Snapshot) =>
  withQueue(target, async (boss) => {
    // pg-boss takes a key that is present but undefined for a bad value.
    for (const queue of queues) await boss.createQueue(queue.name, JSON.parse(JSON.stringify(queue)));
  });

/** Leaves the tables as they were when the snapshot was taken, in their shape of that time. */
export async function fillTables(tx: Database, { version, read }: Snapshot): Promise<void> {
  if (version < latestVersion()) await rewindTo(tx, version);
  const tables = await listTables(tx, version);
  const restoreForeignKeys = await dropForeignKeys(tx, version);
  await tx.execute(sql.raw(`truncate ${[...tables.keys()]}`));
  const { write, flush } = createWriter(tx, tables);
  await read(write);
  await flush();
  await restoreForeignKeys();
}

/** A definition's format can change with no migration, so each is read now rather than when a customer needs it. */
async function readEveryDefinition(tx: Database): Promise<void> {
  for (const column of [agents.draft, versions.definition, testRuns.definition]) {
    const rows = await tx.select({ place: sql<string>`ctid::text` }).from(column.table).where(isNotNull(column));
    // One at a time, since each may take megabytes.
    for (const { place } of rows) await tx.select({ column }).from(column.table).where(sql`ctid = ${place}::text::tid`);
  }
}

/**
 * An older snapshot's rows go through the same migrations as an upgrade's. All in one transaction: if anything goes
 * wrong, the database keeps what it had.
 */
export async function loadSnapshot(target: Connection, snapshot: Snapshot, { replace = false } = {}): Promise<void> {
  await refuseIfInUse(target.db, replace);
  await createQueues(target, snapshot);
  await target.db.transaction(async (tx) => {
    await fillTables(tx, snapshot);
    await migrateBetween(tx, snapshot.version, latestVersion());
    await readEveryDefinition(tx);
  });
}

import { sql } from "drizzle-orm";
import { type Connection, type Database, rowsOf } from "@/db/connection";
import { JOBS_TABLE, listTables, ownTableIds, withQueue } from "./catalog";
import { type Entry, queueSchema, type Snapshot } from "./entries";
import { latestVersion } from "./migrations";

/** A row can hold a definition of several megabytes. */
const ROWS_AT_A_TIME = 50;

async function* entriesOf(tx: Database, version: number): AsyncGenerator<Entry> {
  for (const [table, columns] of await listTables(tx, version)) {
    yield { table, columns: columns.map(({ name }) => name) };
    const values = `array_to_json(array[${columns.map(({ name }) => `${name}::text`)}])::text`;
    const unfinished = table === JOBS_TABLE ? "where state <= 'active'" : "";
    await tx.execute(
      sql.raw(`declare snapshot no scroll cursor for select ${values} as row from ${table} ${unfinished}`),
    );
    for (;;) {
      const rows = await rowsOf<{ row: string }>(tx, sql.raw(`fetch ${ROWS_AT_A_TIME} from snapshot`));
      for (const { row } of rows) yield JSON.parse(row);
      if (rows.length < ROWS_AT_A_TIME) break;
    }
    await tx.execute(sql`close snapshot`);
  }
  yield* await rowsOf<Entry>(
    tx,
    sql`select format('%I.%I', schemaname, sequencename) as sequence, last_value::text as value
        from pg_depend join pg_class c on c.oid = objid and classid = 'pg_class'::regclass
        join pg_sequences on sequencename = relname and schemaname = relnamespace::regnamespace::text
        where last_value is not null and refobjid in ${ownTableIds(version)}`,
  );
}

/** Every table as of one moment, however the servers go on writing, with the jobs that have yet to finish. */
export async function takeSnapshot(source: Connection): Promise<Snapshot> {
  const version = latestVersion();
  return {
    version,
    queues: queueSchema.array().parse(await withQueue(source, (boss) => boss.getQueues())),
    read: (take) =>
      source.db.transaction(
        async (tx) => {
          for await (const entry of entriesOf(tx, version)) await take(entry);
        },
        { isolationLevel: "repeatable read", accessMode: "read only" },
      ),
  };
}

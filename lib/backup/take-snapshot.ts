import { sql } from "drizzle-orm";
import { type Connection, type Database, rowsOf } from "@/db/connection";
import { JOBS_TABLE, listTables, ownTableIds, withQueue } from "./catalog";
import { type Entry, queueSchema, type Snapshot } from "./entries";
import { latestVersion } from "./migrations";

/** Most rows are small, and are read many at a time. The others, such as a 10 MB attachment, are read one by one. */
const SMALL_ROW_BYTES = 50_000;
const SMALL_ROWS_AT_A_TIME = 200;

async function* fetchRows(tx: Database, query: string, atATime: number): AsyncGenerator<Entry> {
  await tx.execute(sql.raw(`declare snapshot no scroll cursor for ${query}`));
  for (let count = atATime; count === atATime; ) {
    const rows = await rowsOf<Record<number, string | null>>(tx, sql.raw(`fetch ${atATime} from snapshot`));
    count = rows.length;
    for (const row of rows) yield Object.values(row);
  }
  await tx.execute(sql`close snapshot`);
}

async function* entriesOf(tx: Database, version: number): AsyncGenerator<Entry> {
  for (const [table, columns] of await listTables(tx, version)) {
    yield { table, columns: columns.map(({ name }) => name) };
    const values = columns.map(({ name }, index) => `${name}::text as "${index}"`);
    const sizes = columns.map(
      ({ name, type }) => `coalesce(octet_length(${name}${type === "bytea" ? "" : "::text"}), 0)`,
    );
    const wanted = table === JOBS_TABLE ? "state <= 'active'" : "true";
    const bySize = `select ${values} from ${table} where ${wanted} and ${sizes.join(" + ")}`;
    yield* fetchRows(tx, `${bySize} <= ${SMALL_ROW_BYTES}`, SMALL_ROWS_AT_A_TIME);
    yield* fetchRows(tx, `${bySize} > ${SMALL_ROW_BYTES}`, 1);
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

import { sql } from "drizzle-orm";
import PgBoss from "pg-boss";
import { type Connection, type Database, rowsOf } from "@/db/connection";
import { tablesOf } from "./migrations";

export const JOBS_TABLE = "pgboss.job";

/** `name` and `type` are quoted by the database, so they can go into a statement as they are. */
export type Column = { name: string; type: string };

/** Cauce's tables, to follow `in` where a statement compares a table's id. */
export const ownTableIds = (version: number) =>
  sql`(select unnest(string_to_array(${[...tablesOf(version), JOBS_TABLE].join()}, ',')::regclass[]))`;

export async function listTables(database: Database, version: number): Promise<Map<string, Column[]>> {
  const columns = await rowsOf<Column & { table: string }>(
    database,
    sql`select format('%I.%I', nspname, relname) as "table", quote_ident(attname) as name,
               format_type(atttypid, atttypmod) as type
        from pg_attribute join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace
        where attnum > 0 and not attisdropped and attgenerated = '' and c.oid in ${ownTableIds(version)}
        order by 1, attnum`,
  );
  const tables = new Map<string, Column[]>();
  for (const { table, ...column } of columns) tables.set(table, [...(tables.get(table) ?? []), column]);
  return tables;
}

/** Creates the job queue's tables if they are missing, and runs no job. */
export function withQueue<Result>(connection: Connection, use: (boss: PgBoss) => Promise<Result>) {
  return connection.exclusively(async () => {
    const boss = await new PgBoss({ db: connection.forJobs, schedule: false, supervise: false }).start();
    return use(boss).finally(() => boss.stop({ graceful: false }));
  });
}

import { type SQL, sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import PgBoss from "pg-boss";
import { type Connection, type Database, migrationOptions } from "@/db/connection";

export async function rowsOf<Row>(database: Database, query: SQL): Promise<Row[]> {
  const result = (await database.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}

export const JOBS_TABLE = "pgboss.job";

/** `name` and `type` are quoted by the database, so they can go into a statement as they are. */
export type Column = { name: string; type: string };

/** Asked of the database rather than listed here, so that a new table cannot be left out of a backup. */
export async function listTables(database: Database): Promise<Map<string, Column[]>> {
  const columns = await rowsOf<Column & { table: string }>(
    database,
    sql`select format('%I.%I', nspname, relname) as "table", quote_ident(attname) as name,
               format_type(atttypid, atttypmod) as type
        from pg_attribute join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace
        where attnum > 0 and not attisdropped and attgenerated = ''
          and (nspname = 'public' and relkind = 'r' or c.oid = ${JOBS_TABLE}::text::regclass)
        order by 1, attnum`,
  );
  const tables = new Map<string, Column[]>();
  for (const { table, ...column } of columns) tables.set(table, [...(tables.get(table) ?? []), column]);
  return tables;
}

/** Identifies the shape of the tables in this version of Cauce. */
export const schemaVersion = (): string => readMigrationFiles(migrationOptions).at(-1)?.hash ?? "";

/** Creates the job queue's tables if they are missing, and runs no job. */
export async function withQueue<Result>({ forJobs }: Connection, use: (boss: PgBoss) => Promise<Result>) {
  const boss = await new PgBoss({
    ...forJobs,
    application_name: "cauce-backup",
    schedule: false,
    supervise: false,
  }).start();
  return use(boss).finally(() => boss.stop({ graceful: false }));
}

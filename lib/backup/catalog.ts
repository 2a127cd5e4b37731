import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import PgBoss from "pg-boss";
import { z } from "zod";
import { type Connection, type Database, migrationOptions, rowsOf } from "@/db/connection";

export const JOBS_TABLE = "pgboss.job";

/** `name` and `type` are quoted by the database, so they can go into a statement as they are. */
export type Column = { name: string; type: string };

/** Read from the last migration, so that no new table is left out and none of another program's is taken in. */
function ownTables(): string[] {
  const meta = path.join(migrationOptions.migrationsFolder, "meta");
  const last = readdirSync(meta)
    .filter((name) => name.endsWith("_snapshot.json"))
    .sort()
    .at(-1);
  const snapshot = JSON.parse(readFileSync(path.join(meta, String(last)), "utf8"));
  return Object.keys(z.object({ tables: z.record(z.string(), z.unknown()) }).parse(snapshot).tables);
}

/** Cauce's tables, to follow `in` where a statement compares a table's id. */
export const ownTableIds = () =>
  sql`(select unnest(string_to_array(${[...ownTables(), JOBS_TABLE].join()}, ',')::regclass[]))`;

export async function listTables(database: Database): Promise<Map<string, Column[]>> {
  const columns = await rowsOf<Column & { table: string }>(
    database,
    sql`select format('%I.%I', nspname, relname) as "table", quote_ident(attname) as name,
               format_type(atttypid, atttypmod) as type
        from pg_attribute join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace
        where attnum > 0 and not attisdropped and attgenerated = '' and c.oid in ${ownTableIds()}
        order by 1, attnum`,
  );
  const tables = new Map<string, Column[]>();
  for (const { table, ...column } of columns) tables.set(table, [...(tables.get(table) ?? []), column]);
  return tables;
}

/** Identifies the shape of the tables in this version of Cauce. */
export const schemaVersion = (): string => readMigrationFiles(migrationOptions).at(-1)?.hash ?? "";

/** Creates the job queue's tables if they are missing, and runs no job. */
export function withQueue<Result>(connection: Connection, use: (boss: PgBoss) => Promise<Result>) {
  return connection.exclusively(async () => {
    const boss = await new PgBoss({ db: connection.forJobs, schedule: false, supervise: false }).start();
    return use(boss).finally(() => boss.stop({ graceful: false }));
  });
}

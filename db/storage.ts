// How the commands reach a database that no server of theirs has open.
import { existsSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { type Connection, type Database, rowsOf } from "./connection";
import { openEmbedded } from "./embedded";
import { openPostgres, SERVER_CONNECTION } from "./postgres";

export type Storage = { dataDir: string; databaseUrl?: string; secret?: string };

export async function withDatabase<Result>(
  { databaseUrl, dataDir }: Storage,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataDir));
  return use(connection).finally(connection.close);
}

/** Opening a folder creates a database in it, so a command run from the wrong place would succeed on nothing. */
export function requireData({ databaseUrl, dataDir }: Storage): void {
  if (databaseUrl || existsSync(path.join(dataDir, "database"))) return;
  throw new Error(
    `There is no database in ${dataDir}. Run this where Cauce runs, or set CAUCE_DATA_DIR or DATABASE_URL.`,
  );
}

export async function refuseIfServing(database: Database): Promise<void> {
  const servers = await rowsOf(
    database,
    sql`select 1 from pg_stat_activity where datname = current_database() and application_name = ${SERVER_CONNECTION}`,
  );
  if (servers.length > 0) throw new Error("A Cauce server is using that database. Stop every instance first.");
}

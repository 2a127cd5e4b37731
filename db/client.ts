import type { Connection, Database } from "./connection";
import { openEmbedded } from "./embedded";
import { openPostgres } from "./postgres";

// On `globalThis` because Next loads this module once per bundle, and PGlite must be opened only once.
const shared = globalThis as { cauceConnection?: Connection };

/** Opens and migrates the database. */
export async function openDatabase({ databaseUrl, dataDir }: { databaseUrl?: string; dataDir: string }) {
  shared.cauceConnection = await (databaseUrl ? openPostgres(databaseUrl, { isServer: true }) : openEmbedded(dataDir));
}

export function connection(): Connection {
  if (!shared.cauceConnection) throw new Error("The database is not open.");
  return shared.cauceConnection;
}

export const db = (): Database => connection().db;

export async function closeDatabase(): Promise<void> {
  await connection().close();
  shared.cauceConnection = undefined;
}

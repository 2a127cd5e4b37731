import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type PgBoss from "pg-boss";

/** The database or a transaction on it. Inside a transaction use only its own handle: the outer one deadlocks PGlite. */
export type Database = PgDatabase<PgQueryResultHKT>;

export type Connection = {
  db: Database;
  /** `onResume` is called when listening starts again after a lost connection, during which notices were missed. */
  listen(channel: string, onNotice: (payload: string) => void, onResume: () => void): Promise<void>;
  /** How pg-boss reaches the same database. */
  forJobs: PgBoss.DatabaseOptions;
  close(): Promise<void>;
};

export const drizzleOptions = { casing: "snake_case" } as const;
export const migrationOptions = { migrationsFolder: "db/migrations" };

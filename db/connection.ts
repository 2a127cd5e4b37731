import type { SQL } from "drizzle-orm";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type PgBoss from "pg-boss";

/** The database or a transaction on it. Inside a transaction use only its own handle: the outer one deadlocks PGlite. */
export type Database = PgDatabase<PgQueryResultHKT>;

export type Connection = {
  db: Database;
  /** `onResume` is called when listening starts again after a lost connection, during which notices were missed. */
  listen(channel: string, onNotice: (payload: string) => void, onResume: () => void): Promise<void>;
  /** How pg-boss reaches the same database. What it sends without values may be a script with its own transaction. */
  forJobs: PgBoss.Db;
  /** Runs `work` while no other process migrates or sets up this database. It cannot be nested. */
  exclusively<Result>(work: () => Promise<Result>): Promise<Result>;
  /** To be run now and then, where the database does not look after itself. */
  tidy?(): Promise<void>;
  close(): Promise<void>;
};

/** One driver answers with the rows, and the other with an object that holds them. */
export const rowsIn = <Row>(result: unknown) =>
  (Array.isArray(result) ? result : (result as { rows: Row[] }).rows) as Row[];

export const rowsOf = async <Row>(database: Database, query: SQL) => rowsIn<Row>(await database.execute(query));

/** Runs a statement that is already written, with `$1`, `$2`… for its parameters. */
export const executeText = (database: Database, text: string, params: unknown[]): Promise<unknown> =>
  database._.session.prepareQuery({ sql: text, params }, undefined, undefined, false).execute();

export const drizzleOptions = { casing: "snake_case" } as const;
export const migrationOptions = { migrationsFolder: "db/migrations" };

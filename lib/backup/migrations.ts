// A version of the tables is known by how many migrations led to it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { z } from "zod";
import { type Database, migrationOptions } from "@/db/connection";

const migrations = () => readMigrationFiles(migrationOptions).map(({ sql: statements }) => statements);

export const latestVersion = () => migrations().length;

function hashOf(statements: string[], lineEnd: string): string {
  const file = statements.join("--> statement-breakpoint").replace(/\r?\n/g, lineEnd);
  return createHash("sha256").update(file).digest("hex");
}

/** How a backup names its version: by the last migration's hash, whatever line ends this checkout gave that file. */
export const hashOfVersion = (version: number) => hashOf(migrations()[version - 1] ?? [], "\n");

/** Nothing for a version that this Cauce does not have. A backup from 0.1.0 on Windows hashed its own line ends. */
export function versionOfHash(hash: string): number | undefined {
  const index = migrations().findLastIndex((file) => ["\n", "\r\n"].some((end) => hashOf(file, end) === hash));
  return index < 0 ? undefined : index + 1;
}

/** Read from the migration's own record, so that no new table is left out and none of another program's is taken in. */
export function tablesOf(version: number): string[] {
  const meta = path.join(migrationOptions.migrationsFolder, "meta");
  const names = readdirSync(meta).filter((name) => name.endsWith("_snapshot.json"));
  const snapshot = JSON.parse(readFileSync(path.join(meta, String(names.sort()[version - 1])), "utf8"));
  return Object.keys(z.object({ tables: z.record(z.string(), z.unknown()) }).parse(snapshot).tables);
}

export async function migrateBetween(tx: Database, from: number, to: number): Promise<void> {
  for (const statement of migrations().slice(from, to).flat()) await tx.execute(sql.raw(statement));
}

/** Replaces today's tables with empty ones of an earlier version. */
export async function rewindTo(tx: Database, version: number): Promise<void> {
  await tx.execute(sql.raw(`drop table ${tablesOf(latestVersion())}`));
  await migrateBetween(tx, 0, version);
}

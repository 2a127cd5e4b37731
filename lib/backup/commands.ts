import { existsSync, renameSync } from "node:fs";
import path from "node:path";
import type { Connection } from "@/db/connection";
import { openEmbedded } from "@/db/embedded";
import { openPostgres } from "@/db/postgres";
import { ranWithAnother } from "@/lib/server/last-secret";
import { findSecret, fingerprintOf, saveSecret, secretFile } from "@/lib/server/secret";
import { readBackup, writeBackup } from "./backup-file";
import { loadSnapshot } from "./load-snapshot";
import { takeSnapshot } from "./take-snapshot";

export type Storage = { dataDir: string; databaseUrl?: string; secret?: string };
type Options = { replace?: boolean };

async function using({ databaseUrl, dataDir }: Storage, use: (connection: Connection) => Promise<void>) {
  const connection = await (databaseUrl ? openPostgres(databaseUrl) : openEmbedded(dataDir));
  await use(connection).finally(connection.close);
}

/** Opening a folder creates a database in it, so a command run from the wrong place would succeed on nothing. */
export function requireData({ databaseUrl, dataDir }: Storage): void {
  if (databaseUrl || existsSync(path.join(dataDir, "database"))) return;
  throw new Error(
    `There is no database in ${dataDir}. Run this where Cauce runs, or set CAUCE_DATA_DIR or DATABASE_URL.`,
  );
}

export async function backUp(storage: Storage, file: string): Promise<void> {
  requireData(storage);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  if (!existsSync(path.dirname(file))) throw new Error(`The folder ${path.dirname(file)} does not exist.`);
  const secret = findSecret(storage);
  if (!secret)
    throw new Error(`CAUCE_SECRET is not set and ${secretFile(storage)} does not exist. Use the server's settings.`);
  const record = { fingerprint: fingerprintOf(secret), secret: storage.secret ? undefined : secret };
  await using(storage, async (source) => {
    if (await ranWithAnother(source.db, record.fingerprint))
      throw new Error("The server runs with another secret than this command has. Give it the server's CAUCE_SECRET.");
    await writeBackup(file, await takeSnapshot(source), record);
  });
}

/** `earlierSecret` is where a generated secret was put that the backup's has replaced. */
export async function restore(storage: Storage, file: string, options?: Options): Promise<{ earlierSecret?: string }> {
  const backup = await readBackup(file);
  const secret = storage.secret ?? backup.secret ?? findSecret(storage);
  if (!secret || fingerprintOf(secret) !== backup.fingerprint) {
    const remedy = backup.secret ? "Unset CAUCE_SECRET to use the one in the backup" : "Set CAUCE_SECRET to that one";
    throw new Error(`The backup was made with another secret, and its keys cannot be read without it. ${remedy}.`);
  }
  await using(storage, (target) => loadSnapshot(target, backup, options));

  const present = findSecret(storage);
  if (present === secret) return {};
  const earlierSecret = present === undefined ? undefined : `${secretFile(storage)}.before-${Date.now()}`;
  if (earlierSecret) renameSync(secretFile(storage), earlierSecret);
  saveSecret(storage, secret);
  return { earlierSecret };
}

/** The embedded database is left as it is. */
export async function moveToPostgres({ dataDir }: Storage, databaseUrl: string, options?: Options): Promise<void> {
  requireData({ dataDir });
  await using({ dataDir }, (source) =>
    using({ dataDir, databaseUrl }, async (target) => loadSnapshot(target, await takeSnapshot(source), options)),
  );
}

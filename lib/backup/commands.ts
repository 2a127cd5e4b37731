import { existsSync } from "node:fs";
import path from "node:path";
import { requireData, type Storage, withDatabase } from "@/db/storage";
import { ranWithAnother } from "@/lib/platform/last-secret";
import { findSecret, fingerprintOf, replaceSecret, secretFile } from "@/lib/platform/secret";
import { readBackup, writeBackup } from "./backup-file";
import { loadSnapshot } from "./load-snapshot";
import { takeSnapshot } from "./take-snapshot";

type Options = { replace?: boolean };

export async function backUp(storage: Storage, file: string): Promise<void> {
  requireData(storage);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  if (!existsSync(path.dirname(file))) throw new Error(`The folder ${path.dirname(file)} does not exist.`);
  const secret = findSecret(storage);
  if (!secret)
    throw new Error(`CAUCE_SECRET is not set and ${secretFile(storage)} does not exist. Use the server's settings.`);
  const record = { fingerprint: fingerprintOf(secret), secret: storage.secret ? undefined : secret };
  await withDatabase(storage, async (source) => {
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
  await withDatabase(storage, (target) => loadSnapshot(target, backup, options));
  return { earlierSecret: replaceSecret(storage, secret) };
}

/** The embedded database is left as it is. */
export async function moveToPostgres({ dataDir }: Storage, databaseUrl: string, options?: Options): Promise<void> {
  requireData({ dataDir });
  await withDatabase({ dataDir }, (source) =>
    withDatabase({ dataDir, databaseUrl }, async (target) => loadSnapshot(target, await takeSnapshot(source), options)),
  );
}

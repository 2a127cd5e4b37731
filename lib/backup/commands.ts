import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Connection } from "@/db/connection";
import { openEmbedded } from "@/db/embedded";
import { openPostgres } from "@/db/postgres";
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

const secretFile = ({ dataDir }: Storage) => path.join(dataDir, "secret");
const secretOf = (storage: Storage) =>
  storage.secret ?? (existsSync(secretFile(storage)) ? readFileSync(secretFile(storage), "utf8").trim() : undefined);
const fingerprintOf = (secret: string) => createHash("sha256").update(`cauce-backup:${secret}`).digest("hex");

export async function backUp(storage: Storage, file: string): Promise<void> {
  requireData(storage);
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
  const secret = secretOf(storage);
  if (!secret)
    throw new Error(`CAUCE_SECRET is not set and ${secretFile(storage)} does not exist. Use the server's settings.`);
  const record = { fingerprint: fingerprintOf(secret), secret: storage.secret ? undefined : secret };
  await using(storage, async (source) => writeBackup(file, await takeSnapshot(source), record));
}

export async function restore(storage: Storage, file: string, options?: Options): Promise<void> {
  const backup = await readBackup(file);
  const secret = storage.secret ?? backup.secret ?? secretOf(storage);
  if (!secret || fingerprintOf(secret) !== backup.fingerprint) {
    const remedy = backup.secret ? "Unset CAUCE_SECRET to use the one in the backup" : "Set CAUCE_SECRET to that one";
    throw new Error(`The backup was made with another secret, and its keys cannot be read without it. ${remedy}.`);
  }
  await using(storage, async (target) => {
    await loadSnapshot(target, backup, options);
    if (storage.secret) return;
    mkdirSync(storage.dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(secretFile(storage), secret, { mode: 0o600, flush: true });
  });
}

/** The embedded database is left as it is. */
export async function moveToPostgres({ dataDir }: Storage, databaseUrl: string, options?: Options): Promise<void> {
  requireData({ dataDir });
  await using({ dataDir }, (source) =>
    using({ dataDir, databaseUrl }, async (target) => loadSnapshot(target, await takeSnapshot(source), options)),
  );
}

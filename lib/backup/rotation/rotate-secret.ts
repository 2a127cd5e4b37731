import { eq, getTableColumns, isNotNull, sql } from "drizzle-orm";
import type { Encrypted } from "@/db/columns";
import type { Database } from "@/db/connection";
import { lastSecret, retiredKeys } from "@/db/schema/server";
import { refuseIfServing, requireData, type Storage, withDatabase } from "@/db/storage";
import { decrypt, deriveKey, encrypt, randomToken } from "@/lib/platform/crypto";
import { OUTLIVES_ROTATION } from "@/lib/platform/retired-keys";
import { findSecret, fingerprintOf, replaceSecret, savedSecrets } from "@/lib/platform/secret";
import { type EncryptedColumn, encryptedColumns } from "./encrypted-columns";

type Options = {
  oldSecret?: string;
  /** Gives up on what cannot be read. */
  lost?: boolean;
  /** Also ends what anonymous customers hold. */
  revoke?: boolean;
};
type Change = { from?: string; to: string };

const keyOf = (secret: string) => deriveKey(secret, "encryption");

function chooseSecrets(storage: Storage, fingerprint: string, { oldSecret, lost }: Options): Change {
  const known = [oldSecret, storage.secret, ...savedSecrets(storage)];
  const from = known.find((secret) => secret !== undefined && fingerprintOf(secret) === fingerprint);
  if (!from && oldSecret) throw new Error("CAUCE_OLD_SECRET is not this database's secret. Nothing was changed.");
  if (!from && !lost) {
    throw new Error(
      "Put the secret that this database last ran with in CAUCE_OLD_SECRET. If it is gone for good, add --lost, " +
        "which discards the stored secrets and keys and lists them for you to enter again.",
    );
  }
  if (from && from === storage.secret && !lost) {
    throw new Error(
      "This database already uses CAUCE_SECRET. To change it, put the new one there and this one in CAUCE_OLD_SECRET.",
    );
  }
  const present = findSecret(storage);
  return { from, to: storage.secret ?? (present && present !== from ? present : randomToken()) };
}

/** Tries both secrets. Version 0.1.0 started with any secret, so a value may already be encrypted with the new one. */
function read(value: Encrypted, { from, to }: Change): string | undefined {
  for (const secret of from ? [from, to] : [to]) {
    try {
      return decrypt(value, keyOf(secret));
    } catch {}
  }
  return undefined;
}

/** Returns a line for each value that could not be read. */
async function reencrypt(tx: Database, { column, replacement, lost }: EncryptedColumn, change: Change) {
  const { table } = column;
  const rows = await tx
    .select({ value: column, name: sql<string>`concat_ws(' / ', ${sql.join(lost?.named ?? [column], sql`, `)})` })
    .from(table)
    .where(isNotNull(column));
  const [field = ""] = Object.entries(getTableColumns(table)).find(([, other]) => other === column) ?? [];
  const toRedo: string[] = [];
  for (const { value, name } of rows) {
    const readable = read(value as Encrypted, change);
    if (readable === undefined && lost) toRedo.push(`${lost.advice}: ${name}`);
    const text = readable ?? replacement?.();
    if (text === undefined) await tx.delete(table).where(eq(column, value));
    else {
      const next = text === null ? null : encrypt(text, keyOf(change.to));
      await tx
        .update(table)
        .set({ [field]: next })
        .where(eq(column, value));
    }
  }
  return toRedo;
}

async function retireKeys(tx: Database, { from, to }: Change): Promise<void> {
  if (!from || from === to) return;
  await tx.insert(retiredKeys).values(
    Object.entries(OUTLIVES_ROTATION).map(([purpose, days]) => ({
      purpose,
      key: encrypt(deriveKey(from, purpose).toString("base64"), keyOf(to)),
      expiresAt: sql`now() + make_interval(days => ${days})`,
    })),
  );
}

async function rotate(tx: Database, storage: Storage, options: Options): Promise<string[]> {
  await refuseIfServing(tx);
  const [last] = await tx.select().from(lastSecret);
  if (!last) throw new Error("Cauce has never started on this database, so it has no secret to change.");
  const change = chooseSecrets(storage, last.fingerprint, options);

  const toRedo: string[] = [];
  for (const column of encryptedColumns) toRedo.push(...(await reencrypt(tx, column, change)));
  if (toRedo.length > 0 && !options.lost) {
    throw new Error(
      `Neither secret can read ${toRedo.length} of the stored values. Nothing was changed. Add --lost to discard those.`,
    );
  }
  await (options.revoke ? tx.delete(retiredKeys) : retireKeys(tx, change));
  await tx.update(lastSecret).set({ fingerprint: fingerprintOf(change.to) });
  // Replace the file before committing. If the commit fails, the old secret is still saved for the next try.
  replaceSecret(storage, change.to);
  return toRedo;
}

/** Moves the database to `storage.secret`, or to a generated one. Returns what somebody must enter again. */
export async function rotateSecret(storage: Storage, options: Options = {}): Promise<string[]> {
  requireData(storage);
  return withDatabase(storage, ({ db, exclusively }) =>
    exclusively(() => db.transaction((tx) => rotate(tx, storage, options))),
  );
}

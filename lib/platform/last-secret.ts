import { ne } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { lastSecret } from "@/db/schema/server";
import { ensureSecret, findSecret, fingerprintOf, secretFile } from "./secret";
import { settings } from "./settings";

export const ranWithAnother = async (database: Database, fingerprint: string) =>
  (await database.$count(lastSecret, ne(lastSecret.fingerprint, fingerprint))) > 0;

/** The first start records its secret. With any other, nothing that is stored encrypted could be read. */
export async function requireSameSecret(): Promise<void> {
  const place = settings();
  if (await ranWithAnother(db(), fingerprintOf(findSecret(place) ?? ""))) {
    const source = place.secret
      ? "CAUCE_SECRET is not"
      : `CAUCE_SECRET is not set, and ${secretFile(place)} does not hold`;
    throw new Error(
      `${source} the secret that this database's keys are encrypted with. Put that one back: every instance needs it. ` +
        "To change it, run `cauce rotate-secret` with the old one in CAUCE_OLD_SECRET, or with --lost if it is gone.",
    );
  }
  await db()
    .insert(lastSecret)
    .values({ fingerprint: fingerprintOf(ensureSecret(place)) })
    .onConflictDoNothing();
}

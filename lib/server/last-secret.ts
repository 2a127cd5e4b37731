import { ne } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { lastSecret } from "@/db/schema/server";
import { log } from "./log";
import { ensureSecret, fingerprintOf } from "./secret";
import { settings } from "./settings";

export const ranWithAnother = async (database: Database, fingerprint: string) =>
  (await database.$count(lastSecret, ne(lastSecret.fingerprint, fingerprint))) > 0;

/** Not a refusal: an operator who has lost the secret must still be able to start and enter the keys again. */
export async function recordSecret(): Promise<void> {
  const fingerprint = fingerprintOf(ensureSecret(settings()));
  if (await ranWithAnother(db(), fingerprint)) {
    log().error(
      "CAUCE_SECRET is not the one that this database last ran with. What was encrypted with that one cannot be " +
        "read, and its sessions have ended. If this is a mistake, stop and put it back.",
    );
  }
  await db()
    .insert(lastSecret)
    .values({ fingerprint })
    .onConflictDoUpdate({ target: lastSecret.id, set: { fingerprint } });
}

import { and, eq, gt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { retiredKeys } from "@/db/schema/server";
import { decrypt } from "./crypto";

/** What customers hold and cannot ask for again, so it outlives a change of secret by its longest life, in days. */
export const OUTLIVES_ROTATION = { "customer-token": 366, "file-link": 3 };

/** The keys that earlier secrets had for this purpose. They only verify: nothing new is signed with them. */
export async function retiredKeysFor(purpose: keyof typeof OUTLIVES_ROTATION): Promise<Buffer[]> {
  const rows = await db()
    .select({ key: retiredKeys.key })
    .from(retiredKeys)
    .where(and(eq(retiredKeys.purpose, purpose), gt(retiredKeys.expiresAt, sql`now()`)));
  return rows.map(({ key }) => Buffer.from(decrypt(key), "base64"));
}

import { createHash } from "node:crypto";
import { lt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { inSeconds } from "@/db/columns";
import { prepared, slot } from "@/db/prepared";
import { counters } from "@/db/schema/counters";

/** A key names a customer or an address, which must not stay behind when their data is erased. */
const hashed = (key: string) => createHash("sha256").update(key).digest("hex");

/** A message waits for several counts, and none is worth a wait for the disk. The next ordinary commit takes them there. */
const unsynced = sql`set_config('synchronous_commit', 'off', true)`;

const add = prepared((database, length: number) => {
  const live = sql`${counters.expiresAt} > now()`;
  const fresh = { count: sql`greatest(${slot("amount")}::bigint, 0)`, expiresAt: inSeconds(slot("seconds")) };
  return database
    .insert(counters)
    .values(Array.from({ length }, (_, index) => ({ key: slot(String(index)), ...fresh })))
    .onConflictDoUpdate({
      target: counters.key,
      set: {
        count: sql`case when ${live} then greatest(${counters.count} + ${slot("amount")}, 0) else excluded.count end`,
        expiresAt: sql`case when ${live} then ${counters.expiresAt} else excluded.expires_at end`,
      },
    })
    .returning({ key: counters.key, count: counters.count, unsynced });
});

/**
 * Adds to each counter, or takes from it, and returns their totals in the same order. One that has expired starts
 * again, lasting `seconds`.
 */
export async function addToCounters(keys: string[], amount: number, seconds: number): Promise<number[]> {
  if (keys.length === 0) return [];
  const hashes = keys.map(hashed);
  // Sorted, so that two requests never lock the same rows in opposite orders.
  const rows = await add(db(), { ...hashes.toSorted(), amount, seconds }, keys.length);
  return hashes.map((hash) => rows.find(({ key }) => key === hash)?.count ?? 0);
}

export async function deleteExpiredCounters(): Promise<void> {
  await db().delete(counters).where(lt(counters.expiresAt, sql`now()`));
}

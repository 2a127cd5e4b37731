import { createHash } from "node:crypto";
import { and, eq, gt, lt, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { prepared } from "@/db/prepared";
import { counters } from "@/db/schema/counters";

/** A key names a customer or an address, which must not stay behind when their data is erased. */
const hashed = (key: string) => createHash("sha256").update(key).digest("hex");

/** Adds to a counter and returns its total. One that has expired starts again, lasting `seconds`. */
export async function addToCounter(key: string, amount: number, seconds: number): Promise<number> {
  const live = sql`${counters.expiresAt} > now()`;
  const [row] = await prepared(
    db()
      .insert(counters)
      .values({ key: hashed(key), count: amount, expiresAt: sql`now() + make_interval(secs => ${seconds})` })
      .onConflictDoUpdate({
        target: counters.key,
        set: {
          count: sql`excluded.count + case when ${live} then ${counters.count} else 0 end`,
          expiresAt: sql`case when ${live} then ${counters.expiresAt} else excluded.expires_at end`,
        },
      })
      .returning(),
  );
  return row?.count ?? amount;
}

export async function readCounter(key: string): Promise<number> {
  const [row] = await prepared(
    db()
      .select()
      .from(counters)
      .where(and(eq(counters.key, hashed(key)), gt(counters.expiresAt, sql`now()`))),
  );
  return row?.count ?? 0;
}

export async function deleteExpiredCounters(): Promise<void> {
  await db().delete(counters).where(lt(counters.expiresAt, sql`now()`));
}

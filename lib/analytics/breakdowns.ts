import { and, count, desc, eq, inArray, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { handoffs, traceMarks } from "@/db/schema/log";
import { countIf, type Period } from "./period";
import type { Overview } from "./views";

/** The model can word a reason freely, so there may be as many as handoffs. */
const MAX_REASONS = 12;

export async function handoffsByCause({ holds }: Period): Promise<Overview["handoffs"]> {
  const { cause, reason } = handoffs;
  const [causes, reasons] = await Promise.all([
    db()
      .select({ cause, count: count() })
      .from(handoffs)
      .where(holds(handoffs))
      .groupBy(cause)
      .orderBy(desc(count()), cause),
    db()
      .select({ cause, reason, count: count() })
      .from(handoffs)
      // Only these causes have varied reasons. Each of the others always has the same one.
      .where(and(holds(handoffs), inArray(cause, ["agent", "procedure", "limit"])))
      .groupBy(cause, reason)
      .orderBy(desc(count()), reason)
      .limit(MAX_REASONS),
  ]);
  return causes.map((row) => ({
    ...row,
    reasons: reasons.filter(({ cause }) => cause === row.cause).map(({ reason, count }) => ({ reason, count })),
  }));
}

export async function limitsHit({ holds }: Period): Promise<Overview["limits"]> {
  const { key, name, kind, outcome } = traceMarks;
  return db()
    .select({
      limit: key,
      name: sql<string>`max(${name})`,
      fix: countIf(eq(outcome, "fix")),
      replace: countIf(eq(outcome, "replace")),
      handoff: countIf(eq(outcome, "handoff")),
    })
    .from(traceMarks)
    .where(and(holds(traceMarks), eq(kind, "limit")))
    .groupBy(key)
    .orderBy(desc(count()), key);
}

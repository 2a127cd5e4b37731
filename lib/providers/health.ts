import { eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { providerErrors, reviewFailures } from "@/db/schema/workspaces";
import type { TraceEvent } from "@/lib/engine/trace";
import type { ProviderStatus } from "@/lib/workspaces/views";

const MAX_LENGTH = 1000;

/** One failed review is bad luck, and the log shows it. */
const FAILURES_WORTH_TELLING = 3;

export async function recordProviderError(workspaceId: string, message: string): Promise<void> {
  const latest = { message: message.slice(0, MAX_LENGTH), at: new Date() };
  await db()
    .insert(providerErrors)
    .values({ workspaceId, ...latest })
    .onConflictDoUpdate({ target: providerErrors.workspaceId, set: latest });
}

/** A reply whose review fails still goes out, so nobody would notice a reviewer that always does. */
export async function recordReviews(workspaceId: string, turn: TraceEvent[]): Promise<void> {
  const last = turn.findLast(
    (event) => event.type === "unreviewed" || (event.type === "model" && event.purpose === "review"),
  );
  if (last?.type === "model") await db().delete(reviewFailures).where(eq(reviewFailures.workspaceId, workspaceId));
  if (last?.type !== "unreviewed") return;
  const message = last.message.slice(0, MAX_LENGTH);
  await db()
    .insert(reviewFailures)
    .values({ workspaceId, count: 1, message })
    .onConflictDoUpdate({
      target: reviewFailures.workspaceId,
      set: { count: sql`${reviewFailures.count} + 1`, message },
    });
}

export async function readHealth(workspaceId: string): Promise<Pick<ProviderStatus, "lastError" | "failingReviews">> {
  const [error] = await db().select().from(providerErrors).where(eq(providerErrors.workspaceId, workspaceId));
  const [reviews] = await db().select().from(reviewFailures).where(eq(reviewFailures.workspaceId, workspaceId));
  const isFailing = reviews && reviews.count >= FAILURES_WORTH_TELLING;
  return {
    lastError: error && { message: error.message, at: error.at.toISOString() },
    failingReviews: isFailing ? { count: reviews.count, message: reviews.message } : undefined,
  };
}

/** For when the settings that they were about have been replaced. */
export async function forgetFailures(database: Database, workspaceId: string): Promise<void> {
  await database.delete(providerErrors).where(eq(providerErrors.workspaceId, workspaceId));
  await database.delete(reviewFailures).where(eq(reviewFailures.workspaceId, workspaceId));
}

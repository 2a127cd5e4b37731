import { and, eq, notExists } from "drizzle-orm";
import { db } from "@/db/client";
import { testResults, testRuns } from "@/db/schema/testing";

export const pendingIn = (runId: string) => and(eq(testResults.runId, runId), eq(testResults.status, "pending"));

/** Drops the run's copy of the draft once nothing is left to play. */
export async function closeIfOver(runId: string): Promise<void> {
  const pending = db().select({ id: testResults.id }).from(testResults).where(pendingIn(runId));
  await db()
    .update(testRuns)
    .set({ definition: null })
    .where(and(eq(testRuns.id, runId), notExists(pending)));
}

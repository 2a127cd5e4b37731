import { db } from "@/db/client";
import { testResults } from "@/db/schema/testing";
import type { Language } from "@/lib/protocol/language";
import type { RunView } from "@/lib/test-cases/views";
import type { Admin } from "@/lib/workspaces/actor";
import { closeIfOver, pendingIn } from "./pending";
import { getRun, getRunSummary } from "./read-runs";

/** Finished results stay. Whichever instance is playing one of the rest notices and stops. */
export async function cancelRun(admin: Admin, agentId: string, runId: string, language?: Language): Promise<RunView> {
  await getRunSummary(admin, agentId, runId);
  await db().update(testResults).set({ status: "cancelled" }).where(pendingIn(runId));
  await closeIfOver(runId);
  return getRun(admin, agentId, runId, language);
}

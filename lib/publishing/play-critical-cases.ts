import { db } from "@/db/client";
import type { Only } from "@/lib/agents/candidate";
import { loadCases } from "@/lib/test-cases/cases";
import { queueRun } from "@/lib/test-cases/runs/queue-run";
import { type Patience, waitForRun } from "@/lib/test-cases/runs/read-runs";
import { caseToPlay } from "@/lib/test-cases/runs/start-run";
import type { Admin } from "@/lib/workspaces/actor";

type Options = { alsoCaseId?: string } & Patience;

/**
 * For what is published with nobody at the Publish dialog: plays the cases that publishing `only` asks for. Without
 * `only`, nothing is to be published, and just `alsoCaseId` is played on the draft.
 */
export async function playCriticalCases(admin: Admin, agentId: string, only: Only, options: Options): Promise<void> {
  const cases = (await loadCases(db(), agentId))
    .filter(({ id, content }) => id === options.alsoCaseId || (only && content.critical))
    .map(caseToPlay);
  if (cases.length === 0) return;
  const run = await queueRun(admin, agentId, { kind: "cases", repeats: 1, only }, async () => cases);
  await waitForRun(admin, agentId, run.id, options);
}

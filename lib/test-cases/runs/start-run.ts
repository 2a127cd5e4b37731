import { z } from "zod";
import type { Database } from "@/db/connection";
import { onlySchema } from "@/lib/agents/candidate";
import { MAX_CASES } from "@/lib/definition/test-case";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";
import { type CaseRow, caseNotFound, loadCases } from "@/lib/test-cases/cases";
import { MAX_REPEATS, type RunView } from "@/lib/test-cases/views";
import type { Admin } from "@/lib/workspaces/actor";
import { queueRun, type Subject } from "./queue-run";

export const runRequestSchema = z.strictObject({
  caseIds: z.array(z.string()).min(1).max(MAX_CASES).optional().describe("Without it, every case."),
  repeats: z.int().min(1).max(MAX_REPEATS).default(1),
  only: onlySchema,
});
type RunRequest = z.input<typeof runRequestSchema>;

export const caseToPlay = (row: CaseRow): Subject => ({
  name: row.content.name,
  caseId: row.id,
  caseDigest: row.digest,
});

async function chooseCases(tx: Database, agentId: string, caseIds?: string[]): Promise<Subject[]> {
  const cases = (await loadCases(tx, agentId)).filter(({ id }) => caseIds?.includes(id) ?? true);
  if (caseIds && cases.length < new Set(caseIds).size) throw caseNotFound();
  if (cases.length > 0) return cases.map(caseToPlay);
  throw new AppError("conflict", texts.testCases.noCases);
}

/** Queues a run on the draft as it is now, and returns at once. */
export async function startRun(admin: Admin, agentId: string, request: RunRequest = {}): Promise<RunView> {
  const { caseIds, repeats, only } = parse(runRequestSchema, request);
  return queueRun(admin, agentId, { kind: "cases", repeats, only }, (tx) => chooseCases(tx, agentId, caseIds));
}

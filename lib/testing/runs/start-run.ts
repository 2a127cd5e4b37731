import { and, desc, eq, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import type { Database } from "@/db/connection";
import { testResults, testRuns } from "@/db/schema/testing";
import { candidateOf, onlySchema } from "@/lib/agents/candidate";
import { lockAgent } from "@/lib/agents/load-agent";
import { newId } from "@/lib/definition/new-id";
import { digest } from "@/lib/engine/digest";
import { AppError } from "@/lib/server/errors";
import { sendJob } from "@/lib/server/jobs/send-job";
import { parse } from "@/lib/server/parse";
import type { Admin } from "@/lib/workspaces/actor";
import { MAX_CASES } from "../case-schema";
import { caseNotFound, loadCases } from "../cases";
import { MAX_REPEATS, type RunView } from "../views";
import { getRun } from "./read-runs";
import { LANES, runJob } from "./run-job";

const MAX_RUNNING = 10;
const KEPT_RUNS = 100;

export const runRequestSchema = z.strictObject({
  caseIds: z.array(z.string()).min(1).max(MAX_CASES).optional().describe("Without it, every case."),
  repeats: z.int().min(1).max(MAX_REPEATS).default(1),
  only: onlySchema,
});
export type RunRequest = z.input<typeof runRequestSchema>;

type Subject = Pick<typeof testResults.$inferInsert, "name" | "caseId" | "caseDigest" | "conversationId">;

async function chooseCases(tx: Database, agentId: string, caseIds?: string[]): Promise<Subject[]> {
  const cases = (await loadCases(tx, agentId)).filter(({ id }) => caseIds?.includes(id) ?? true);
  if (caseIds && cases.length < new Set(caseIds).size) throw caseNotFound();
  if (cases.length > 0) return cases.map((row) => ({ name: row.content.name, caseId: row.id, caseDigest: row.digest }));
  throw new AppError("conflict", {
    en: "This agent has no test cases yet.",
    es: "Este agente todavía no tiene casos de prueba.",
  });
}

async function makeRoom(tx: Database, agentId: string): Promise<void> {
  const runs = await tx
    .select({ id: testRuns.id, isOver: isNull(testRuns.definition).mapWith(Boolean) })
    .from(testRuns)
    .where(eq(testRuns.agentId, agentId))
    .orderBy(desc(testRuns.position));
  if (runs.filter(({ isOver }) => !isOver).length >= MAX_RUNNING) {
    throw new AppError("conflict", {
      en: `This agent already has ${MAX_RUNNING} runs going. Wait for one to finish, or cancel it.`,
      es: `Este agente ya tiene ${MAX_RUNNING} ejecuciones en curso. Espera a que termine una o cancélala.`,
    });
  }
  const old = runs.slice(KEPT_RUNS - 1).map(({ id }) => id);
  if (old.length > 0) await tx.delete(testRuns).where(and(inArray(testRuns.id, old), isNull(testRuns.definition)));
}

/** Queues a run on the draft as it is now, and returns at once. */
export async function startRun(admin: Admin, agentId: string, request: RunRequest = {}): Promise<RunView> {
  const { caseIds, repeats, only } = parse(runRequestSchema, request);
  const runId = newId("run");
  await db().transaction(async (tx) => {
    const draft = await candidateOf(tx, await lockAgent(tx, admin, agentId), only);
    const subjects = await chooseCases(tx, agentId, caseIds);
    await makeRoom(tx, agentId);
    const run = { id: runId, agentId, definition: draft, draftDigest: digest(draft), repeats, startedBy: admin.name };
    await tx.insert(testRuns).values({ ...run, kind: "cases" });
    // Every case is played once before any is repeated.
    for (let round = 0; round < repeats; round++) {
      const placed = (subject: Subject, index: number) => ({ ...subject, position: round * subjects.length + index });
      await tx.insert(testResults).values(subjects.map(placed).map((row) => ({ ...row, id: newId("res"), runId })));
    }
    for (let lane = 0; lane < LANES; lane++) await sendJob(runJob, { runId, lane }, { tx });
  });
  return getRun(admin, agentId, runId);
}

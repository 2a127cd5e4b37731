import { setTimeout as sleep } from "node:timers/promises";
import { and, count, desc, eq, getTableColumns, inArray, sum } from "drizzle-orm";
import { db } from "@/db/client";
import { testResults, testRuns } from "@/db/schema/testing";
import { loadAgent } from "@/lib/agents/load-agent";
import type { Report } from "@/lib/engine/report";
import { defaultLanguage, type Language } from "@/lib/language/languages";
import { readStored, texts } from "@/lib/language/texts";
import { notFound } from "@/lib/platform/errors";
import type { ResultSummary, ResultView, RunSummary, RunView } from "@/lib/test-cases/views";
import type { Admin } from "@/lib/workspaces/actor";
import { runDigest } from "./run-digest";

const { definition: _definition, ...runColumns } = getTableColumns(testRuns);
const { report: _report, ...resultColumns } = getTableColumns(testResults);

/** A run's status and figures are read from its results, so they cannot disagree. */
async function readRuns(admin: Admin, agentId: string, runId?: string): Promise<RunSummary[]> {
  const agent = await loadAgent(admin, agentId);
  const draftDigest = await runDigest(db(), agent, agent.draft);
  const runs = await db()
    .select(runColumns)
    .from(testRuns)
    .where(and(eq(testRuns.agentId, agentId), runId === undefined ? undefined : eq(testRuns.id, runId)))
    .orderBy(desc(testRuns.position));
  const ids = runs.map(({ id }) => id);
  const groups = await db()
    .select({
      runId: testResults.runId,
      status: testResults.status,
      total: count(),
      inputTokens: sum(testResults.inputTokens).mapWith(Number),
      outputTokens: sum(testResults.outputTokens).mapWith(Number),
    })
    .from(testResults)
    .where(inArray(testResults.runId, ids))
    .groupBy(testResults.runId, testResults.status);

  return runs.map(({ id, kind, repeats, startedBy, ...run }) => {
    const counts = { pending: 0, cancelled: 0, passed: 0, failed: 0, skipped: 0, same: 0, wording: 0, changed: 0 };
    const own = groups.filter((group) => group.runId === id);
    for (const group of own) counts[group.status] = group.total;
    const added = (key: "total" | "inputTokens" | "outputTokens") => own.reduce((all, group) => all + group[key], 0);
    return {
      id,
      kind,
      status: counts.pending > 0 ? "running" : counts.cancelled > 0 ? "cancelled" : "finished",
      total: added("total"),
      counts,
      repeats,
      inputTokens: added("inputTokens"),
      outputTokens: added("outputTokens"),
      isCurrent: run.draftDigest === draftDigest,
      startedBy,
      createdAt: run.createdAt.toISOString(),
    };
  });
}

/** Newest first. */
export const listRuns = (admin: Admin, agentId: string): Promise<RunSummary[]> => readRuns(admin, agentId);

export async function getRunSummary(admin: Admin, agentId: string, runId: string): Promise<RunSummary> {
  const [run] = await readRuns(admin, agentId, runId);
  if (!run) throw notFound(texts.testCases.theRun);
  return run;
}

function summaryOf(row: Omit<typeof testResults.$inferSelect, "report">, language: Language): ResultSummary {
  const { id, caseId, conversationId, name, status } = row;
  return {
    id,
    caseId,
    conversationId,
    name,
    status,
    reasons: row.reasons.map((reason) => readStored(reason, language)),
  };
}

export async function getRun(
  admin: Admin,
  agentId: string,
  runId: string,
  language: Language = defaultLanguage,
): Promise<RunView> {
  // The summary is read first, so a run that says it is over has no result still pending.
  const run = await getRunSummary(admin, agentId, runId);
  const rows = await db()
    .select(resultColumns)
    .from(testResults)
    .where(eq(testResults.runId, runId))
    .orderBy(testResults.position);
  return { ...run, results: rows.map((row) => summaryOf(row, language)) };
}

function worded(report: Report, language: Language): Report<string> {
  if (report.kind === "replay") return report;
  const checks = report.checks.map((one) => ({
    ...one,
    title: readStored(one.title, language),
    reason: one.reason && readStored(one.reason, language),
  }));
  return { ...report, checks };
}

export async function getResult(
  admin: Admin,
  { agentId, runId, resultId }: { agentId: string; runId: string; resultId: string },
  language: Language = defaultLanguage,
): Promise<ResultView> {
  await getRunSummary(admin, agentId, runId);
  const [row] = await db()
    .select()
    .from(testResults)
    .where(and(eq(testResults.id, resultId), eq(testResults.runId, runId)));
  if (!row) throw notFound(texts.testCases.theResult);
  const report = row.report && worded(row.report, language);
  return { ...summaryOf(row, language), runId, tokens: row.inputTokens + row.outputTokens, report };
}

/** Clients and proxies give up on a request after a minute. */
const PATIENCE_MS = 25_000;
const POLL_MS = 250;

export type Patience = { patienceMs?: number; signal?: AbortSignal };

/** Returns when the run is over or, by default, when a request can wait no longer. */
export async function waitForRun(
  admin: Admin,
  agentId: string,
  runId: string,
  { patienceMs = PATIENCE_MS, signal }: Patience = {},
): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while ((await getRunSummary(admin, agentId, runId)).status === "running" && Date.now() < deadline) {
    await sleep(POLL_MS, undefined, { signal });
  }
}

import type { Aspect, Report, ResultStatus, RunKind } from "@/lib/engine/report";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";

export const MAX_REPEATS = 10;
export const MAX_REPLAYED = 200;
export const MAX_REPLAYED_REPLIES = 100;

export const aspectNames: Record<Aspect, Localized> = texts.testCases.aspectNames;

export const partialReplay: Localized = texts.testCases.partialReplay({ max: MAX_REPLAYED_REPLIES });

export type ResultSummary = {
  id: string;
  caseId: string | null;
  conversationId: string | null;
  name: string;
  status: ResultStatus;
  reasons: string[];
};

export type ResultView = ResultSummary & { runId: string; tokens: number; report: Report<string> | null };

export type RunSummary = {
  id: string;
  kind: RunKind;
  status: "running" | "finished" | "cancelled";
  total: number;
  counts: Record<ResultStatus, number>;
  repeats: number;
  inputTokens: number;
  outputTokens: number;
  /** Whether the draft and the model are still those that were run. */
  isCurrent: boolean;
  startedBy: string;
  createdAt: string;
};

/** A repeated case has a result for each play. */
export type RunView = RunSummary & { results: ResultSummary[] };

/** Where a case stands with one draft. It has `passed` only if every play did. */
export type CaseStanding = {
  caseId: string;
  name: string;
  critical: boolean;
  status: "passed" | "failed" | "skipped" | "running" | "not_run";
  passed: number;
  plays: number;
  runId?: string;
  /** The play to open, a failed one if there is any, and its reasons. */
  resultId?: string;
  reasons: string[];
};

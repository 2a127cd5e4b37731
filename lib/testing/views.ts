import type { TraceEvent } from "@/lib/engine/trace";
import type { Localized } from "@/lib/protocol/language";
import type { ActionPart, MessagePart } from "@/lib/protocol/parts";

export const MAX_REPEATS = 10;
export const MAX_REPLAYED = 200;
export const MAX_REPLAYED_REPLIES = 100;

export type RunKind = "cases" | "replay";

/**
 * A case has `passed` or `failed`, or is `skipped` when it needs a model and there is none.
 * A replay is the `same`, differs in `wording` alone, has `changed`, or `failed` to play.
 */
export type ResultStatus = "pending" | "cancelled" | "passed" | "failed" | "skipped" | "same" | "wording" | "changed";

/** What the agent sent and did. */
export type Reply = { parts: MessagePart[]; events: TraceEvent[] };

/** One turn of the customer's and the reply to it. */
export type Exchange = Reply & { input: { type: "message"; text: string } | { type: "answer"; card: ActionPart } };

/** An expectation, or something that went wrong by itself. `turn` is where to look, from 1. */
export type Check<Text = Localized> = {
  status: "passed" | "failed" | "skipped";
  title: Text;
  reason?: Text;
  turn?: number;
};

/** What can differ between two replies, other than their wording. */
export const aspectNames = {
  tools: { en: "Tools", es: "Herramientas" },
  cards: { en: "Cards", es: "Tarjetas" },
  procedure: { en: "Procedure", es: "Procedimiento" },
  limits: { en: "Limits", es: "Límites" },
  handoff: { en: "Handoff", es: "Derivación" },
};
export type Aspect = keyof typeof aspectNames;

export const partialReplay: Localized = {
  en: `Only the first ${MAX_REPLAYED_REPLIES} replies were replayed`,
  es: `Solo se reprodujeron las primeras ${MAX_REPLAYED_REPLIES} respuestas`,
};

export type ReplayedReply = {
  messageId: string;
  customerMessage: string;
  /** The one that really answered. */
  version: number | null;
  before: Reply;
  after: Reply;
  differences: Aspect[];
  isReworded: boolean;
};

export type Report<Text = Localized> =
  | { kind: "cases"; exchanges: Exchange[]; checks: Check<Text>[] }
  /** `isPartial` when the conversation has more replies than a replay takes. */
  | { kind: "replay"; replies: ReplayedReply[]; isPartial?: boolean };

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

import type { TraceEvent } from "@/lib/engine/trace";
import type { Outcome } from "@/lib/engine/turn";
import { log } from "@/lib/platform/log";
import { metrics } from "@/lib/platform/metrics";

type Report = {
  conversationId: string;
  agentId: string;
  version: number | null;
  outcome: Outcome["type"] | "overtaken" | "recovered";
  ms?: number;
};

function count(event: TraceEvent): void {
  const { modelSeconds, tokens, cachedTokens, toolCalls, limits, handoffs, faults } = metrics();
  if (event.type === "model" && event.model) {
    modelSeconds.observe(event.ms / 1000);
    tokens.inc({ direction: "input" }, event.inputTokens);
    tokens.inc({ direction: "output" }, event.outputTokens);
    if (event.cachedTokens) cachedTokens.inc(event.cachedTokens);
  }
  if (event.type === "tool") toolCalls.inc({ status: event.result.status });
  if (event.type === "limit") limits.inc({ outcome: event.outcome });
  if (event.type === "handoff") handoffs.inc({ cause: event.cause });
  if (event.type === "error") faults.inc({ source: event.source });
  if (event.type === "unreviewed") faults.inc({ source: "review" });
}

/** Tells the operator of a turn by ids and counts alone: its words belong to the workspace. */
export function reportTurn(report: Report, events: TraceEvent[]): void {
  metrics().turns.inc({ outcome: report.outcome });
  if (report.ms !== undefined) metrics().turnSeconds.observe(report.ms / 1000);
  events.forEach(count);
  const cause = events.find((event) => event.type === "handoff")?.cause;
  const fault = events.find((event) => event.type === "error")?.source;
  log()[fault ? "warn" : "info"]({ ...report, cause, fault }, "turn");
}

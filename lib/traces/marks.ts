import type { traceMarks } from "@/db/schema/log";
import type { Task } from "@/lib/engine/procedures/task";
import { byAgent, eventsOf, type TraceEvent } from "@/lib/engine/trace";
import { isToolFailure } from "./views";

type Mark = Pick<typeof traceMarks.$inferInsert, "kind" | "key" | "name" | "outcome">;

/** What one agent spent on a reply that `lastId` ended. */
export function tokensOf(agentId: string, events: TraceEvent[], lastId: string) {
  const calls = eventsOf(agentId, { agentId: lastId, events }).filter((event) => event.type === "model");
  const total = (kind: "inputTokens" | "cachedTokens" | "outputTokens") =>
    calls.reduce((sum, call) => sum + (call[kind] ?? 0), 0);
  return {
    inputTokens: total("inputTokens"),
    cachedTokens: total("cachedTokens"),
    outputTokens: total("outputTokens"),
  };
}

function markOf(event: TraceEvent): Mark | undefined {
  switch (event.type) {
    case "limit":
      return { kind: "limit", key: event.limit, name: event.name, outcome: event.outcome };
    case "procedure":
      return { kind: "procedure", key: event.id, name: event.name };
    case "step":
      return { kind: "procedure", key: event.procedureId, name: event.procedure };
    case "transfer":
      // A decision takes no route, so it is no traffic between the two.
      return event.way === "approval" ? undefined : { kind: "transfer", key: event.to.id, name: event.to.name };
    case "error":
      return { kind: "error", key: event.source };
    case "tool":
      return isToolFailure(event) ? { kind: "error", key: "tool" } : undefined;
    case "unreviewed":
    case "handoff":
      return { kind: event.type, key: "" };
    default:
      return undefined;
  }
}

/** The values by which the log can filter a reply. The running `task` is included even if it left no event. */
export function marksOf(events: TraceEvent[], task: Task | undefined, lastId: string, entryId: string) {
  const parts = byAgent(events, { id: lastId });
  const marks = parts.flatMap(({ agent, events }) =>
    events.flatMap((event) => markOf(event) ?? []).map((mark) => ({ ...mark, agentId: agent.id })),
  );
  if (task) marks.push({ kind: "procedure", key: task.id, name: task.name, agentId: lastId });
  for (const agentId of [entryId, ...parts.map(({ agent }) => agent.id)]) {
    if (agentId !== lastId) marks.push({ kind: "involved", key: "", agentId, ...tokensOf(agentId, events, lastId) });
  }
  const identity = ({ agentId, kind, key, outcome }: (typeof marks)[number]) =>
    JSON.stringify([agentId, kind, key, outcome]);
  return [...new Map(marks.map((mark) => [identity(mark), mark])).values()];
}

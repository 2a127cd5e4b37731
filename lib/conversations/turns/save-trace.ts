import { eq } from "drizzle-orm";
import { traces } from "@/db/schema/conversations";
import { masked, maskedText } from "@/lib/engine/mask";
import type { TraceEvent } from "@/lib/engine/trace";
import type { Locked } from "../store/lock";

/** A variable can hold a whole tool response, and is traced on every turn. */
function excerptOf(value: unknown): unknown {
  const text = JSON.stringify(value) ?? "";
  return text.length > 4000 ? `${text.slice(0, 4000)}…` : value;
}

function maskEvent(event: TraceEvent, sensitive: string[]): TraceEvent {
  if (event.type === "refused") return { ...event, input: masked(event.input, sensitive) };
  if (event.type === "search") return { ...event, query: maskedText(event.query, sensitive) };
  if (event.type === "variables") {
    return {
      ...event,
      variables: event.variables.map((variable) => ({
        ...variable,
        value: masked(excerptOf(variable.value), sensitive),
      })),
    };
  }
  if (event.type !== "tool") return event;
  const result =
    "body" in event.result ? { ...event.result, body: masked(event.result.body, sensitive) } : event.result;
  return { ...event, input: masked(event.input, sensitive), result };
}

export type TraceDraft = { messageId: string; version: number | null; ms: number; events: TraceEvent[] };

/** A reply has one trace, however many cards it waited at. */
export async function saveTrace({ tx, row }: Locked, trace: TraceDraft, sensitive: string[]): Promise<void> {
  const [earlier] = await tx.select().from(traces).where(eq(traces.messageId, trace.messageId));
  const events = [...(earlier?.events ?? []), ...trace.events].map((event) => maskEvent(event, sensitive));
  const content = { version: trace.version, ms: trace.ms + (earlier?.ms ?? 0), events };
  await tx
    .insert(traces)
    .values({ messageId: trace.messageId, conversationId: row.id, agentId: row.agentId, ...content })
    .onConflictDoUpdate({ target: traces.messageId, set: content });
}

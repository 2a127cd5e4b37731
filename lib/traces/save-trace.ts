import { eq } from "drizzle-orm";
import { prepared, slot, slots } from "@/db/prepared";
import type { Locked } from "@/db/schema/conversations";
import { traceMarks, traces } from "@/db/schema/log";
import { loadVersion } from "@/lib/agents/load-version";
import { type EngineState, holderOf } from "@/lib/engine/state";
import type { TraceEvent } from "@/lib/engine/trace";
import { marksOf, tokensOf } from "./marks";
import { maskEvent } from "./mask-trace";
import { followRuns } from "./procedure-runs";
import { gapIn } from "./unanswered";

const EXCERPT_LENGTH = 4000;

/** A variable can hold a whole tool response, and is traced on every turn. */
function shortened(event: TraceEvent): TraceEvent {
  if (event.type !== "variables") return event;
  const variables = event.variables.map((variable) => {
    const text = JSON.stringify(variable.value) ?? "";
    return text.length > EXCERPT_LENGTH ? { ...variable, value: `${text.slice(0, EXCERPT_LENGTH)}…` } : variable;
  });
  return { ...event, variables };
}

type TraceDraft = {
  messageId: string;
  /** The entry agent's. */
  version: number | null;
  /** Already masked; see `maskCustomerMessage`. */
  customerMessage: string;
  ms: number;
  events: TraceEvent[];
  /** It adds to a reply without speaking, so the reply stays its writer's. */
  isSilent?: boolean;
  /** The text that the customer got. Without it, the reply is never marked as a gap. */
  reply?: string;
};

const selectTrace = prepared((database) =>
  database
    .select()
    .from(traces)
    .where(eq(traces.messageId, slot("messageId"))),
);

const upsertTrace = prepared((database, content: (keyof typeof traces.$inferSelect)[]) =>
  database
    .insert(traces)
    .values(slots(traces, ["messageId", "conversationId", "customerMessage", ...content]))
    .onConflictDoUpdate({ target: traces.messageId, set: slots(traces, content) }),
);

/** A reply has one trace, however many cards it waited at. */
export async function saveTrace(locked: Locked, trace: TraceDraft, state: EngineState): Promise<void> {
  const { tx, row } = locked;
  const { sensitive, task } = state;
  const { messageId, customerMessage } = trace;
  const [earlier] = await selectTrace(tx, { messageId });
  const writer = earlier && trace.isSilent ? { id: earlier.agentId, version: earlier.version } : holderOf(state);
  const last = writer ?? { id: row.agentId, version: trace.version };
  const mask = (event: TraceEvent) => maskEvent(event, sensitive);
  const events = [...(earlier?.events ?? []).map(mask), ...trace.events.map(mask).map(shortened)];
  const content = {
    agentId: last.id,
    version: last.version,
    events,
    ms: trace.ms + (earlier?.ms ?? 0),
    ...tokensOf(last.id, events, last.id),
  };
  const values = { messageId, conversationId: row.id, customerMessage, ...content };
  await upsertTrace(tx, values, Object.keys(content) as (keyof typeof content)[]);
  if (row.test) return;

  if (earlier) await tx.delete(traceMarks).where(eq(traceMarks.messageId, messageId));
  const shared = { messageId, createdAt: earlier?.createdAt };
  const marks = marksOf(events, task, last.id, row.agentId);
  if (trace.reply !== undefined && last.version !== null) {
    // The turn has just run on this version, so it comes from memory.
    const definition = await loadVersion(last.id, last.version, tx);
    const question = earlier?.customerMessage ?? customerMessage;
    const gap = gapIn({ question, reply: trace.reply, events, definition });
    if (gap) marks.push({ kind: "gap", key: gap, agentId: last.id });
  }
  if (marks.length > 0) await tx.insert(traceMarks).values(marks.map((mark) => ({ ...mark, ...shared })));
  await followRuns(locked, trace.events, last, task);
}

import { and, count, countDistinct, eq, gt, inArray, isNotNull, isNull, or, sql } from "drizzle-orm";
import { cards, conversations, messages } from "@/db/schema/conversations";
import { handoffs, procedureRuns, traceMarks, traces } from "@/db/schema/log";
import { arrivesIn, conversationsOf, countTokens, repliesOf } from "@/lib/analytics/counted-rows";
import { countIf, eachSpan, type Period } from "@/lib/analytics/period";
import { type Counts, soonest } from "@/lib/analytics/summarise";
import { idleFrom, isIdle } from "@/lib/traces/procedure-runs";

const repliesMarked = (kind: "limit" | "unreviewed") =>
  sql`count(distinct ${traceMarks.messageId}) filter (where ${eq(traceMarks.kind, kind)})`.mapWith(Number);

/** How many replies took each time. With two significant figures there are few times, however many replies. */
function countTimes({ database, holds, spanOf }: Period) {
  const rounded = sql`round(${traces.ms}::numeric, least(0, 2 - length(${traces.ms}::text)))::int`;
  const times = database
    .select({ span: spanOf(traces), ms: rounded.as("rounded"), replies: count().as("replies") })
    .from(traces)
    // A reply that a crash cut off has no time.
    .where(and(holds(traces), isNotNull(traces.version), gt(traces.ms, 0)))
    .groupBy(eachSpan, sql`rounded`)
    .as("times");
  return database
    .select({
      span: times.span,
      ms: sql<number[]>`json_agg(${times.ms})`,
      replies: sql<number[]>`json_agg(${times.replies})`,
    })
    .from(times)
    .groupBy(eachSpan);
}

function countRuns({ database, holds, spanOf }: Period) {
  const { procedureId, version, path, outcome, name } = procedureRuns;
  // Only a structured run, which has a step: nothing says whether a free one was left or merely never closed.
  const isAbandoned = and(
    isNotNull(path),
    or(inArray(outcome, ["cancelled", "expired"]), and(isNull(outcome), isIdle)),
  );
  return database
    .select({
      span: spanOf(procedureRuns),
      id: procedureId,
      version,
      name,
      abandonedAt: sql<string | null>`case when ${isAbandoned} then ${path} end`.as("abandoned_at"),
      count: count(),
      done: countIf(eq(outcome, "done")),
      failed: countIf(eq(outcome, "failed")),
      handedOff: countIf(eq(outcome, "handoff")),
      goodUntil: soonest(sql`case when ${isNull(outcome)} then ${idleFrom} end`),
    })
    .from(procedureRuns)
    .where(holds(procedureRuns))
    .groupBy(eachSpan, procedureId, version, name, sql`abandoned_at`);
}

function queriesOf(period: Period) {
  const { database, agentId, holds, spanOf } = period;
  const [held, replies] = [conversationsOf(period), repliesOf(period)];
  const { key, name, kind, outcome } = traceMarks;
  const span = spanOf(traceMarks);
  return {
    conversations: database
      .select({ span: spanOf(held), count: countDistinct(held.id), handedOff: countDistinct(handoffs.conversationId) })
      .from(held)
      // The entry agent answers for the whole conversation, and another only for its own handoffs.
      .leftJoin(
        handoffs,
        and(eq(handoffs.conversationId, held.id), or(eq(held.entryId, agentId), eq(handoffs.agentId, agentId))),
      )
      .groupBy(eachSpan),
    replies: database
      .select({
        span: spanOf(traces),
        count: count(),
        up: countIf(eq(messages.rating, "up")),
        down: countIf(eq(messages.rating, "down")),
      })
      .from(traces)
      .leftJoin(
        messages,
        and(
          eq(messages.conversationId, traces.conversationId),
          eq(messages.id, traces.messageId),
          isNotNull(messages.rating),
        ),
      )
      .where(and(holds(traces), isNotNull(traces.version)))
      .groupBy(eachSpan),
    cards: database
      .select({
        span: spanOf(replies),
        accepted: countIf(eq(cards.status, "accepted")),
        rejected: countIf(eq(cards.status, "rejected")),
        unanswered: countIf(inArray(cards.status, ["dismissed", "expired"])),
      })
      .from(replies)
      .innerJoin(cards, and(eq(cards.conversationId, replies.conversationId), eq(cards.messageId, replies.messageId)))
      .innerJoin(conversations, eq(conversations.id, cards.conversationId))
      .where(sql`coalesce(${cards.agentId}, ${conversations.agentId}) = ${agentId}`)
      .groupBy(eachSpan),
    marked: database
      .select({ span, limited: repliesMarked("limit"), unreviewed: repliesMarked("unreviewed") })
      .from(traceMarks)
      .where(and(holds(traceMarks), inArray(kind, ["limit", "unreviewed"])))
      .groupBy(eachSpan),
    limits: database
      .select({ span, limit: key, name, outcome, count: count() })
      .from(traceMarks)
      .where(and(holds(traceMarks), eq(kind, "limit")))
      .groupBy(eachSpan, key, name, outcome),
    handoffs: database
      .select({ span: spanOf(handoffs), cause: handoffs.cause, reason: handoffs.reason, count: count() })
      .from(handoffs)
      .where(holds(handoffs))
      .groupBy(eachSpan, handoffs.cause, handoffs.reason),
    sent: database
      .select({ span, agentId: key, name, count: count() })
      .from(traceMarks)
      .where(and(holds(traceMarks), eq(kind, "transfer")))
      .groupBy(eachSpan, key, name),
    received: database
      .select({ span, agentId: traceMarks.agentId, count: count() })
      .from(traceMarks)
      .where(arrivesIn(period))
      .groupBy(eachSpan, traceMarks.agentId),
    tokens: countTokens(period),
    times: countTimes(period),
    runs: countRuns(period),
  };
}

export const overviewTopic = { name: "overview.1", queriesOf };

export type OverviewCounts = Counts<ReturnType<typeof queriesOf>>;

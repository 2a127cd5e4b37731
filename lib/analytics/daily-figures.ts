import { and, type Column, count, countDistinct, eq, inArray, isNotNull, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { cards, conversations, messages } from "@/db/schema/conversations";
import { handoffs, procedureRuns, traceMarks, traces } from "@/db/schema/log";
import { countIf, eachDayAndAll, type Period } from "./period";
import type { Figures, Overview } from "./views";

const nothing: Figures = {
  conversations: 0,
  handedOff: 0,
  replies: 0,
  limited: 0,
  unreviewed: 0,
  procedures: 0,
  cardsAccepted: 0,
  cardsRejected: 0,
  cardsUnanswered: 0,
  ratedUp: 0,
  ratedDown: 0,
  inputTokens: 0,
  outputTokens: 0,
  medianMs: null,
  p95Ms: null,
};

const total = (column: Column) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

// A reply that a crash cut off has no time.
const percentile = (share: number) =>
  sql<
    number | null
  >`percentile_disc(${share}::float8) within group (order by ${traces.ms}) filter (where ${traces.ms} > 0)`;

const repliesMarked = (kind: "limit" | "unreviewed") =>
  sql`count(distinct ${traceMarks.messageId}) filter (where ${eq(traceMarks.kind, kind)})`.mapWith(Number);

function queriesOf({ holds, dayOf }: Period) {
  const isReal = and(holds(traces), isNotNull(traces.version));
  return [
    db()
      .select({
        day: dayOf(conversations),
        conversations: countDistinct(conversations.id),
        handedOff: countDistinct(handoffs.conversationId),
      })
      .from(conversations)
      .leftJoin(handoffs, eq(handoffs.conversationId, conversations.id))
      .where(and(holds(conversations), eq(conversations.test, false))),
    db()
      .select({
        day: dayOf(traces),
        replies: count(),
        ratedUp: countIf(eq(messages.rating, "up")),
        ratedDown: countIf(eq(messages.rating, "down")),
        inputTokens: total(traces.inputTokens),
        outputTokens: total(traces.outputTokens),
        medianMs: percentile(0.5),
        p95Ms: percentile(0.95),
      })
      .from(traces)
      .leftJoin(messages, and(eq(messages.conversationId, traces.conversationId), eq(messages.id, traces.messageId)))
      .where(isReal),
    db()
      .select({
        day: dayOf(traces),
        cardsAccepted: countIf(eq(cards.status, "accepted")),
        cardsRejected: countIf(eq(cards.status, "rejected")),
        cardsUnanswered: countIf(inArray(cards.status, ["dismissed", "expired"])),
      })
      .from(traces)
      .innerJoin(cards, and(eq(cards.conversationId, traces.conversationId), eq(cards.messageId, traces.messageId)))
      .where(isReal),
    db()
      .select({ day: dayOf(traceMarks), limited: repliesMarked("limit"), unreviewed: repliesMarked("unreviewed") })
      .from(traceMarks)
      .where(and(holds(traceMarks), inArray(traceMarks.kind, ["limit", "unreviewed"]))),
    db()
      .select({ day: dayOf(procedureRuns), procedures: count() })
      .from(procedureRuns)
      .where(holds(procedureRuns)),
  ];
}

export async function dailyFigures(period: Period): Promise<Pick<Overview, "total" | "days">> {
  const rows = (await Promise.all(queriesOf(period).map((query) => query.groupBy(eachDayAndAll)))).flat();
  const figuresOf = (wanted: number | null): Figures =>
    Object.assign({ ...nothing }, ...rows.flatMap(({ day, ...figures }) => (day === wanted ? [figures] : [])));
  return { total: figuresOf(null), days: period.dates.map((date, day) => ({ date, ...figuresOf(day) })) };
}

// Which rows are an agent's, for the overview and the results alike.
import { and, eq, inArray, isNotNull, min, ne, sql } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { agents } from "@/db/schema/agents";
import { conversations } from "@/db/schema/conversations";
import { traceMarks, traces } from "@/db/schema/log";
import { eachSpan, type Period } from "./period";

const isTransferTo = (agentId: string) => and(eq(traceMarks.kind, "transfer"), eq(traceMarks.key, agentId));

/** The marks of transfers to the agent. They are their senders', so naming those lets the index serve. */
export const arrivesIn = ({ database, agentId, workspaceId, includes }: Period) =>
  and(
    inArray(
      traceMarks.agentId,
      database.select({ id: agents.id }).from(agents).where(eq(agents.workspaceId, workspaceId)),
    ),
    isTransferTo(agentId),
    includes(traceMarks.createdAt),
  );

const ofTrace = eq(traces.messageId, traceMarks.messageId);

/** The conversations that entered by the agent, and those that were passed to it, from when they first were. */
export function conversationsOf(period: Period) {
  const { database } = period;
  const { id, agentId, createdAt } = conversations;
  const arrived = database
    .select({ id: traces.conversationId })
    .from(traceMarks)
    .innerJoin(traces, ofTrace)
    .where(arrivesIn(period));
  return unionAll(
    database
      .select({ id, entryId: agentId, createdAt: sql`${createdAt}`.as("since") })
      .from(conversations)
      .where(and(period.holds(conversations), eq(conversations.test, false))),
    database
      .select({ id, entryId: agentId, createdAt: sql`${min(traceMarks.createdAt)}`.as("since") })
      .from(traceMarks)
      .innerJoin(traces, ofTrace)
      .innerJoin(conversations, eq(id, traces.conversationId))
      .where(and(inArray(id, arrived), isTransferTo(period.agentId), ne(agentId, period.agentId)))
      .groupBy(id)
      .having(period.includes(min(traceMarks.createdAt))),
  ).as("held");
}

/** The replies that the agent ended or had a part in, each with the tokens of its part. */
export function repliesOf({ database, holds }: Period) {
  const { conversationId, messageId, createdAt } = traces;
  const columnsWith = ({ inputTokens, cachedTokens, outputTokens }: typeof traces | typeof traceMarks) => ({
    conversationId,
    messageId,
    createdAt,
    inputTokens: sql<number>`${inputTokens}`.as("input"),
    cachedTokens: sql<number>`${cachedTokens}`.as("cached"),
    outputTokens: sql<number>`${outputTokens}`.as("output"),
  });
  return unionAll(
    database
      .select(columnsWith(traces))
      .from(traces)
      .where(and(holds(traces), isNotNull(traces.version))),
    database
      .select(columnsWith(traceMarks))
      .from(traceMarks)
      .innerJoin(traces, ofTrace)
      .where(and(holds(traceMarks), eq(traceMarks.kind, "involved"))),
  ).as("replies");
}

export function countTokens(period: Period) {
  const replies = repliesOf(period);
  return period.database
    .select({
      span: period.spanOf(replies),
      input: sql`sum(${replies.inputTokens})`.mapWith(Number),
      cachedInput: sql`sum(${replies.cachedTokens})`.mapWith(Number),
      output: sql`sum(${replies.outputTokens})`.mapWith(Number),
    })
    .from(replies)
    .groupBy(eachSpan);
}

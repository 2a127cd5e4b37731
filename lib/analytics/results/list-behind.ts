import { and, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { loadAgent } from "@/lib/agents/load-agent";
import { conversationsOf, repliesOf } from "@/lib/analytics/counted-rows";
import { type Period, periodOf, withoutJit } from "@/lib/analytics/period";
import { inOrder, select } from "@/lib/inbox/list/filters";
import { listConversations } from "@/lib/inbox/list/list-conversations";
import type { PageQuery } from "@/lib/platform/page";
import type { Admin } from "@/lib/workspaces/actor";
import { firstReply, isAwaitingTeam, outcome, resolution } from "./facts";
import { periodsOf } from "./periods";
import type { ListedFigure, ListQuery } from "./views";

const conditions: Record<Exclude<ListedFigure, "cost">, SQL | undefined> = {
  conversations: undefined,
  resolved: eq(outcome, "resolved"),
  handedOff: eq(outcome, "handedOff"),
  abandoned: eq(outcome, "abandoned"),
  open: eq(outcome, "open"),
  helped: eq(conversations.satisfaction, "up"),
  notHelped: eq(conversations.satisfaction, "down"),
  firstReply: isNotNull(firstReply),
  resolution: isNotNull(resolution),
  awaitingTeam: isAwaitingTeam,
};

function isBehind(figure: ListedFigure, period: Period): SQL | undefined {
  if (figure !== "cost") {
    const held = conversationsOf(period);
    return and(inArray(conversations.id, db().select({ id: held.id }).from(held)), conditions[figure]);
  }
  // Tokens count on the day that they were spent, whenever their conversation began.
  const replies = repliesOf(period);
  const spent = sql`${replies.inputTokens} + ${replies.outputTokens} > 0`;
  return inArray(conversations.id, db().select({ id: replies.conversationId }).from(replies).where(spent));
}

/** The conversations that a figure of the results counts. */
export async function listBehind(admin: Admin, agentId: string, query: ListQuery & PageQuery) {
  const agent = await loadAgent(admin, agentId);
  const days = periodsOf(query, agent.draft.timeZone)[query.period];
  const { cursor, limit, figure } = query;
  const found = await db().transaction(async (tx) => {
    await tx.execute(withoutJit);
    return inOrder(select(admin, { cursor, limit }), isBehind(figure, periodOf(agent, days)), tx).limit(limit + 1);
  });
  return listConversations(
    admin,
    { limit },
    inArray(
      conversations.id,
      found.map(({ id }) => id),
    ),
  );
}

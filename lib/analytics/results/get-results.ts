import { count, eq, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { type AgentRow, loadAgent } from "@/lib/agents/load-agent";
import { sumOf } from "@/lib/analytics/add-up";
import { conversationsOf, countTokens } from "@/lib/analytics/counted-rows";
import { countIf, type Day, eachSpan, type Period, periodOf } from "@/lib/analytics/period";
import { soonest, summarise, together } from "@/lib/analytics/summarise";
import { costOf, findPrices } from "@/lib/providers/prices";
import type { Admin } from "@/lib/workspaces/actor";
import type { Prices } from "@/lib/workspaces/views";
import { endsAt, firstReply, isAwaitingTeam, outcome, resolution } from "./facts";
import { periodsOf } from "./periods";
import type { Outcome, PeriodResults, Results, ResultsQuery } from "./views";

function countConversations(period: Period) {
  const held = conversationsOf(period);
  const each = period.database
    .select({
      span: period.spanOf(held),
      satisfaction: conversations.satisfaction,
      outcome: outcome.as("outcome"),
      endsAt: endsAt.as("ends_at"),
      firstReply: firstReply.as("first_reply"),
      resolution: resolution.as("resolution"),
      isAwaitingTeam: isAwaitingTeam.as("is_awaiting_team"),
    })
    .from(held)
    .innerJoin(conversations, eq(conversations.id, held.id))
    // A limit, though it is never reached, stops the planner from working out a fact again wherever it is used.
    .limit(Number.MAX_SAFE_INTEGER)
    .as("facts");
  const all = (seconds: typeof each.firstReply) => sql<number[]>`to_json(array_remove(array_agg(${seconds}), null))`;
  return period.database
    .select({
      span: each.span,
      outcome: each.outcome,
      count: count(),
      helped: countIf(eq(each.satisfaction, "up")),
      notHelped: countIf(eq(each.satisfaction, "down")),
      awaitingTeam: countIf(sql`${each.isAwaitingTeam}`),
      firstReplies: all(each.firstReply),
      resolutions: all(each.resolution),
      goodUntil: soonest(sql`case when ${each.outcome} = 'open' then ${each.endsAt} end`),
    })
    .from(each)
    .groupBy(eachSpan, sql`outcome`);
}

const topic = {
  name: "results.1",
  queriesOf: (period: Period) => ({ conversations: countConversations(period), tokens: countTokens(period) }),
};

function teamTime(seconds: number[]): PeriodResults["firstReply"] {
  const sorted = Int32Array.from(seconds).sort();
  const { length } = sorted;
  const [below, above] = [sorted[(length - 1) >> 1], sorted[length >> 1]];
  return { medianSeconds: below === undefined || above === undefined ? null : (below + above) / 2, count: length };
}

async function resultsIn(agent: AgentRow, days: Day[], prices: Prices | null): Promise<PeriodResults> {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) throw new Error("A period has at least one day.");
  const { conversations: rows, tokens: spent } = together(
    (await summarise(agent, topic, days)).map(({ counts }) => counts),
  );
  const ended = (wanted: Outcome) =>
    sumOf(
      rows.filter((row) => row.outcome === wanted),
      "count",
    );
  const tokens = {
    input: sumOf(spent, "input"),
    cachedInput: sumOf(spent, "cachedInput"),
    output: sumOf(spent, "output"),
  };
  return {
    firstDay: first.date,
    lastDay: last.date,
    from: first.from.toISOString(),
    to: last.to.toISOString(),
    conversations: sumOf(rows, "count"),
    resolved: ended("resolved"),
    handedOff: ended("handedOff"),
    abandoned: ended("abandoned"),
    open: ended("open"),
    helped: sumOf(rows, "helped"),
    notHelped: sumOf(rows, "notHelped"),
    firstReply: teamTime(rows.flatMap((row) => row.firstReplies)),
    resolution: teamTime(rows.flatMap((row) => row.resolutions)),
    awaitingTeam: sumOf(rows, "awaitingTeam"),
    // A record outlasts its conversation and can be deleted alone, so it is in no summary.
    records: await db().$count(records, periodOf(agent, days).holds(records)),
    tokens,
    cost: costOf(tokens, prices),
  };
}

export async function resultsOf(agent: AgentRow, query: ResultsQuery): Promise<Results> {
  const { timeZone } = agent.draft;
  const { current, previous, isPartial } = periodsOf(query, timeZone);
  const prices = await findPrices(agent);
  return {
    timeZone,
    currency: prices?.currency ?? null,
    isPartial,
    current: await resultsIn(agent, current, prices),
    previous: await resultsIn(agent, previous, prices),
  };
}

export const getResults = async (admin: Admin, agentId: string, query: ResultsQuery): Promise<Results> =>
  resultsOf(await loadAgent(admin, agentId), query);

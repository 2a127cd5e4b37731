import { loadAgent } from "@/lib/agents/load-agent";
import { sumOf } from "@/lib/analytics/add-up";
import { lastDays } from "@/lib/analytics/period";
import { summarise, together } from "@/lib/analytics/summarise";
import type { Admin } from "@/lib/workspaces/actor";
import { handoffsByCause, limitsHit, transfersByAgent } from "./breakdowns";
import { type OverviewCounts, overviewTopic } from "./counts";
import { procedureFigures } from "./procedure-figures";
import type { Figures, Overview } from "./views";

function responseTimes(rows: OverviewCounts["times"]): Pick<Figures, "medianMs" | "p95Ms"> {
  const repliesAt = new Map<number, number>();
  for (const { ms, replies } of rows) {
    for (const [index, time] of ms.entries()) repliesAt.set(time, (repliesAt.get(time) ?? 0) + (replies[index] ?? 0));
  }
  const times = [...repliesAt].sort(([a], [b]) => a - b);
  const all = times.reduce((sum, [, replies]) => sum + replies, 0);
  function percentile(share: number) {
    let passed = 0;
    for (const [time, replies] of times) {
      passed += replies;
      if (passed >= all * share) return time;
    }
    return null;
  }
  return { medianMs: percentile(0.5), p95Ms: percentile(0.95) };
}

const figuresOf = ({ conversations, replies, marked, runs, cards, tokens, times }: OverviewCounts): Figures => ({
  conversations: sumOf(conversations, "count"),
  handedOff: sumOf(conversations, "handedOff"),
  replies: sumOf(replies, "count"),
  limited: sumOf(marked, "limited"),
  unreviewed: sumOf(marked, "unreviewed"),
  procedures: sumOf(runs, "count"),
  cardsAccepted: sumOf(cards, "accepted"),
  cardsRejected: sumOf(cards, "rejected"),
  cardsUnanswered: sumOf(cards, "unanswered"),
  ratedUp: sumOf(replies, "up"),
  ratedDown: sumOf(replies, "down"),
  inputTokens: sumOf(tokens, "input"),
  outputTokens: sumOf(tokens, "output"),
  ...responseTimes(times),
});

export async function getOverview(admin: Admin, agentId: string, length: number): Promise<Overview> {
  const agent = await loadAgent(admin, agentId);
  const { timeZone } = agent.draft;
  const days = await summarise(agent, overviewTopic, lastDays(length, timeZone));
  const all = together(days.map(({ counts }) => counts));
  return {
    timeZone,
    total: figuresOf(all),
    days: days.map(({ date, counts }) => ({ date, ...figuresOf(counts) })),
    handoffs: handoffsByCause(all),
    limits: limitsHit(all),
    procedures: await procedureFigures(agentId, all),
    transfers: await transfersByAgent(all),
  };
}

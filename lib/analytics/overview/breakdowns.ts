import { inArray } from "drizzle-orm";
import { db } from "@/db/client";
import { agents } from "@/db/schema/agents";
import { ranked, sumOf } from "@/lib/analytics/add-up";
import type { HandoffCause, LimitAction } from "@/lib/engine/trace";
import { groupsOf } from "@/lib/platform/groups-of";
import type { OverviewCounts } from "./counts";
import type { Overview } from "./views";

/** The model can word a reason freely, so there may be as many as handoffs. */
const MAX_REASONS = 12;

/** Each of the other causes always has the same reason. */
const WITH_REASONS: HandoffCause[] = ["agent", "procedure", "limit"];

export function handoffsByCause({ handoffs }: OverviewCounts): Overview["handoffs"] {
  const varied = handoffs.filter(({ cause }) => WITH_REASONS.includes(cause));
  const reasons = ranked(varied, ({ cause, reason }) => `${reason} ${cause}`).slice(0, MAX_REASONS);
  return ranked(handoffs, ({ cause }) => cause).map(({ cause, count }) => ({
    cause,
    count,
    reasons: reasons.filter((row) => row.cause === cause).map(({ reason, count }) => ({ reason, count })),
  }));
}

export function limitsHit({ limits }: OverviewCounts): Overview["limits"] {
  return ranked(limits, ({ limit }) => limit).map(({ limit, name }) => {
    const ended = (action: LimitAction) =>
      sumOf(
        limits.filter((row) => row.limit === limit && row.outcome === action),
        "count",
      );
    return { limit, name: name ?? limit, fix: ended("fix"), replace: ended("replace"), handoff: ended("handoff") };
  });
}

export async function transfersByAgent({ sent, received }: OverviewCounts): Promise<Overview["transfers"]> {
  const senders = await db()
    .select({ id: agents.id, name: agents.name })
    .from(agents)
    .where(inArray(agents.id, [...new Set(received.map(({ agentId }) => agentId))]));
  const names = new Map([
    ...sent.map(({ agentId, name }) => [agentId, name] as const),
    ...senders.map(({ id, name }) => [id, name] as const),
  ]);
  const both = [
    ...sent.map(({ agentId, count }) => ({ agentId, sent: count, received: 0 })),
    ...received.map(({ agentId, count }) => ({ agentId, sent: 0, received: count })),
  ];
  return groupsOf(both, ({ agentId }) => agentId)
    .map((rows) => {
      const { agentId } = rows[0];
      return { agentId, name: names.get(agentId) ?? "", sent: sumOf(rows, "sent"), received: sumOf(rows, "received") };
    })
    .sort((a, b) => b.sent + b.received - a.sent - a.received || a.name.localeCompare(b.name));
}

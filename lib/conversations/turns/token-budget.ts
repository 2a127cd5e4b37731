import { DEFAULT_DAILY_TOKENS } from "@/lib/definition/schema/definition";
import type { TraceEvent } from "@/lib/engine/trace";
import { addToCounter, readCounter } from "@/lib/server/counters";
import { settings } from "@/lib/server/settings";
import type { ServingAgent } from "../serving-agent";

const keyOf = (agent: ServingAgent) => `tokens:${agent.id}:${new Date().toISOString().slice(0, 10)}`;

/** The test chat has none, and switching off rate limits lifts the default but not an admin's own. */
function budgetOf({ version, definition }: ServingAgent): number | undefined {
  if (version === null) return undefined;
  return definition.dailyTokenBudget ?? (settings().rateLimit ? DEFAULT_DAILY_TOKENS : undefined);
}

export async function isBudgetSpent(agent: ServingAgent): Promise<boolean> {
  const budget = budgetOf(agent);
  return budget !== undefined && (await readCounter(keyOf(agent))) >= budget;
}

export async function spendTokens(agent: ServingAgent, events: TraceEvent[]): Promise<void> {
  const tokens = events.reduce(
    (sum, event) => sum + (event.type === "model" ? event.inputTokens + event.outputTokens : 0),
    0,
  );
  if (tokens > 0 && budgetOf(agent) !== undefined) await addToCounter(keyOf(agent), Math.round(tokens), 86_400);
}

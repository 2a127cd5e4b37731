import { DEFAULT_DAILY_TOKENS, type Definition } from "@/lib/definition/schema/definition";
import type { Allowance } from "@/lib/platform/rate-limit";
import { settings } from "@/lib/platform/settings";

/** Switching off rate limits leaves only a budget that an admin set. */
export const dailyBudgetOf = ({ dailyTokenBudget }: Definition): number | undefined =>
  dailyTokenBudget ?? (settings().rateLimit ? DEFAULT_DAILY_TOKENS : undefined);

/** The one counter that an agent's replies, reviews and embeddings all add to. */
export const todaysTokens = (agentId: string, most = Number.POSITIVE_INFINITY): Allowance => ({
  key: `tokens:${agentId}:${new Date().toISOString().slice(0, 10)}`,
  most,
});

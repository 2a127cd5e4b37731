import { texts } from "@/lib/language/texts";
import { addToCounters } from "./counters";
import { AppError } from "./errors";
import { warnRarely } from "./log";
import { settings } from "./settings";

export const MINUTE = 60;
export const DAY = 86_400;

/** How much may be counted under a key. `address` is set when all who are behind that address share it. */
export type Allowance = { key: string; most: number; address?: string };

/** Nobody can tell from here how many people an address holds, so the operator can scale these. */
export const forAddress = (name: string, address: string, most: number): Allowance => ({
  key: `${name}:${address}`,
  most: most * settings().addressFactor,
  address,
});

/** Counts `amount` whether or not there is room. A negative one gives back what was taken. */
export const charge = (allowances: Allowance[], amount: number, seconds: number) =>
  addToCounters(
    allowances.map(({ key }) => key),
    amount,
    seconds,
  );

/** Counts `amount` against them all, unless one was already used up: then it counts nothing and returns that one. */
export async function take(allowances: Allowance[], amount: number, seconds: number): Promise<Allowance | undefined> {
  const totals = await charge(allowances, amount, seconds);
  const usedUp = allowances.find(({ most }, index) => (totals[index] ?? 0) - amount >= most);
  if (usedUp) await charge(allowances, -amount, seconds);
  if (usedUp?.address) {
    warnRarely(
      "An address reached a limit. If it is your proxy's, set CAUCE_TRUST_PROXY. If it is an office's, raise CAUCE_ADDRESS_FACTOR.",
      { limit: usedUp.key },
    );
  }
  return usedUp;
}

/**
 * Counts one request against each allowance of a minute in turn, narrowest first. A refused request is not counted
 * against the wider ones, so one flood cannot use up everybody's.
 */
export async function limitRate(allowances: Allowance[]): Promise<void> {
  if (!settings().rateLimit) return;
  for (const allowance of allowances) if (await take([allowance], 1, MINUTE)) throw tooManyRequests();
}

export const enforceRateLimits = (limits: { key: string; perMinute: number }[]) =>
  limitRate(limits.map(({ key, perMinute }) => ({ key, most: perMinute })));

export function tooManyRequests(): AppError {
  const message = texts.platform.rateLimited;
  return new AppError("rate_limited", message, { retryAfterSeconds: MINUTE });
}

import type { ModelStep } from "../history";
import type { Turn } from "../turn";
import { activeLimits, type Limit, needsReview } from "./active-limits";
import { createPriceCheck } from "./prices/create-price-check";

/** Text that the model wrote and the customer has not been sent. It is in no prompt and is never stored. */
export type Held = { step: ModelStep; text: string };

/** Basic mode sends only what the admin wrote, so there is nothing to judge. */
export const limitsInForce = ({ definition, ports }: Turn): Limit[] =>
  ports.model.name === undefined ? [] : activeLimits(definition);

/** The dot of `S/.`, `Bs.`, `Dra.`, `aprox.` or a list's `2.` ends no sentence. */
const ABBREVIATION = String.raw`/|(?<!\p{L})(?:\p{Lu}\p{Ll}{0,2}|aprox|approx)|(?:^|\n) {0,8}\d{1,2}`;
const UP_TO_LAST_SENTENCE = new RegExp(String.raw`^.*(?:(?:[!?…]|\.(?<!(?:${ABBREVIATION})\.))\s|\n)`, "su");

/**
 * Decides how much of a step's unsent text may go now: all of it with no limits, none with the review on, and whole
 * sentences that pass with only prices on. A sentence that fails waits, since what follows may explain its amount.
 */
export async function createMeter(turn: Turn): Promise<(unsent: string, isComplete: boolean) => Promise<string>> {
  const limits = limitsInForce(turn);
  if (limits.length === 0) return async (unsent) => unsent;
  if (needsReview(limits) || turn.held.length > 0) return async () => "";

  const check = await createPriceCheck(turn);
  let refused = "";
  return async (unsent, isComplete) => {
    const ready = isComplete ? unsent : (UP_TO_LAST_SENTENCE.exec(unsent)?.[0] ?? "");
    if (!ready || ready === refused) return "";
    if ((await check(turn.released + ready)).length === 0) return ready;
    refused = ready;
    return "";
  };
}

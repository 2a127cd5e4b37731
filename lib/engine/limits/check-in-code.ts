import { phrases } from "../phrases";
import type { Turn } from "../turn";
import { CLAIMS, type Limit, PRICES } from "./active-limits";
import { checkClaims } from "./claims/check-claims";
import { explainClaims } from "./claims/explain-claims";
import type { Broken, Candidate } from "./judge";
import { createPriceCheck } from "./prices/create-price-check";

function brokenClaims(turn: Turn, limit: Limit, { text }: Candidate): Broken[] {
  const claims = checkClaims(turn, text, turn.released);
  if (claims.length === 0) return [];
  const explained = explainClaims(turn, claims);
  // A handoff that was announced is made true, whatever the limit does with other claims.
  return [{ ...limit, ...explained, ...(explained.announces && { action: "handoff", message: undefined }) }];
}

async function brokenPrices(turn: Turn, limit: Limit, { text, card = "" }: Candidate): Promise<Broken[]> {
  const check = await createPriceCheck(turn);
  const amounts = await check([turn.released + text, card].join("\n"));
  return amounts.length > 0 ? [{ ...limit, reason: phrases[turn.definition.language].unsourced(amounts) }] : [];
}

/** The limits that need no model, and that a candidate breaks. */
export async function checkInCode(turn: Turn, limits: Limit[], candidate: Candidate): Promise<Broken[]> {
  const [claims, prices] = [CLAIMS, PRICES].map((name) => limits.find(({ limit, inCode }) => inCode && limit === name));
  return [
    ...(claims ? brokenClaims(turn, claims, candidate) : []),
    ...(prices ? await brokenPrices(turn, prices, candidate) : []),
  ];
}

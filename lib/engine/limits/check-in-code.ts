import { checkClaims } from "@/lib/checks/claims/check-claims";
import { createPriceCheck } from "@/lib/checks/prices/create-price-check";
import { toTeam } from "@/lib/engine/phrases";
import type { Knowledge } from "@/lib/engine/ports";
import type { Turn } from "@/lib/engine/turn";
import { CLAIMS, type Limit, PRICES } from "./active-limits";
import { explainClaims } from "./explain-claims";
import { type CheckedTurn, factsOf } from "./facts-of";
import type { Broken, Candidate } from "./judge";

function brokenClaims(turn: Turn, limit: Limit, { text }: Candidate): Broken[] {
  const claims = checkClaims(factsOf(turn), text, turn.reply.released);
  if (claims.length === 0) return [];
  const explained = explainClaims(turn, claims);
  // If the model announced a handoff, make it happen, whatever action the limit has for other claims.
  return [{ ...limit, ...explained, ...(explained.announces && { action: "handoff", message: undefined }) }];
}

/** The price check of a turn, with each fault worded for the log. */
export async function priceCheckOf(turn: CheckedTurn & { ports: { knowledge: Pick<Knowledge, "prices"> } }) {
  const check = await createPriceCheck(factsOf(turn), () => turn.ports.knowledge.prices());
  const { wrongPrice } = toTeam(turn);
  return async (text: string) => {
    const faults = await check(text);
    return [...new Set(faults.map(({ written, wrong }) => (wrong ? `${written} (${wrongPrice[wrong]})` : written)))];
  };
}

async function brokenPrices(turn: Turn, limit: Limit, { text, card = "" }: Candidate): Promise<Broken[]> {
  const check = await priceCheckOf(turn);
  const amounts = await check([turn.reply.released + text, card].join("\n"));
  return amounts.length > 0 ? [{ ...limit, reason: toTeam(turn).unsourced(amounts) }] : [];
}

/** The limits that need no model, and that a candidate breaks. */
export async function checkInCode(turn: Turn, limits: Limit[], candidate: Candidate): Promise<Broken[]> {
  const [claims, prices] = [CLAIMS, PRICES].map((name) => limits.find(({ limit, inCode }) => inCode && limit === name));
  return [
    ...(claims ? brokenClaims(turn, claims, candidate) : []),
    ...(prices ? await brokenPrices(turn, prices, candidate) : []),
  ];
}

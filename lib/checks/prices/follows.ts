import { type Operands, shown, unshown } from "./derivations";
import type { Work } from "./pace";
import type { Amount } from "./read-reply";
import { writtenAs } from "./rounding";

/** How far from an amount its neighbours lie, as a share of it. */
const NEIGHBOURHOOD = 0.4;
const FEW_GUESSES = 4;
const MAX_GUESSES = 12;
const MAX_SHARE_EXPLAINED = 0.05;

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * Whether there are so many guesses that one would match by chance. That happens sooner with round prices: there are
 * only nine multiples of 100 from 600 to 1,400.
 */
function provesNothing(guesses: Set<number>, cents: number): boolean {
  if (guesses.size <= FEW_GUESSES) return false;
  if (guesses.size > MAX_GUESSES) return true;
  const neighbours = (2 * NEIGHBOURHOOD * cents) / [...guesses].reduce(gcd, cents);
  return guesses.size > neighbours * MAX_SHARE_EXPLAINED;
}

/**
 * Whether an amount can be calculated from sourced ones. Enough arithmetic reaches any number, so calculations that the
 * reply does not show are tried only until they would match most nearby amounts too.
 */
export function* follows(amount: Amount, operands: Operands, earlier: () => Work<number[]>): Work<boolean> {
  const { value } = amount;
  const matches = writtenAs(amount);
  for (const results of shown(amount, operands)) if (results.some(matches)) return true;

  let tried = new Set<number>();
  for (const results of unshown(amount, operands, yield* earlier())) {
    yield;
    const close = results.filter((result) => Math.abs(result - value) <= value * NEIGHBOURHOOD);
    if (close.length === 0) continue;
    const guesses = new Set([...tried, ...close.map((result) => Math.round(result * 100))]);
    if (provesNothing(guesses, Math.round(value * 100))) continue;
    if (close.some(matches)) return true;
    tried = guesses;
  }
  return false;
}

import { stemsOf } from "../../../sources";
import { figuresIn } from "../figures";

/** For each word, the amounts of the lines and clauses that it appears in. */
export type Names = Map<string, Set<number>>;

/** A word beside more prices than this names no one thing. */
const MAX_PRICES_A_NAME = 2;
const MAX_NAMED = 6;

export function namesIn(texts: string[]): Names {
  const names: Names = new Map();
  for (const clause of texts.flatMap((text) => text.split(/\n|[.,;] /))) {
    const amounts = /\d/.test(clause) ? figuresIn(clause).amounts.filter(Boolean) : [];
    if (amounts.length === 0) continue;
    for (const stem of stemsOf(clause.replace(/\d/g, " "))) {
      const prices = new Set([...(names.get(stem) ?? []), ...amounts.slice(0, 50)]);
      if ((names.get(stem)?.size ?? 0) <= MAX_PRICES_A_NAME) names.set(stem, prices);
    }
  }
  return names;
}

/** The prices of what a text mentions: «el corte y la barba son $350» need not repeat them. */
export function pricesNamed(text: string, sources: Names[]): number[] {
  const beside = [...stemsOf(text)].flatMap((stem) => sources.map((names) => [...(names.get(stem) ?? [])]));
  const prices = [1, MAX_PRICES_A_NAME].flatMap((count) => beside.filter(({ length }) => length === count).flat());
  return [...new Set(prices)].slice(0, MAX_NAMED);
}

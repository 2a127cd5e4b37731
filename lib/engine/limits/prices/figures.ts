import { findFigures } from "./reading/find-figures";
import { plainText } from "./reading/plain-text";

/** What a source offers: amounts of money, and percentages. */
export type Figures = { amounts: number[]; rates: number[] };

/** Ascending and without repeats, so that a large price list is small in memory and quick to search. */
export type PriceList = { amounts: Float64Array; rates: Float64Array };

const FREE = /\b(?:gratis|gratuit[oa]s?|sin (?:costo|coste|cargo)|free|no (?:charge|cost|fee))\b/i;

/** A price list often has no currency, so a number counts unless it is plainly something else. */
export function figuresIn(text: string): Figures {
  const plain = plainText(text);
  const figures: Figures = { amounts: FREE.test(text) ? [0] : [], rates: [] };
  for (const { kind, value, start, end } of findFigures(plain)) {
    if (Number.isNaN(value)) continue;
    if (kind === "percent") figures.rates.push(value);
    if (kind === "money" || kind === "bare") figures.amounts.push(value);
    // With no currency, `200 250 300` is as likely to be three columns as one number.
    const columns = kind === "bare" && plain.slice(start, end).match(/^\d+(?: [1-9]\d\d)+$/)?.[0];
    if (columns) figures.amounts.push(...columns.split(" ").map(Number));
  }
  return figures;
}

function sorted(lists: ArrayLike<number>[]): Float64Array {
  const all = new Float64Array(lists.reduce((length, list) => length + list.length, 0));
  let filled = 0;
  for (const list of lists) {
    all.set(list, filled);
    filled += list.length;
  }
  return all.sort().filter((value, index) => value !== all[index - 1]);
}

export const toPriceList = (parts: (Figures | PriceList)[]): PriceList => ({
  amounts: sorted(parts.map(({ amounts }) => amounts)),
  rates: sorted(parts.map(({ rates }) => rates)),
});

/** How many of the ascending values are below a bound. */
function countBelow(values: ArrayLike<number>, bound: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((values[middle] ?? bound) < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const holds = (values: ArrayLike<number>, value: number, margin: number): boolean =>
  (values[countBelow(values, value - margin)] ?? Number.POSITIVE_INFINITY) <= value + margin;

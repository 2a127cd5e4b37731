import { adjusted, differences, multiples, runningTotals, shares, subsetTotals, sums, withRates } from "./arithmetic";
import type { Amount } from "./read-reply";

/** What an amount may have been worked out from. Every list starts with what is nearest to it. */
export type Operands = {
  /** The reply's other amounts that passed, on either side of this one. */
  before: number[];
  after: number[];
  /** Those before it, each times the quantity written beside it. */
  lines: number[];
  /** The prices of the things that the reply or the customer names. */
  named: number[];
  /** What those things add up to, each times its quantity. */
  orders: number[];
  /** The amounts of short sources, and the totals of each tool result's lists. */
  seen: number[];
  totals: number[][];
  /** Stated by the reply, and by the customer or a tool. */
  counts: number[];
  otherCounts: number[];
  /** Sourced percentages that the reply states, and those that it might be applying without saying. */
  rates: number[];
  otherRates: number[];
};

const unique = (values: number[]) => [...new Set(values)];
const when = (holds: boolean, values: () => number[]) => (holds ? values() : []);
const nearest = ({ before, after }: Operands) => [...before.slice(0, 4), ...after.slice(0, 2)];

/** Results of the working that a reply shows: one step from the amounts beside it, or a count or rate that it states. */
export function* shown(amount: Amount, operands: Operands): Generator<number[]> {
  const { before, after, lines, orders, seen, counts, rates } = operands;
  const near = nearest(operands);
  const subtotals = [...runningTotals(before), ...runningTotals(lines)];
  yield [...near, ...subtotals, ...runningTotals(after), ...orders];
  yield [...sums(near), ...differences(near), ...multiples(near, counts)];
  yield withRates([...near, ...lines.slice(0, 2), ...subtotals, ...orders], rates);
  yield adjusted(adjusted(near, rates.slice(0, 1)), rates.slice(1, 2));
  if (amount.claims("sum")) yield sums(before.slice(0, 6));
  if (amount.claims("share")) yield shares(near, counts);

  // A stated count or rate gives just one result for each known price, so trying them all adds few chance matches.
  const stated = amount.counts().slice(0, 2);
  yield [...multiples(seen, stated), ...withRates(seen, rates.slice(0, 2))];
  if (amount.claims("instalment")) yield shares([...seen, ...adjusted(near, rates)], stated);
}

/** Results of working that it leaves out, in groups from the likeliest to the least. `earlier` passed in other replies. */
export function* unshown(amount: Amount, operands: Operands, earlier: number[]): Generator<number[]> {
  const { before, after, seen, named, orders } = operands;
  const [isSum, isDifference, isShare] = [amount.claims("sum"), amount.claims("difference"), amount.claims("share")];
  const counts = unique([...amount.counts(), ...operands.otherCounts]);
  const rates = operands.rates.length === 0 && amount.claims("rate") ? operands.otherRates : operands.rates;
  const near = nearest(operands);
  const here = [...before, ...after].slice(0, 12);
  const said = unique([...near, ...earlier]);
  const items = unique([...near, ...named]);
  const totals = unique(operands.totals.filter((list) => list.length <= 6).flat()).slice(0, 12);
  const wholes = [...totals.slice(0, 6), ...multiples(totals.slice(0, 6), counts)];

  const scaled = (values: number[]) => [
    ...multiples(values, counts),
    ...withRates(values, rates),
    ...when(isShare, () => shares(values, counts)),
  ];
  const joined = (left: number[], right?: number[]) => [
    ...when(isSum, () => sums(left, right)),
    ...when(isDifference, () => differences(left, right)),
  ];

  yield earlier;
  yield totals;
  yield* operands.totals;
  yield when(isSum, () => [...runningTotals(named), ...runningTotals(items), ...runningTotals(earlier.slice(0, 4))]);
  yield [...withRates(orders, rates), ...when(isSum, () => sums(orders, near))];
  yield scaled(here);
  yield scaled(named);
  yield joined(here);
  yield joined(items);
  yield scaled(earlier);
  yield [...sums(near, earlier.slice(0, 4)), ...differences(near, earlier.slice(0, 4))];
  yield joined(said);
  yield when(isSum, () => subsetTotals(near));
  yield withRates(seen, rates);
  yield joined(near, adjusted(near, rates));
  yield wholes;
  yield joined(items, multiples(items, counts));
  yield scaled([...joined(near), ...when(isShare, () => differences(near))]);
  yield when(isSum, () => multiples(seen, counts));
  yield joined([...near, ...runningTotals(before.slice(0, 4))], wholes);
  // Never a difference: taking off some other price is how an invented discount would pass.
  yield when(isSum, () => sums(near, seen));
  yield when(isSum, () => sums(seen.slice(0, 20)));
  yield joined(said, wholes);
  yield multiples(joined(said), counts);
}

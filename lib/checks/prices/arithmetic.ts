type Values = readonly number[];

function combine(left: Values, right: Values, operate: (a: number, b: number) => number): number[] {
  const results: number[] = [];
  for (const a of left) for (const b of right) results.push(operate(a, b));
  return results;
}

function pairs(values: Values, operate: (a: number, b: number) => number): number[] {
  return values.flatMap((a, index) => combine([a], values.slice(index + 1), operate));
}

const add = (a: number, b: number) => a + b;
const subtract = (a: number, b: number) => Math.abs(a - b);

export const sums = (left: Values, right?: Values) => (right ? combine(left, right, add) : pairs(left, add));

export const differences = (left: Values, right?: Values) =>
  right ? combine(left, right, subtract) : pairs(left, subtract);

export const multiples = (values: Values, counts: Values) => combine(values, counts, (value, count) => value * count);

export const shares = (values: Values, counts: Values) => combine(values, counts, (value, count) => value / count);

/** The first two, the first three, and so on: a list's total, counted from where the total stands. */
export function runningTotals(values: Values): number[] {
  let total = 0;
  return values.map((value) => (total += value)).slice(1);
}

/** The total of every choice among a few values. */
export function subsetTotals(values: Values): number[] {
  const totals: number[] = [];
  for (const value of values) totals.push(value, ...sums(totals, [value]));
  return totals;
}

/** With the percentage added or taken off. */
export const adjusted = (values: Values, rates: Values) => [
  ...combine(values, rates, (value, rate) => value * (1 + rate / 100)),
  ...combine(values, rates, (value, rate) => value * (1 - rate / 100)),
];

/** Also the percentage itself, and the amount before a tax that it includes. */
export const withRates = (values: Values, rates: Values) => [
  ...adjusted(values, rates),
  ...combine(values, rates, (value, rate) => (value * rate) / 100),
  ...combine(values, rates, (value, rate) => value / (1 + rate / 100)),
];

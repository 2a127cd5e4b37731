import { holds } from "./figures";
import { follows } from "./follows";
import { once } from "./once";
import type { Amount, Reply } from "./read-reply";
import { HALF_A_CENT, writtenAs } from "./rounding";
import type { Sources } from "./sources/gather";

/** How many amounts on each side may be parts of a total. */
const REACH = 30;
/** Bounds the work on a reply that is nothing but invented amounts. */
const MAX_FAILURES = 200;

function isListed(amount: Amount, { lists, inView }: Sources): boolean {
  const { value, asDecimal } = amount;
  // `1.459` may be a price per litre, but `15.000` is never fifteen.
  const mayBeDecimal = asDecimal !== undefined && value % 10 !== 0;
  const isExact = lists.some(
    ({ amounts }) => holds(amounts, value, HALF_A_CENT) || (mayBeDecimal && holds(amounts, asDecimal, 1e-6)),
  );
  return isExact || inView.seen.some(writtenAs(amount));
}

/** The amounts of a reply that neither have a source nor follow from those that do. */
export function unsourced(reply: Reply, sources: Sources, earlier: () => number[]): Amount[] {
  const { amounts, counts } = reply;
  const passed = new Set(amounts.filter((amount) => isListed(amount, sources)).map(({ value }) => value));
  const failing = () => amounts.filter(({ value }) => !passed.has(value));
  if (failing().length === 0) return [];

  const rates = reply.rates.filter((rate) => sources.lists.some((list) => holds(list.rates, rate, 1e-6)));
  const common = { ...sources.inView, named: once(() => sources.named(reply.text)), earlier, counts, rates };
  const passedIn = (from: number, to: number) =>
    amounts.slice(Math.max(0, from), to).filter(({ value }) => passed.has(value));

  // Again while anything passes, since it may be a part of a total that came before it.
  let failures = 0;
  for (let known = -1; known < passed.size; ) {
    known = passed.size;
    for (const [index, amount] of amounts.entries()) {
      if (passed.has(amount.value) || failures >= MAX_FAILURES) continue;
      const previous = passedIn(index - REACH, index).reverse();
      const before = previous.map(({ value }) => value);
      const lines = previous.map(({ value, times }) => value * times);
      const after = passedIn(index + 1, index + 1 + REACH).map(({ value }) => value);
      if (follows(amount, { ...common, before, lines, after })) passed.add(amount.value);
      else failures++;
    }
  }
  return failing();
}

import type { Operands } from "./derivations";
import { follows } from "./follows";
import { type Case, type Fault, lookUp } from "./look-up";
import { once } from "./once";
import { type Line, linesIn, totalsOf } from "./orders";
import { isAnothers, isOnlyName } from "./ownership";
import type { Work } from "./pace";
import type { Reply } from "./read-reply";
import { agree } from "./reading/currency-codes";
import { BUDGET } from "./reading/stance";
import { termsOf } from "./reading/terms";
import type { Money, Sources } from "./sources/gather";
import { hasRate } from "./unsourced-offers";

/** How many amounts on each side may be parts of a total. */
const REACH = 60;
/** Bounds the work on a reply that is nothing but invented amounts. */
const MAX_FAILURES = 200;
const MAX_NAMED = 6;

/** `passed` can be worked with in a later reply. */
export type Verdict = { faults: Fault[]; passed: Money[] };

/** The totals and prices of what the amount's sentence names, or else its reply, or else the customer. */
function* ordered({ amount, named, wrong }: Case, reply: Reply, sources: Sources) {
  const texts = [amount.subject(), reply.text.slice(0, amount.start), sources.question];
  const orders: Line[][] = [];
  for (const text of texts) {
    const lines = yield* linesIn(text, sources);
    orders.push(lines.filter(({ prices }) => agree(prices[0]?.currency, amount.currency)));
  }
  const own = named().about.flatMap(({ found }) =>
    found.flatMap(({ source, price }) => sources.accept(source, price) ?? []),
  );
  // The price of one named thing may be derived only from that thing's own prices, not from those listed beside it.
  const isPlain = !amount.claims("sum") && !amount.claims("difference");
  const isAlone =
    own.length > 0 && (isPlain || (wrong === "thing" && reply.text[amount.start - 1] === "(" && isOnlyName(named())));
  const meant = isAlone ? orders.slice(0, 1) : orders;
  return {
    own,
    isAlone,
    orders: meant.flatMap(totalsOf),
    named: meant.flat().flatMap(({ prices }) => prices),
  };
}

/** The amounts of a reply that neither have a source nor follow from those that do. */
export function* unsourced(reply: Reply, sources: Sources, earlier: () => Work<Money[]>): Work<Verdict> {
  const talk = once(() => {
    const termsIn = (texts: string[]) => texts.flatMap((text) => text.split(/\n|\. /)).flatMap(termsOf);
    const asked = termsIn(sources.asked);
    return { asked: new Set(asked), spoken: new Set([...asked, ...termsIn([reply.text])]) };
  });
  const cases: Case[] = [];
  for (const amount of reply.amounts) {
    cases.push(lookUp(amount, sources, talk));
    yield;
  }
  const open = () => cases.filter(({ money, isQuoted }) => !money && !isQuoted);

  function* isDerived(each: Case): Work<boolean> {
    const { amount, wrong } = each;
    const index = cases.indexOf(each);
    // An amount found to be another thing's price cannot pass just because it also appears earlier.
    const valuesOf = (all: Money[]) =>
      all
        .filter(({ value, currency }) => agree(currency, amount.currency) && !(wrong && value === amount.value))
        .map(({ value }) => value);
    const hasBudget = BUDGET.test(amount.sentence());
    const usable = (from: number, to: number) =>
      cases.slice(Math.max(0, from), to).flatMap(({ money, isQuoted, amount: other }) => {
        const known = money ?? (isQuoted && hasBudget ? other : undefined);
        return valuesOf(known ? [known] : []).map((value) => ({ value, times: other.times }));
      });
    const { seen, totals, otherCounts, otherRates } = sources.inView();
    const { own, isAlone, orders, named } = yield* ordered(each, reply, sources);
    const fitting =
      own.length > 0 && !amount.claims("sum")
        ? [...own, ...seen.filter((one) => one.price.name.length === 0 || !isAnothers(one, each.named(), talk))]
        : seen;
    const around = [usable(index - REACH, index).reverse(), usable(index + 1, index + 1 + REACH)];
    const isApart = isAlone && !around.flat().some(({ value }) => own.some((one) => one.value === value));
    const [before = [], after = []] = isApart ? [] : around;
    const distinct = (all: Money[]) => [...new Set(valuesOf(all))];
    const operands: Operands = {
      before: before.map(({ value }) => value),
      lines: before.map(({ value, times }) => value * times),
      after: after.map(({ value }) => value),
      orders,
      named: distinct([...named, ...(own.length <= MAX_NAMED ? own : [])]).slice(0, MAX_NAMED),
      seen: distinct(fitting),
      totals: isAlone ? [] : totals.map(distinct),
      counts: reply.counts,
      otherCounts,
      rates: reply.rates.filter((rate) => hasRate(sources, rate)),
      otherRates,
    };
    return yield* follows(amount, operands, function* () {
      return valuesOf(yield* earlier());
    });
  }

  // Repeat while any amount passes, since it may be part of a total that was written before it.
  let failures = 0;
  for (let left = Number.POSITIVE_INFINITY; open().length > 0 && open().length < left; ) {
    left = open().length;
    for (const each of open()) {
      if (failures >= MAX_FAILURES) break;
      const { value, currency } = each.amount;
      const isRepeated =
        !each.wrong && cases.some(({ money }) => money?.value === value && agree(money.currency, currency));
      if (isRepeated || (yield* isDerived(each))) each.money = { value, currency };
      else failures++;
      yield;
    }
  }
  return {
    faults: open().map(({ amount, wrong }) => ({ amount, wrong })),
    passed: cases.flatMap(({ money }) => money ?? []),
  };
}

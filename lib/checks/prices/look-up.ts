import { phraseOf } from "./naming";
import { once } from "./once";
import { isAnothers, isOnlyName, isOrderTotal, type Named, namedBy, plainlyFits, type Talk } from "./ownership";
import type { Amount } from "./read-reply";
import { agree } from "./reading/currency-codes";
import { CEILING, isAttributed, isDenied } from "./reading/stance";
import { isCode } from "./reading/terms";
import { writtenAs } from "./rounding";
import { isLong, type Money, type Sourced, type Sources } from "./sources/gather";
import { isFree } from "./unsourced-offers";

/** `thing`: a source has the amount, for something else. `currency`: it has it in another currency. */
export type Fault = { amount: Amount; wrong?: "thing" | "currency" };

function listingsOf({ value, asDecimal }: Amount, { all, accept }: Sources): Sourced[] {
  // `1.459` may be a price per litre, but `15.000` is never fifteen.
  const decimal = value % 10 === 0 ? undefined : asDecimal;
  return all.flatMap((source) => {
    const decimals = decimal === undefined ? [] : source.list.at(decimal).filter((price) => price.value === decimal);
    return [...source.list.at(value), ...decimals].flatMap((price) => accept(source, price) ?? []);
  });
}

/**
 * Whether an amount said to be a payment only happens to equal a price in a long list, such as the fare of a flight
 * whose code nobody mentioned.
 */
const isCoincidence = (amount: Amount, { price: { name }, source }: Sourced, talk: () => Talk) =>
  isLong(source) &&
  name.length > 0 &&
  name.every((term) => isCode(term) && !talk().spoken.has(term)) &&
  amount.claims("payment");

/**
 * An amount being judged. `money` is set once it passes. With `isQuoted`, the reply does not state it as a price, so it
 * needs no source.
 */
export type Case = Fault & { named: () => Named; money?: Money; isQuoted?: boolean };

/** Whether a source gives the amount, in its currency and for the thing that it is said of. */
export function lookUp(amount: Amount, sources: Sources, talk: () => Talk): Case {
  const phrase = phraseOf(amount.subject(sources.question));
  const named = once(() => namedBy(phrase, sources.all));
  if (amount.isDoubtful && !isOnlyName(named())) return { amount, named, isQuoted: true };
  const fits = (each: Sourced) =>
    (plainlyFits(each, phrase) || !isAnothers(each, named(), talk)) &&
    !(isOrderTotal(each, named) && !amount.claims("sum"));
  const inCurrency = (each: Sourced) => agree(each.currency, amount.currency);
  const listings = listingsOf(amount, sources).filter((each) => !isCoincidence(amount, each, talk));
  const isRounded = writtenAs(amount);
  const found =
    listings.find((each) => inCurrency(each) && fits(each)) ??
    sources.inView().seen.find((each) => isRounded(each.value) && inCurrency(each) && fits(each));
  if (found) return { amount, named, money: { value: amount.value, currency: found.currency ?? amount.currency } };
  if (amount.value === 0 && isFree({ ...amount, kind: "free", hasAmount: true }, sources))
    return { amount, named, money: amount };

  const isDeclined = isDenied(amount.clause());
  const isKnown = sources.said.has(amount.value);
  const isQuoted =
    (isDeclined && (isKnown || listings.length > 0)) ||
    (isKnown && isAttributed(amount.clause())) ||
    (CEILING.test(amount.clause().before) && amount.isQuestion());
  const wrong = listings.some(inCurrency) ? "thing" : listings.length > 0 ? "currency" : undefined;
  return { amount, named, wrong, isQuoted };
}

import type { Facts } from "@/lib/checks/facts";
import { once } from "@/lib/checks/prices/once";
import type { Work } from "@/lib/checks/prices/pace";
import type { Price, PriceList } from "@/lib/checks/prices/price-list";
import { type Currency, narrowed } from "@/lib/checks/prices/reading/currency-codes";
import { plainText } from "@/lib/checks/prices/reading/plain-text";
import { configuredPrices } from "./configured";
import { conversationSources, type Source } from "./conversation";
import { saidIn } from "./echoes";
import { pricesInText } from "./read-once";

export type Money = { value: number; currency?: Currency };

/** A price as this conversation may use it. */
export type Sourced = Money & { price: Price; source: Source };

export type Sources = {
  all: Source[];
  /** Undefined for an echo. */
  accept: (source: Source, price: Price) => Sourced | undefined;
  /** The customer's last message, their last two, and every number that they gave. */
  question: string;
  asked: string[];
  said: Set<number>;
  /** The few amounts, counts and rates that may be used in arithmetic without the reply quoting or naming them. */
  inView: () => { seen: Sourced[]; totals: Money[][]; otherCounts: number[]; otherRates: number[] };
};

/**
 * A source is "short" with up to this many amounts: 20 for a result or a passage, 60 for the configuration or all the
 * documents.
 */
const SHORT_RESULT = 20;
const SHORT_LIST = 60;
const RECENT_MESSAGES = 6;
const RECENT_RESULTS = 12;

const first = (count: number, values: number[]) => [...new Set(values)].filter((value) => value > 0).slice(0, count);
const sizeOf = (sources: Source[]) => sources.reduce((size, { list }) => size + list.byCents.size, 0);
export const isLong = (source: Source): boolean => sizeOf([source]) > SHORT_RESULT;
const ratesOf = ({ list, isEcho }: Source) =>
  list.rates.size > 8
    ? []
    : [...list.rates].flatMap(([value, all]) =>
        all.slice(0, 20).some((rate) => rate.kind !== "share" && !isEcho?.(rate)) ? [value] : [],
      );

export function* gatherSources(facts: Facts, library: PriceList[]): Work<Sources> {
  const configured: Source = { list: yield* configuredPrices(facts.definition), origin: "standing" };
  const documents = library.map((list): Source => ({ list, origin: "standing" }));
  const { sources: results, said } = yield* conversationSources(facts);
  const recent: Source[] = [];
  for (const { text } of facts.consulted) recent.push({ list: yield* pricesInText(text), origin: "standing" });
  recent.push(...results);
  const asked = facts.history
    .flatMap((message) => (message.role === "user" ? [message.text] : []))
    .slice(-RECENT_MESSAGES)
    .reverse();

  const accept: Sources["accept"] = (source, price) => {
    if (source.isEcho?.(price)) return undefined;
    const currency = narrowed(price.currency, source.list.currency ?? configured.list.currency);
    return { value: price.value, currency, price, source };
  };
  const pricesOf = (source: Source) =>
    source.list.prices.slice(0, 4 * SHORT_LIST).flatMap((price) => (price.value > 0 && accept(source, price)) || []);
  const totalsOf = (source: Source) =>
    source.list.totals.slice(0, SHORT_LIST).flatMap(({ value, parts }): Money[] => {
      const accepted = parts.map((part) => accept(source, part));
      return accepted.every(Boolean) ? [{ value, currency: accepted[0]?.currency }] : [];
    });

  function inView() {
    const inResults = recent.filter((source) => !isLong(source)).flatMap(pricesOf);
    const newest = new Set(
      first(
        SHORT_RESULT,
        inResults.map(({ value }) => value),
      ),
    );
    const listed = [[configured], documents].flatMap((sources) =>
      sizeOf(sources) <= SHORT_LIST ? sources.flatMap(pricesOf) : [],
    );
    const counts = [
      ...results.flatMap(({ list }) => list.counts.slice(0, 100)),
      ...asked.flatMap((text) => saidIn(text).counts),
    ];
    return {
      seen: [...inResults.filter(({ value }) => newest.has(value)), ...listed],
      totals: results
        .filter(({ list }) => list.totals.length > 0)
        .slice(0, RECENT_RESULTS)
        .map(totalsOf),
      otherCounts: first(
        4,
        counts.filter((count) => count !== 1),
      ),
      otherRates: first(8, [...recent, configured, ...documents].flatMap(ratesOf)),
    };
  }
  const last = asked.slice(0, 2).map(plainText);
  return {
    all: [...results, configured, ...documents],
    accept,
    question: last[0] ?? "",
    asked: last,
    said,
    inView: once(inView),
  };
}

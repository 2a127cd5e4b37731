import type { Operands } from "../derivations";
import { figuresIn, type PriceList, toPriceList } from "../figures";
import { once } from "../once";
import { countsIn } from "../read-reply";
import { configuredPrices } from "./configured";
import { conversationFigures, type PricedTurn } from "./conversation";
import { namesIn, pricesNamed } from "./names";

export type Sources = {
  /** An amount in any of these passes. */
  lists: PriceList[];
  /** Only these few take part in arithmetic without the reply quoting them. */
  inView: Pick<Operands, "seen" | "totals" | "otherCounts" | "otherRates">;
  named: (reply: string) => number[];
};

/** The most amounts that a result or a passage, and a configuration or a library, may have and still be short. */
const SHORT_RESULT = 20;
const SHORT_LIST = 60;
const RECENT_MESSAGES = 6;
const RECENT_RESULTS = 12;

const first = (count: number, values: number[]) => [...new Set(values)].filter((value) => value > 0).slice(0, count);
const ifShort = (values: Iterable<number> & { length: number }, most: number) =>
  values.length <= most ? [...values] : [];

export function gatherSources(turn: PricedTurn, documents: PriceList): Sources {
  const configured = configuredPrices(turn.definition);
  const standing = [configured.list, documents];
  const results = conversationFigures(turn).reverse();
  const passages = turn.consulted.map(({ text }) => text);
  const recent = [...passages.map(figuresIn), ...results];
  const asked = turn.history
    .flatMap((message) => (message.role === "user" ? [message.text] : []))
    .slice(-RECENT_MESSAGES)
    .reverse();

  const amounts = recent.flatMap(({ amounts }) => ifShort(first(SHORT_RESULT + 1, amounts), SHORT_RESULT));
  const listed = standing.flatMap(({ amounts }) => ifShort(amounts, SHORT_LIST));
  const rates = [...recent.flatMap(({ rates }) => rates), ...standing.flatMap(({ rates }) => ifShort(rates, 8))];
  const counts = [...results.flatMap(({ counts }) => counts), ...asked.flatMap((text) => countsIn(text))];
  const withTotals = results.filter(({ totals }) => totals.length > 0).slice(0, RECENT_RESULTS);
  const consulted = once(() => namesIn(passages));
  return {
    lists: [...standing, toPriceList(results)],
    inView: {
      seen: first(SHORT_RESULT + SHORT_LIST, [...first(SHORT_RESULT, amounts), ...listed]),
      totals: withTotals.map(({ totals }) => first(SHORT_LIST, totals)),
      otherCounts: first(
        4,
        counts.filter((count) => count !== 1),
      ),
      otherRates: first(8, rates),
    },
    named(reply) {
      return pricesNamed(`${reply}\n${asked[0] ?? ""}`, [consulted(), configured.names]);
    },
  };
}

import { matchesOf, phraseOf } from "./naming";
import type { Work } from "./pace";
import { countsIn } from "./read-reply";
import type { Sourced, Sources } from "./sources/gather";

/** A thing that a text names, with its prices (retail and wholesale, say) and how many of it. */
export type Line = { prices: Sourced[]; quantity: number };

const BETWEEN_THINGS = /[,;.?!:] |\n| ?\+ ?| (?:y|e|con|más|and|with|plus) /;
const LEADING_COUNT = /^\W*(?:\p{L}+ ){0,8}?(\d{1,4})(?: ?[x×] ?| )(?=\p{L})|[x×] ?(\d{1,4})\W*$/u;
const MAX_LINES = 60;
const MAX_PRICES = 3;

/** The listed things that a text names: «2 cortes y una barba» need not repeat their prices. */
export function* linesIn(text: string, sources: Sources): Work<Line[]> {
  const lines: Line[] = [];
  for (const part of text.split(BETWEEN_THINGS).slice(-2 * MAX_LINES)) {
    const phrase = phraseOf(part.slice(0, 300));
    const [best] = matchesOf(phrase, sources.all);
    const accepted =
      best && best.count === best.found.length
        ? best.found.flatMap(({ source, price }) => sources.accept(source, price) ?? [])
        : [];
    const prices = [...new Map(accepted.map((each) => [each.value, each])).values()].filter(({ value }) => value > 0);
    yield;
    if (prices.length === 0 || prices.length > MAX_PRICES) continue;
    const [, before, after] = LEADING_COUNT.exec(part) ?? [];
    const digits = [after, before].find((count) => count && !prices[0]?.price.name.includes(count));
    const quantity = digits ? Number(digits) : (countsIn(part.replace(/\d/g, ""))[0] ?? 1);
    lines.push({ prices, quantity });
  }
  return lines;
}

/** What the lines add up to, in each column of prices. A thing that is named twice counts once. */
export function totalsOf(lines: Line[]): number[] {
  const distinct = [...new Map(lines.map((line) => [line.prices[0]?.price, line])).values()];
  const totals = [lines, distinct].flatMap((each) =>
    Array.from({ length: MAX_PRICES }, (_, column) =>
      each.reduce((sum, { prices, quantity }) => sum + quantity * ((prices[column] ?? prices[0])?.value ?? 0), 0),
    ),
  );
  return [...new Set(totals)].filter(Boolean);
}

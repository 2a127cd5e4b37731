import { matchesOf, phraseOf } from "./naming";
import type { Work } from "./pace";
import { countsIn } from "./read-reply";
import { wordIn } from "./reading/patterns";
import type { Sourced, Sources } from "./sources/gather";

/** A thing that a text names, with its prices (retail and wholesale, say) and how many of it. */
export type Line = { prices: Sourced[]; quantity: number };

const BETWEEN_THINGS = new RegExp(String.raw`[,;.?!:] |\n| ?\+ ?| ${wordIn("joiners")} `);
const LEADING_COUNT = /^\W*(?:\p{L}+ ){0,8}?(\d{1,4})(?: ?[x×] ?| )(?=\p{L})|[x×] ?(\d{1,4})\W*$/u;
const MAX_PARTS = 120;
const MAX_PRICES = 3;

function lineOf(part: string, sources: Sources): Line | undefined {
  const [best] = matchesOf(phraseOf(part.slice(0, 300)), sources.all);
  if (!best || best.count > best.found.length) return undefined;
  const accepted = best.found.flatMap(({ source, price }) => sources.accept(source, price) ?? []);
  const prices = [...new Map(accepted.map((each) => [each.value, each])).values()].filter(({ value }) => value > 0);
  if (prices.length === 0 || prices.length > MAX_PRICES) return undefined;
  const [, before, after] = LEADING_COUNT.exec(part) ?? [];
  const digits = [after, before].find((count) => count && !prices[0]?.price.name.includes(count));
  return { prices, quantity: digits ? Number(digits) : (countsIn(part.replace(/\d/g, ""))[0] ?? 1) };
}

/** Caches each part of a text, because all the text before an amount is read again for every amount. */
const known = new WeakMap<Sources["all"], Map<string, Line | undefined>>();

/** The listed things that a text names: «2 cortes y una barba» need not repeat their prices. */
export function* linesIn(text: string, sources: Sources): Work<Line[]> {
  const read = known.get(sources.all) ?? new Map<string, Line | undefined>();
  known.set(sources.all, read);
  const parts = text.split(BETWEEN_THINGS).slice(-MAX_PARTS);
  for (const part of parts) {
    if (read.has(part)) continue;
    read.set(part, lineOf(part, sources));
    yield;
  }
  return parts.flatMap((part) => read.get(part) ?? []);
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

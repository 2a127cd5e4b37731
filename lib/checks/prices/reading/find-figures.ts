import { classify, type Figure } from "./classify";
import * as context from "./context";
import { findNumbers } from "./find-numbers";
import { ahead, wordIn } from "./patterns";

const startsWithCurrency = ahead(String.raw`\D{1,5}\d`);
const centsLink = ahead(` ${wordIn("bareCents", "and")} `);
const AND = new RegExp(` ${wordIn("and")} `);
const BARE_CENTS = new RegExp(` ${wordIn("bareCents")} `);
const CENTS = new RegExp(`${wordIn("cents")}`, "i");
/** Further apart than this, two numbers are not a range: «Plan 2 - 500 €». */
const WIDEST_RANGE = 10;

/** One end of a range lends its currency, and its «mil», to the other: «entre 15 y 20 mil pesos», `$10–15`. */
function joinRange(text: string, low: Figure, high: Figure): void {
  const link = context.rangeAfter(text, low.end);
  if (!link || low.end + link.length !== high.start) return;
  if (high.kind === "percent" && low.kind !== "money") low.kind = "percent";
  if (AND.test(link) && !context.rangeOpener(text, low.start)) return;

  const scale = low.scale === 1 && low.value * high.scale < high.value ? high.scale : 1;
  if (low.value >= high.value) return;
  if (low.kind === "money" && high.kind !== "money" && high.kind !== "percent") {
    if (!context.nounAfter(text, high.end) && !context.otherAfter(text, high.end)) high.kind = "money";
  } else if (high.kind === "money" && low.kind !== "money" && !startsWithCurrency(text, high.start)) {
    if (low.value * scale * WIDEST_RANGE >= high.value && !context.otherBefore(text, low.start)) low.kind = "money";
  }
  if (low.kind !== "money" || high.kind !== "money") return;
  low.value *= scale;
  low.currency ??= high.currency;
  high.currency ??= low.currency;
}

/** «13 pesos con 50 centavos» is one amount. */
function joinCents(text: string, whole: Figure, part: Figure): boolean {
  const link = whole.kind === "money" && centsLink(text, whole.end);
  if (!link || whole.end + link.length !== part.start || !Number.isInteger(whole.value)) return false;
  const isNamed = part.kind === "money" && part.value < 1 && CENTS.test(text.slice(part.start, part.end));
  const isBare = BARE_CENTS.test(link) && /count|bare/.test(part.kind) && part.value >= 10 && part.value < 100;
  if (!isNamed && !(isBare && !context.nounAfter(text, part.end))) return false;
  Object.assign(whole, { value: whole.value + (isNamed ? part.value : part.value / 100), end: part.end });
  return true;
}

/** Every number in a plain text, and what it is. */
export function findFigures(text: string): Figure[] {
  const figures: Figure[] = [];
  for (const found of findNumbers(text)) {
    const previous = figures.at(-1);
    const figure = classify(text, found, previous?.end ?? 0);
    if (previous && joinCents(text, previous, figure)) continue;
    if (previous) joinRange(text, previous, figure);
    figures.push(figure);
  }
  return figures;
}

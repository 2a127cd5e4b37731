import * as context from "./context";
import { centsAfter, currencyAfter, currencyBefore } from "./currencies";
import { DIGITS, type Reading, readDigits } from "./digits";
import { readWords, scaleAfter, shortScaleAfter, WORDS } from "./number-words";
import { ahead, WORD_START } from "./patterns";

export type Figure = Reading & {
  /** Nothing says what a `bare` number is: it may be a price in a source, and is not one in a reply. */
  kind: "money" | "percent" | "count" | "bare" | "other";
  start: number;
  end: number;
};

type Found = Reading & { start: number; end: number; inWords: boolean; scale: number };

const numbers = new RegExp(`(${DIGITS})|${WORD_START}${WORDS}`, "giu");
const digitsAfter = ahead(String.raw`\.? ?(?:${DIGITS})`);
const weightAfter = ahead(String.raw` (?:libras?|pounds?)(?!\p{L})`);
/** After «un», these are ordinary words: «un peso de 5 kg». */
const ORDINARY = /peso|sol|boliviano|col[oó]n|franco|c[oó]rdoba|guaran/i;
const SMALLEST_TOTAL = 20;

function* findNumbers(text: string): Generator<Found> {
  let end = 0;
  for (const { 0: written, 1: digits, index: start } of text.matchAll(numbers)) {
    if (start < end) continue;
    end = start + written.length;
    const reading = digits ? readDigits(digits) : { value: readWords(written) };
    // A list with no spaces, `100,200,30`, or a stray separator must not hide an amount that has its currency.
    const { value, asDecimal } = reading ?? { value: Number.NaN };
    const suffix = digits ? (scaleAfter(text, end) ?? "") : "";
    end += suffix.length;
    const found = { start, end, inWords: !digits };
    if (!suffix) yield { ...found, value, asDecimal, scale: digits ? 1 : scaleOf(written) };
    else
      yield {
        ...found,
        value: readWords(suffix, /^ mil m/i.test(suffix) ? value : (asDecimal ?? value)),
        scale: scaleOf(suffix),
      };
  }
}

const scaleOf = (words: string) => readWords(/(?:mil|thous|bill)\p{L}*$/iu.exec(words)?.[0] ?? "one");

/** In «2 USD 50» and "2 $50 vouchers" the currency belongs to the second number. */
function belongsToNext(text: string, { value, end }: Found, mark: string): boolean {
  const next = digitsAfter(text, end + mark.length);
  if (!next || next.startsWith(". ") || /\p{Ll}{4}/u.test(mark) || !mark.startsWith(" ")) return false;
  if (mark.endsWith("$") || /^\d/.test(next)) return true;
  const after = end + mark.length + next.length;
  return Number.isInteger(value) && value < 32 && !currencyAfter(text, after) && !context.nounAfter(text, after);
}

function classify(text: string, found: Found, free: number): Figure {
  const { start, inWords, asDecimal, value } = found;
  const figure = (kind: Figure["kind"], more?: Partial<Figure>) => ({
    kind,
    start,
    end: found.end,
    value,
    asDecimal,
    ...more,
  });
  const percent = context.percentAfter(text, found.end);
  if (percent) return figure("percent", { value: asDecimal ?? value, end: found.end + percent.length });

  const mark = inWords ? undefined : currencyBefore(text, start);
  const before = mark && start - mark.length >= free ? mark : "";
  const short = (!inWords && shortScaleAfter(text, found.end)) || "";
  const end = found.end + short.length;
  const cents = centsAfter(text, end);
  if (cents && !before) return figure("money", { value: value / 100, end: end + cents.length });

  const isCued = context.priceCueBefore(text, start) !== undefined;
  const isGlued = !before && /[\p{L}#_]/u.test(text[start - 1] ?? "");
  let after = currencyAfter(text, end) ?? (isCued ? weightAfter(text, end) : undefined) ?? "";
  if (after && (belongsToNext(text, { ...found, end }, after) || (isGlued && /\p{L}/u.test(after)))) after = "";
  if (inWords && value === 1 && !isCued && ORDINARY.test(after)) after = "";

  const isOther = context.otherAfter(text, end) !== undefined;
  const counts = context.nounAfter(text, end) !== undefined || context.timesAfter(text, end) !== undefined;
  const isMarked = after || (before && !(isOther && text[end] === ":"));
  const isLarge = value >= SMALLEST_TOTAL || !Number.isInteger(value) || short !== "";
  const isImplied =
    (isCued && (isLarge || !inWords)) ||
    (isLarge && context.totalBefore(text, start)) ||
    /^[1-9]\d+k$/.test(text.slice(start, end));
  if (isMarked || (isImplied && !isOther && !counts && !isGlued)) {
    const scaled = short ? { value: readWords(short, asDecimal ?? value), asDecimal: undefined } : {};
    const slang = /lucas?$/i.test(after) ? { value: value * 1000 } : {};
    return figure("money", { start: start - before.length, end: end + after.length, ...scaled, ...slang });
  }
  if (context.timesBefore(text, start)) return figure("count");
  if (isOther || context.otherBefore(text, start) || context.numbering(text, start)) return figure("other");
  if (counts || (inWords && value < 100)) return figure("count");
  if (context.phoneAfter(text, end) || /^(0\d|\d{10})/.test(text.slice(start, end))) return figure("other");
  return figure("bare", short ? { value: readWords(short, asDecimal ?? value), end } : {});
}

/** One end of a range lends its currency, and its «mil», to the other: «entre 15 y 20 mil pesos», `$10–15`. */
function joinRange(text: string, low: Figure, high: Figure, scale: number): void {
  const link = context.rangeAfter(text, low.end);
  if (!link || low.end + link.length !== high.start) return;
  const isList = / (y|and) /.test(link) && !context.rangeOpener(text, low.start);
  if (high.kind === "percent" && low.kind !== "money") low.kind = "percent";
  if (isList) return;
  if (low.kind === "money") {
    const isAlone = !context.nounAfter(text, high.end) && !context.otherAfter(text, high.end);
    if (high.kind !== "percent" && isAlone && high.value > low.value) high.kind = "money";
  } else if (high.kind === "money" && low.value < high.value && !currencyOpens(text, high)) {
    if (!context.otherBefore(text, low.start) && !/^ [-–—] $/.test(low.value * 10 < high.value / scale ? link : ""))
      low.kind = "money";
  }
  if (low.kind === "money" && high.kind === "money" && low.value < high.value / scale) low.value *= scale;
}

const currencyOpens = (text: string, { start }: Figure) => /^[^\d]{1,5}\d/.test(text.slice(start, start + 6));

const centsLink = ahead(" (?:con|y|and) ");

/** «13 pesos con 50 centavos» is one amount. */
function joinCents(text: string, whole: Figure, part: Figure): boolean {
  const link = whole.kind === "money" && centsLink(text, whole.end);
  if (!link || whole.end + link.length !== part.start || !Number.isInteger(whole.value)) return false;
  const isNamed = part.kind === "money" && part.value < 1 && /[\p{L}]{4}s?$/u.test(text.slice(part.start, part.end));
  const isBare = link === " con " && part.kind !== "money" && part.kind !== "percent" && part.value < 100;
  if (!isNamed && !(isBare && !context.nounAfter(text, part.end))) return false;
  Object.assign(whole, { value: whole.value + (isNamed ? part.value : part.value / 100), end: part.end });
  return true;
}

/** Every number in a plain text, and what it is. An amount that cannot be read has the value NaN. */
export function findFigures(text: string): Figure[] {
  const figures: Figure[] = [];
  for (const found of findNumbers(text)) {
    const previous = figures.at(-1);
    const figure = classify(text, found, previous?.end ?? 0);
    if (previous && joinCents(text, previous, figure)) continue;
    if (previous) joinRange(text, previous, figure, found.scale);
    figures.push(figure);
  }
  return figures;
}

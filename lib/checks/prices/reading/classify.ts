import * as context from "./context";
import { centsAfter, currencyAfter, currencyBefore } from "./currencies";
import { type Currency, currencyOf } from "./currency-codes";
import { DIGITS, type Reading } from "./digits";
import type { Found } from "./find-numbers";
import { readWords, scaleAfter, shortScaleAfter } from "./number-words";
import { ahead, behind, wordIn } from "./patterns";

export type Figure = Reading & {
  /** Nothing says what a `bare` number is: it may be a price in a source, and is not one in a reply. */
  kind: "money" | "percent" | "count" | "bare" | "other";
  start: number;
  end: number;
  scale: number;
  currency?: Currency;
};

const digitsAfter = ahead(` ?(?:${DIGITS})`);
const poundsAfter = ahead(String.raw` ${wordIn("pounds")}(?!\p{L})`);
/** After «un», these are ordinary words: «un peso de 5 kg». */
const ORDINARY = new RegExp(wordIn("ordinaryNames"), "i");
/** With a capital, these are people and places: «a las 5 Lucas te atiende». */
const PROPER = new RegExp(`^ ${wordIn("properNames")}$`);
const THOUSANDS = new RegExp(`${wordIn("thousands")}$`, "i");
const SMALLEST_TOTAL = 20;

/** In «Plan 2 USD 50» and "2 $50 vouchers" the currency belongs to the second number. */
function belongsToNext(text: string, value: number, end: number, mark: string): boolean {
  const stop = end + mark.length;
  const gap = text[stop] === "." && /^ (?:S\/|B\/|Bs|Gs)$/.test(mark) ? 1 : 0;
  const next = digitsAfter(text, stop + gap);
  if (!next || /\p{Ll}{4}/u.test(mark) || !mark.startsWith(" ")) return false;
  if (!next.startsWith(" ")) return true;
  const after = stop + gap + next.length;
  if (currencyAfter(text, after) && !digitsAfter(text, after + (currencyAfter(text, after)?.length ?? 0))) return false;
  return /[$/]$/.test(mark) || (Number.isInteger(value) && value < 32 && !context.nounAfter(text, after));
}

const counts = (text: string, end: number) => Boolean(context.nounAfter(text, end) ?? context.timesAfter(text, end));

const upTo = ahead(String.raw`(?:[-–]| ${wordIn("to", "or")} )\d{1,3}(?![.,]?\d)`);

/** The far end of a range says what both ends are: «de 2 a 3 veces». */
export function opensOtherRange(text: string, value: number, end: number): boolean {
  const rest = upTo(text, end);
  if (!rest || value >= Number(rest.replace(/\D/g, ""))) return false;
  const stop = end + rest.length;
  if (currencyAfter(text, stop) || scaleAfter(text, stop) || shortScaleAfter(text, stop)) return false;
  return Boolean(context.percentAfter(text, stop) ?? context.nounAfter(text, stop));
}

/** With no currency, a number is money if the words before it say so and those after it do not say otherwise. */
function isImplied(text: string, { start, inWords, value }: Found, end: number, isCued: boolean): boolean {
  const isLarge = value >= SMALLEST_TOTAL || !Number.isInteger(value) || /[km]/i.test(text[end - 1] ?? "");
  const isSaid = isCued ? isLarge || !inWords : isLarge && context.totalBefore(text, start);
  const isThousands = text[end - 1] === "k" && value > 10;
  if (Number.isNaN(value) || !(isSaid || isThousands || context.taxAfter(text, end))) return false;
  const isOther = context.otherAfter(text, end) ?? context.lookalike(text, start);
  return !isOther && !counts(text, end) && !opensOtherRange(text, value, end);
}

const wordBefore = behind(String.raw`(?<![A-Z\d])[A-Z\d]{0,24}`, "");
const wordAfter = ahead(String.raw`[A-Z\d]{0,24}(?![\p{L}\d])`, "");
const CODE_CUE = new RegExp(String.raw`${wordIn("codeCues")}[:#\s]*$`, "i");
const AMOUNT_IN_CAPITALS = /^(?:[A-Z]{1,3}\d+[KM]?|\d+[A-Z]{1,3})$/;

/** A booking code can begin or end like an amount: `Q98N8G` is not 98 quetzales. */
function isInCode(text: string, { start, end }: Found): boolean {
  const [head = "", tail = ""] = [wordBefore(text, start), wordAfter(text, end)];
  if (!head && !tail) return false;
  const isNamed = CODE_CUE.test(text.slice(Math.max(0, start - head.length - 24), start - head.length));
  return isNamed || !AMOUNT_IN_CAPITALS.test(`${head}0${tail}`);
}

/** `free` is where the previous figure ended: a currency that it took is not this one's. */
function asMoney(text: string, found: Found, free: number): Figure | undefined {
  if (isInCode(text, found)) return undefined;
  const { start, inWords, value, asDecimal, scale } = found;
  const mark = inWords ? undefined : currencyBefore(text, start);
  const before = mark && start - mark.length >= free && !context.clockAfter(text, found.end) ? mark : "";
  const short = (!inWords && shortScaleAfter(text, found.end)) || "";
  const end = found.end + short.length;

  const cents = !before && centsAfter(text, end);
  if (cents) return { kind: "money", start, end: end + cents.length, value: value / 100, scale };

  const isCued = !before && context.priceCueBefore(text, start) !== undefined;
  const isInId = !before && /[\p{L}#_]/u.test(text[start - 1] ?? "");
  let after = currencyAfter(text, end) ?? (isCued ? poundsAfter(text, end) : undefined) ?? "";
  if (after && !before && belongsToNext(text, value, end, after)) after = "";
  if (after && before && digitsAfter(text, end + after.length) && !/\p{L}{3}/u.test(after)) after = "";
  if ((isInId && /\p{L}/u.test(after)) || (inWords && value === 1 && !isCued && ORDINARY.test(after))) after = "";
  if (!isCued && PROPER.test(after)) after = "";
  if (!before && !after && (isInId || !isImplied(text, found, end, isCued))) return undefined;

  // What follows can say which pesos or dollars they are.
  const currency =
    before || after
      ? currencyOf(
          before + text.slice(end, end + after.length),
          text.slice(end + after.length, end + after.length + 18),
        )
      : undefined;
  const money = { kind: "money", start: start - before.length, end: end + after.length, currency } as const;
  const factor = short ? readWords(short) : THOUSANDS.test(after) ? 1000 : 1;
  if (factor === 1) return { ...money, value, asDecimal, scale };
  return { ...money, value: Math.round((asDecimal ?? value) * factor), scale: factor };
}

function otherKind(text: string, { start, end, value, inWords }: Found): Figure["kind"] {
  if (context.timesBefore(text, start)) return "count";
  if (context.otherAfter(text, end) || context.otherBefore(text, start) || context.numbering(text, start))
    return "other";
  if (counts(text, end) || (inWords && value < 100)) return "count";
  return context.phoneAfter(text, end) || /^(0\d|\d{10})/.test(text.slice(start, end)) ? "other" : "bare";
}

export function classify(text: string, found: Found, free: number): Figure {
  const { start, end, value, asDecimal, scale } = found;
  const percent = context.percentAfter(text, end);
  if (percent) return { kind: "percent", start, end: end + percent.length, value: asDecimal ?? value, scale };
  return asMoney(text, found, free) ?? { kind: otherKind(text, found), start, end, value, asDecimal, scale };
}

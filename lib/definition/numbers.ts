import type { Language } from "@/lib/language/languages";

export type Place = { language: Language; country?: string };

/** One language writes numbers both ways: 12.999,50 in Spain and 12,999.50 in Mexico. */
export const numberLocale = ({ language, country }: Place): string => (country ? `${language}-${country}` : language);

/** Digits that a number cannot hold as they were written: a postcode's leading zero, or a very long id. */
export const isCode = (text: string): boolean =>
  /^0\d+$/.test(text) || (/^\d+$/.test(text) && !Number.isSafeInteger(Number(text)));

/** Reads digits with either decimal mark and either thousands mark. */
export function readNumber(digits: string, place: Place): number | undefined {
  const [, whole = "", mark = "", fraction = ""] = /^(.*?)(?:([.,])(\d+))?$/.exec(digits) ?? [];
  // In `1.234` or `1,234` only local custom can tell a thousand from a fraction.
  const groupsThousands = /^-?[1-9]\d{0,2}$/.test(whole)
    ? !(0.5).toLocaleString(numberLocale(place)).includes(mark)
    : whole.includes(mark);
  const isGroup = fraction.length === 3 && groupsThousands;
  const integer = isGroup ? whole + mark + fraction : whole;
  if (!/\d/.test(digits) || !/^-?(\d*|\d{1,3}([.,]\d{3})+)$/.test(integer)) return undefined;
  const number = Number(`${integer.replace(/[.,]/g, "")}.${isGroup ? 0 : fraction || 0}`);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

const CURRENCY = /(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}|S\/\.?)/u.source;
const AMOUNT = new RegExp(`^(-?)(?:${CURRENCY} ?)?(-?[\\d.,]+)(?: ?${CURRENCY})?$`, "u");

/** A number, or an amount as a tool may write it: `1250.5`, `1,250.00`, `1.250,00 €`. Undefined when in any doubt. */
export function readAmount(value: unknown, place: Place): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  if (typeof value !== "string" || value.length > 60) return undefined;
  const text = value
    .trim()
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "")
    .replace(/\s/g, " ");
  const [, sign = "", digits = ""] = AMOUNT.exec(text) ?? [];
  const amount = readNumber(sign + digits, place);
  if (amount === undefined || !/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) return amount;
  // A program's bare `1.250` is a fraction, but where people write thousands that way it may be either.
  if (text === sign + digits && digits.includes("."))
    return place.country && amount !== Number(text) ? undefined : Number(text);
  // A price does not have three decimals, so an amount that reads that way was written for another country.
  return Math.abs(amount) >= 1000 ? amount : undefined;
}

import type { Language } from "@/lib/protocol/language";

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

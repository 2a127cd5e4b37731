import { isCode, readNumber } from "@/lib/definition/numbers";
import type { Locale } from "@/lib/definition/template/filters";
import { plainText } from "@/lib/language/text";
import { anyWord } from "@/lib/language/words";
import { type Found, onlyMatch } from "./found";

// A fraction may lack its zero, as in `$.99`. The dot of `no.99` or `S/.99` belongs to the abbreviation.
const NUMBER = /(?<![\p{L}\d.,/])-?(?:\d+(?:[.,]\d+)*|[.,]\d+)|\d+(?:[.,]\d+)*/gu;

/** With one of these, the digits are not the number that is meant: «15 mil», "99 cents", "more than 5". */
const CHANGES_THE_NUMBER = new RegExp(String.raw`\d\s*k\b|¢|\b${anyWord("changesNumber")}\b`);

export function findNumber(written: string, locale: Locale): Found {
  if (CHANGES_THE_NUMBER.test(plainText(written))) return undefined;
  const text = written.replace(/[-−]\p{Sc}?/gu, "-");
  return onlyMatch(text, NUMBER, (digits) => (isCode(digits) ? digits : readNumber(digits, locale)));
}

/** A model's JSON number has lost the zeros of `08015`, so the customer's own digits take its place. */
export function numberAsWritten(given: unknown, text: string): unknown {
  const runs = text.match(/(?<!\d[.,/:-]?)\d+(?![.,/:-]?\d)/g) ?? [];
  const same = runs.filter((digits) => Number(digits) === Number(given));
  return same.length > 0 && same.every(isCode) ? same[0] : given;
}

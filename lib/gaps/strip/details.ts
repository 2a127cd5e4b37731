import { MASK } from "@/lib/engine/mask";
import { plain } from "@/lib/engine/procedures/reading/found";
import { REMOVED } from "@/lib/gaps/views";
import { anyGapWord } from "@/lib/language/words";
import { escaped, findIn, whole } from "./find-in";

const PRICE_BEFORE = String.raw`(?<!(?:\p{Sc}|s/|usd|eur|mxn|cop|clp|ars|\b${anyGapWord("costs")}:?) ?)`;
const PRICE_AFTER = String.raw`(?!(?:[.,]\d\d)? ?(?:\p{Sc}|%|(?:usd|eur|mxn|cop|clp|ars|pesos|euros|soles|reais|dolares|dollars|km)\b))`;
const number = (digits: string) => String.raw`(?<![\w+]|\d[.,])${PRICE_BEFORE}${digits}(?!\w|[.,:]\d)${PRICE_AFTER}`;

const FLAT = String.raw`(?:,? (?:${anyGapWord("flat")}\.? ?\d\w{0,3}|\d{1,2}[º°ª] ?[a-z]?(?![a-z])))*`;
const HOUSE = String.raw`\d{1,5}[a-z]?(?: ?(?:#|no\.?) ?\d{1,3}[a-z]? ?- ?\d{1,3})?(?![\d:])`;

/** Each is read without case or accents, and every repetition is bounded. */
const PATTERNS = [
  // An email address, a handle, and a link that carries a token or an id.
  String.raw`[\w.+-]{0,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}`,
  String.raw`https?://\S{0,200}(?:[?=]|\d{5}|[\da-f]{12})\S{0,300}(?<![.,;!?)])`,
  String.raw`\b${anyGapWord("streetBefore")}\.? (?:[a-z.]{1,20},? ){0,5}(?:n[oº°]\.? ?|# ?)?${HOUSE}${FLAT}`,
  String.raw`\b\d{1,5}[a-z]? (?:[a-z]{2,20} ){1,3}${anyGapWord("streetAfter")}\b${FLAT}`,
  // A bank account, and a British postcode.
  String.raw`\b[a-z]{2}\d{2}(?: ?\d{4}){3,7}(?: ?\d{1,3})?\b`,
  String.raw`\b[a-z]{1,2}\d[a-z\d]? \d[a-z]{2}\b`,
  String.raw`(?<=\b${anyGapWord("reference")}(?:[ :.]{1,2}(?:${anyGapWord("numberSign")}|n[º°])){0,2}[ :.]{1,2})#?[a-z-]{0,6}\d[\w-]{2,30}(?:[.-]\d{1,4}){0,3}(?!\w)${PRICE_AFTER}`,
  String.raw`#[a-z-]{0,6}\d[\w-]{2,30}`,
  // A phone, card or document number, however it is spaced; a full date; a code; a long number alone.
  number(String.raw`[+(]{0,2}\d(?:[ .()/-]{0,2}\d){6,24}(?:-?[a-z])?`),
  number(String.raw`\d{1,2}/\d{1,2}/\d{2}`),
  String.raw`\b(?:[a-z]{1,5}-?\d{4,20}[a-z\d]{0,10}|(?:[a-z]{1,4}\d{1,4}){3,8}[a-z]{0,4})\b`,
  number(String.raw`\d{5,6}`),
].map((source) => new RegExp(source, "gu"));

/** Opening hours and spans of years have as many digits as a phone. */
const HARMLESS = /^(?:\d{1,2}[.:]\d\d ?- ?\d{1,2}[.:]\d\d|20\d\d ?[-/] ?20\d\d)$/;

const MAYBE_STREET = new RegExp(String.raw`^${anyGapWord("streetMaybe")}\b|\b${anyGapWord("streetMaybe")}$`);

const isHarmless = (detail: string) =>
  HARMLESS.test(detail) || (MAYBE_STREET.test(plain(detail)) && !/ \p{Lu}/u.test(detail));

/** The pieces of a text that look personal, or that are among the `values` that the customer gave. */
export function detailsIn(text: string, values: string[] = []): string[] {
  const given = values.map((value) => new RegExp(whole(escaped(value)), "gu"));
  const find = (pattern: RegExp) => findIn(text, pattern).map((match) => match.text);
  return [...new Set([...PATTERNS.flatMap(find).filter((detail) => !isHarmless(detail)), ...given.flatMap(find)])];
}

const PHONE_DIGITS = 8;

/** Whether the business's own texts hold a detail. A phone counts however it is spaced, and with or without its prefix. */
function isPublished(detail: string, published: string): boolean {
  if (/\p{L}/u.test(detail)) return ` ${plain(published)} `.includes(` ${plain(detail)} `);
  const ending = (written: string) => written.replace(/\D/g, "").slice(-PHONE_DIGITS);
  return (published.match(/\d(?:[ .()/-]{0,2}\d)*/g) ?? []).some((own) => ending(own) === ending(detail));
}

/** `published` is what the business says of itself. Its own details stay, even where a shorter piece of one looks personal. */
export function withoutDetails(text: string, values: string[], published: string): string {
  const details = detailsIn(text, values).sort((a, b) => b.length - a.length);
  if (details.length === 0) return text.replaceAll(MASK, REMOVED);
  const any = new RegExp(details.map((detail) => whole(escaped(detail))).join("|"), "gu");
  return findIn(text, any)
    .filter((match) => !isPublished(match.text, published))
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + REMOVED + rest.slice(end), text)
    .replaceAll(MASK, REMOVED);
}

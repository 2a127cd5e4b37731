import { plainText, wordsOf } from "@/lib/language/text";
import { anyWord } from "@/lib/language/words";

/** A value found in a text, and whether the text holds nothing else. */
export type Found = { value: unknown; alone: boolean } | undefined;

export const plain = (text: string) => wordsOf(text).join(" ");

const NEGATION = new RegExp(String.raw`\b${anyWord("negation")}\b`);
const NO_NEGATION = new RegExp(String.raw`^\s*${anyWord("not")}\s*[,.!]|\bno\.`, "g");

/** Whether the words around a value may turn it down. An opening «No, …» and the "no." of a number do not. */
export const isNegated = (around: string) =>
  NEGATION.test(plain(plainText(around.replace(/\bn\.?º/gi, " ")).replace(NO_NEGATION, " ")));

/** The value of a pattern's only match, unless the rest of the text negates it. */
export function onlyMatch(text: string, pattern: RegExp, read: (match: string) => unknown): Found {
  const [match, ...others] = text.match(pattern) ?? [];
  if (match === undefined || others.length > 0 || isNegated(text.replace(match, " "))) return undefined;
  const value = read(match);
  return value === undefined ? undefined : { value, alone: plain(match) === plain(text) };
}

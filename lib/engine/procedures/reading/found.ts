import { wordsOf } from "@/lib/definition/words";

/** A value found in a text, and whether the text holds nothing else. */
export type Found = { value: unknown; alone: boolean } | undefined;

export const plain = (text: string) => wordsOf(text).join(" ");

// Once punctuation is gone, "isn't" is "isn t".
const NEGATION =
  /\b(no|ni|nunca|tampoco|sin|menos|excepto|salvo|en (vez|lugar) de|not|never|neither|nor|without|except|but|instead of|(other|rather) than|cannot|(ca|do|does|did|is|was|wo)nt|\w+n t)\b/;

/** Whether the words around a value may turn it down. An opening «No, …» and the "no." of a number do not. */
export const isNegated = (around: string) =>
  NEGATION.test(plain(around.replace(/^\s*no\s*[,.!]|\bno\.|\bn\.?º/gi, " ")));

/** The value of a pattern's only match, unless the rest of the text negates it. */
export function onlyMatch(text: string, pattern: RegExp, read: (match: string) => unknown): Found {
  const [match, ...others] = text.match(pattern) ?? [];
  if (match === undefined || others.length > 0 || isNegated(text.replace(match, " "))) return undefined;
  const value = read(match);
  return value === undefined ? undefined : { value, alone: plain(match) === plain(text) };
}

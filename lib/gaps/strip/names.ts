import { REMOVED } from "@/lib/gaps/views";
import { plainText } from "@/lib/language/text";
import { anyGapWord, anyWord } from "@/lib/language/words";
import { hasSubject } from "@/lib/traces/unanswered";
import { findIn, whole } from "./find-in";

const cue = (source: string) => new RegExp(whole(source), "gu");
const [HELLO, NAMES, MAY_NAME] = [cue(anyGapWord("hello")), cue(anyGapWord("names")), cue(anyGapWord("mayName"))];
const TITLE = cue(String.raw`${anyGapWord("title")}\.?`);
const AGREES = cue(`(?:${anyWord("yes")}|${anyWord("agrees")})`);

const CAPITALISED = String.raw`\p{Lu}\p{Ll}+(?:[ -]\p{Lu}\p{Ll}+){0,3}`;
/** Each cue, with the name that may follow it. Someone who is spoken to is followed by a pause. */
const AFTER: [RegExp, RegExp][] = [
  [NAMES, /^ (\p{L}+(?: \p{L}+){0,2}(?=[,.!\n]|$)|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*|\p{L}+)/u],
  [MAY_NAME, new RegExp(`^ (${CAPITALISED})`, "u")],
  [TITLE, new RegExp(`^ (${CAPITALISED})`, "u")],
  [HELLO, new RegExp(String.raw`^,? (${CAPITALISED})(?=[,.!:\n]|$)`, "u")],
  // Not the start of a list, as in «Sí, Visa, Mastercard y Amex».
  [AGREES, new RegExp(String.raw`^, (${CAPITALISED})(?=, \p{Ll})`, "u")],
];

/** The names that a text gives away by how it greets, introduces or addresses someone. */
export const namesIn = (text: string): string[] =>
  AFTER.flatMap(([before, name]) => findIn(text, before).flatMap(({ end }) => name.exec(text.slice(end))?.[1] ?? []));

/** Stands for a name until the clause around it has been judged. */
export const NAME = "\ue000";

const LEADS_TO_NAME = new RegExp(
  `(?:${[anyGapWord("hello"), anyGapWord("names"), anyGapWord("title")].join("|")})[,.]? $|${NAME} $`,
  "u",
);

/** Puts `NAME` in each name's place. In lower case, «rosa» and "will" are names only where a name is expected. */
export function markNames(text: string, names: string[]): string {
  const words = new Set(names.flatMap((name) => plainText(name).match(/\p{L}{2,}/gu) ?? []).filter(hasSubject));
  let marked = "";
  for (const piece of text.split(/(\p{L}+)/u)) {
    const word = plainText(piece);
    const isExpected = () => LEADS_TO_NAME.test(plainText(marked.slice(-30)));
    const isName = words.has(word) && (/^\p{Lu}/u.test(piece) || isExpected());
    marked += isName ? NAME : piece;
  }
  const titles = findIn(marked, TITLE).filter(({ end }) => marked.startsWith(` ${NAME}`, end));
  return titles
    .reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end + 1), marked)
    .replace(new RegExp(`${NAME}(?:[ -]${NAME})+`, "g"), NAME);
}

export const hideNames = (marked: string): string => marked.replaceAll(NAME, REMOVED);

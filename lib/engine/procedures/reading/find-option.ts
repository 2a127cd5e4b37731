import { languages, packs } from "@/lib/language/languages";
import { plainText, wordsOf } from "@/lib/language/text";
import { anyWord, wordSet } from "@/lib/language/words";
import type { Option } from "@/lib/protocol/parts";
import { type Found, plain } from "./found";

const LINKS = wordSet("articles");
const OPENERS = new Set([...LINKS, ...wordSet("openers")]);
const CLOSERS = wordSet("closers");
const KINDS = wordSet("kinds");
const OPPOSITES = wordSet("opposites");
const LAST = new RegExp(`^${anyWord("last")}$`);
const PLACE = new RegExp(String.raw`^(${anyWord("option")} )?(\w+)(?: ${anyWord("option")})?$`);

const ordinalOf = (word: string) =>
  Math.max(...languages.map((language) => packs[language].words.ordinals.findIndex((name) => word.match(`^${name}$`))));

/** The words that name the choice, without those that only frame it. */
export function namingWords(text: string): string[] {
  const words = wordsOf(text);
  const from = words.findIndex((word) => !OPENERS.has(word));
  return from === -1 ? [] : words.slice(from, words.findLastIndex((word) => !CLOSERS.has(word)) + 1);
}

/** The options that the first fitting test finds. More than one means that the words are ambiguous. */
const firstFitting = (options: Option[], tests: ((option: Option) => boolean)[]) =>
  tests.map((test) => options.filter(test)).find((fitting) => fitting.length > 0) ?? [];

const only = ([option, ...others]: Option[], alone: boolean): Found =>
  option && others.length === 0 ? { value: option.value, alone } : undefined;

/** The options that «2» or "the second one" can mean: the one in that place, and any whose label has the word. */
function atPlace(text: string, options: Option[]): Option[] {
  if (/[-\p{Sc}%]/u.test(text)) return [];
  const [, explicit, word = ""] = PLACE.exec(namingWords(text).join(" ")) ?? [];
  const place = /^\d+$/.test(word) ? Number(word) - 1 : LAST.test(word) ? options.length - 1 : ordinalOf(word);
  const placed = options[place];
  if (!placed) return [];
  const labelled = options.filter(({ label }) => plain(label) === word);
  if (labelled.length > 0) return labelled;
  // If every label has the word, as with days of one month, it cannot pick a label and must mean the position.
  const rivals = options.filter(({ label }) => wordsOf(label).includes(word));
  return explicit || rivals.length === options.length ? [placed] : [...new Set([placed, ...rivals])];
}

/** Every word must be the option's own, so a negation, a second option or an unknown adjective picks nothing. */
function describedBy(said: string[], options: Option[]): Option[] {
  const hasAll = (text: string) => said.every((word) => LINKS.has(word) || wordsOf(text).includes(word));
  const named = options.filter(({ label }) => namingWords(label).join(" ") === said.join(" "));
  if (named.length > 0 || said.every((word) => KINDS.has(word) || LINKS.has(word))) return named;
  const fitting = options.filter(({ label, value, description = "" }) => hasAll(`${label} ${value} ${description}`));
  const isMeant = ({ label, value }: Option) =>
    hasAll(`${label} ${value}`) && wordsOf(label).every((word) => !OPPOSITES.has(word) || said.includes(word));
  return fitting.every(isMeant) ? fitting : [];
}

/**
 * The one option that a text names beyond doubt. With `isListed` the customer is looking at a numbered list of
 * labels, so their «2» is the second one even if another's value is 2.
 */
export function findOption(text: string, options: Option[] = [], isListed = false): Found {
  const words = plain(text);
  const isQuestion = /[?¿]/.test(text);
  const placed = isQuestion ? [] : atPlace(text, options);
  if (isListed && placed.length > 0) return only(placed, true);

  const exact = firstFitting(options, [
    ({ value }) => value === text,
    ({ label }) => plainText(label).trim() === plainText(text).trim(),
    ({ label }) => !isQuestion && words !== "" && plain(label) === words,
    ({ value }) => !isQuestion && words !== "" && plain(value) === words,
  ]);
  if (exact.length > 0) return only(exact, true);
  const said = namingWords(text);
  return isQuestion || placed.length > 1 || said.length === 0 ? undefined : only(describedBy(said, options), false);
}

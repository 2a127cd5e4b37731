import { plainText, wordsOf } from "@/lib/definition/words";
import type { Option } from "@/lib/protocol/parts";
import { type Found, plain } from "./found";

const setOf = (words: string) => new Set(words.split(/\s+/));

const ARTICLES = "el la los las lo un una de del en the of in";
const LINKS = setOf(ARTICLES);
/** What people put before and after a choice: «quiero la de…», "…one, please". */
const OPENERS = setOf(`${ARTICLES} a al con por para mi me es si vale pues mejor quiero quisiera prefiero elijo escojo
  quedo gustaria dame pagar usar que an my it its is s i d ll m let us yes ok please want would like prefer choose pick
  take have use pay go for with by to on one that`);
const CLOSERS = setOf("por favor porfa muchas gracias one please thanks thank you");
/** These name the kind of thing on offer: "my card" does not mean the gift card because only its label says "card". */
const KINDS = setOf("tarjeta pedido orden cuenta plan opcion numero card order account option number");
/** An option that has one of these is the opposite of its other words: «con gluten» is not «Sin gluten». */
const OPPOSITES = setOf("no sin not non without free t");

const ORDINALS = ["first|primer[oa]?", "second|segund[oa]", "third|tercer[oa]?", "fourth|cuart[oa]", "fifth|quint[oa]"];

/** The words that name the choice, without those that only frame it. */
function namingWords(text: string): string[] {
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
  const [, explicit, word = ""] =
    /^(opcion |numero |option |number )?(\w+)(?: opcion| option)?$/.exec(namingWords(text).join(" ")) ?? [];
  const place = /^\d+$/.test(word) ? Number(word) - 1 : ORDINALS.findIndex((names) => word.match(`^(${names})$`));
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

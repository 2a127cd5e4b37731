// The words by which a reply and a source name the same thing.

import { languages, packs } from "@/lib/language/languages";
import { listed } from "@/lib/language/text";
import { fillerWords } from "@/lib/language/words";
import { listOf } from "./patterns";

const foldLetter = (letter: string) => (letter === "’" ? "'" : (letter.normalize("NFD")[0] ?? letter));

/** In lower case and without accents, with every character still at its position. */
export const fold = (text: string): string => text.replace(/[À-ſ’]/g, foldLetter).toLowerCase();

/** Words that appear around any price and do not name a product. */
const GENERIC = new Set([...fillerWords, ...listed(listOf("generic"))]);

/** Without its plural and gender. A short word keeps its vowel, or «mesa» would be «mes». */
const stem = (word: string) => word.replace(/(?<=...)s$/, "").replace(/(?<=...)e$|(?<=....)[ao]$/, "");

const stemsOf = (words: string) => listed(words).map(stem);
/** What businesses and replies call by several names, or in another language, by the first of them. */
const synonyms = new Map<string, string>();
const firstNames = new Map<string, string>();
for (const [thing, names] of languages.flatMap((language) => Object.entries(packs[language].prices.synonyms))) {
  for (const name of stemsOf(names)) {
    if (!firstNames.has(thing)) firstNames.set(thing, name);
    synonyms.set(name, firstNames.get(thing) ?? name);
  }
}

/** Whether the term is in the list of synonyms. If so, a source that lacks it is not just using another word for it. */
export const hasSynonyms = (term: string): boolean => synonyms.has(term);

const charges = new Set(stemsOf(listOf("chargeTerms")));

/** Money that goes with a product and is not its price. */
export const isCharge = (term: string): boolean => charges.has(term);

const units = new Set(stemsOf(listOf("units")));
const minor = new Set(stemsOf(listOf("units", "minorTerms")));

const variants = new Set(stemsOf(listOf("variants")));

/** A size or an audience, which a list may give without repeating the name: «Pizza chica $90, grande $140». */
export const isVariant = (term: string): boolean => variants.has(term);

export const isNumeral = (term: string): boolean => term.charCodeAt(0) <= 57;
export const isUnit = (term = ""): boolean => units.has(term);

/** A term such as a number or a letter, which can tell two things apart but does not name one alone. */
export const isMinor = (term: string): boolean => isNumeral(term) || term.length === 1 || minor.has(term);

/** A product's code, such as `P-123`, is one word, and `5mm` is two. */
const WORD = /[a-z]{1,4}-\d[a-z\d]*|[a-z][a-z\d]*|\d+(?:[.,/]\d+)*|[\u0370-\u1fff\u3040-\ud7ff]+/g;

export const wordsIn = (folded: string): string[] => folded.match(WORD) ?? [];

export const isCode = (term: string): boolean => /^(?!x\d)[a-z]+\d/.test(term);

/** Undefined for a word that names nothing. */
export function termOf(word: string): string | undefined {
  if (GENERIC.has(word)) return undefined;
  if (/\d/.test(word)) return word.replace("-", "").replace(",", ".");
  const stemmed = stem(word);
  return synonyms.get(stemmed) ?? stemmed;
}

const MAX_TERMS = 40;

export function termsOf(text: string): string[] {
  const terms = new Set<string>();
  for (const word of wordsIn(fold(text.slice(0, 600)))) {
    const term = termOf(word);
    if (term && terms.size < MAX_TERMS) terms.add(term);
  }
  return [...terms];
}

export const namesSomething = (text: string): boolean => !termsOf(text).every(isMinor);

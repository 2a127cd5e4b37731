import { LRUCache } from "lru-cache";
import { languages, packs } from "./languages";
import type { GapWords, Pack, Words } from "./pack";
import { either, listed } from "./text";

/** One list from every pack, joined. Customers and documents mix languages, so most lists are read in all at once. */
export const inEvery = (list: (pack: Pack) => string): string =>
  languages.map((language) => list(packs[language])).join("\n");

type List = { [Name in keyof Words]: Words[Name] extends string ? Name : never }[keyof Words];

export const wordSet = (name: List): ReadonlySet<string> => new Set(listed(inEvery(({ words }) => words[name])));

/** The source of a pattern that matches any entry of a list, in any language. */
export const anyWord = (name: List): string => either(inEvery(({ words }) => words[name]));

export const anyGapWord = (name: keyof GapWords): string => either(inEvery(({ gaps }) => gaps[name]));

/** Finds any entry of a list, as whole words. */
export const anywhere = (name: List): RegExp => new RegExp(String.raw`\b${anyWord(name)}\b`);

/** Words that say little about what a text is about. */
export const fillerWords = wordSet("filler");

const SHORTEST_STEM = 3;
const LONGEST_WORD = 40;

// Stemming is most of the work of indexing, and texts use the same words over and over.
const stemmed = new LRUCache<string, string[]>({
  maxSize: 500_000,
  sizeCalculation: (_, word) => word.length + 1,
  memoMethod(word) {
    const stems = languages.map((language) => packs[language].stem(word));
    return [...new Set(stems.map((stem) => (stem.length < SHORTEST_STEM ? word : stem)))];
  },
});

/** A word's stem in each language, since documents mix them. Two words are forms of one if they share any. */
export const stemsOf = (word: string): string[] => stemmed.memo(word.slice(0, LONGEST_WORD));

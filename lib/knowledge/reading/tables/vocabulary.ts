// A CSV does not say whether its first row is a header, so its words have to.

import { LRUCache } from "lru-cache";
import type { TableWords } from "@/lib/language/pack";
import { either, listed, plainText, wordsOf } from "@/lib/language/text";
import { fillerWords, inEvery } from "@/lib/language/words";

/**
 * Caches a test of a cell's text. Each cell is tested again for every neighbour, which is most of the work in a long
 * list.
 */
export function remembered<Answer extends string | boolean>(judge: (text: string) => Answer): (text: string) => Answer {
  const answers = new LRUCache<string, Answer>({ max: 2000, memoMethod: judge });
  return (text) => answers.memo(text);
}

const listOf = (name: keyof TableWords) => inEvery(({ tables }) => tables[name]);
const setOf = (...names: (keyof TableWords)[]) => new Set(names.map(listOf).flatMap(listed));
const patternOf = (name: keyof TableWords) => either(listOf(name));

const quantities = setOf("quantities");
const prices = setOf("prices");
const columnWords = setOf("quantities", "prices", "columns");
const servings = setOf("quantities", "servings");
const titleWords = setOf("titles");

const isIn = (words: Set<string>) => (word: string) =>
  [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")].some((form) => words.has(form));

/** Without a unit in brackets or the words that only join others. `unitPrice` is two words. */
const keyWords = (text: string) =>
  wordsOf(text.replace(/\([^()]*\)/g, "").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).filter(
    (word) => !fillerWords.has(word) || columnWords.has(word),
  );

function isMadeOf(words: Set<string>, text: string): boolean {
  const own = text.length < 60 ? keyWords(text) : [];
  return own.length > 0 && own.every(isIn(words));
}

/** «Días de entrega». */
export const isColumnName = remembered((text) => isMadeOf(columnWords, text));
/** «Precio socios». */
export const hasColumnWord = remembered((text) => keyWords(text).some(isIn(columnWords)));
export const namesQuantity = (text: string) => isMadeOf(quantities, text);
/** «Media ración» or «12 oz». */
export const namesServing = (text: string) => isMadeOf(servings, text.replace(/^[\d/.,]+/, ""));
export const namesPrice = (text: string) => isMadeOf(prices, text);
/** «Lista de precios», which tells no table from another. */
export const isGenericTitle = (text: string) => isMadeOf(titleWords, text);

const STANDS_FOR_VALUE = new RegExp(
  String.raw`^(?:${patternOf("wholeValues")}|x|n/?[ad]|[^\p{L}\p{N}#%\p{Sc}]+)$|\b${patternOf("values")}\b|^${patternOf("openingValues")}\b`,
  "u",
);

/** «Gratis», «Sí» or a tick: a value, though it has no figure. */
export const standsForValue = (text: string) => STANDS_FOR_VALUE.test(plainText(text));

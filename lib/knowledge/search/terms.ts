import { wordsOf } from "@/lib/language/text";
import { fillerWords, stemsOf } from "@/lib/language/words";

/** Raise it when a word gets other terms than before, and documents are indexed again as they are searched. */
export const TERMS_VERSION = 2;

const ROOT_LETTERS = 5;
const MAX_WORD = 40;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu;

/** The first letters find a word's family; the whole stem ranks «blanqueamiento» above «blanquear». */
function termsOfWord(word: string): string[] {
  if (/\d/.test(word)) return [word.slice(0, MAX_WORD)];
  return [...new Set(stemsOf(word).flatMap((stem) => [[...stem].slice(0, ROOT_LETTERS).join(""), stem]))];
}

/** Chinese and Japanese put no spaces between words, so every two characters count as one. */
function withPairs(word: string): string[] {
  const runs = word.match(UNSPACED);
  if (!runs) return [word];
  const pairs = runs.flatMap((run) => [...run].map((letter, at, all) => letter + (all[at + 1] ?? "")));
  return [...pairs, ...word.split(UNSPACED).filter(Boolean)];
}

/** Each word's terms. A lone letter is filler in prose, but in a table it is a size or a plan. */
export function termsOf(text: string, { keepLetters = false } = {}): string[][] {
  return wordsOf(text)
    .flatMap(withPairs)
    .filter((word) => !fillerWords.has(word) || (keepLetters && word.length === 1))
    .map(termsOfWord);
}

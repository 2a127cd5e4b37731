import { fillerWords, wordsOf } from "@/lib/definition/words";

const ROOT_LETTERS = 5;
const MAX_WORD = 40;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]+/gu;

/** Drops plural, gender and a few English endings. One rule for both languages, since documents mix them. */
function stemOf(word: string): string {
  const cut = (text: string, ending: RegExp, to = "") => {
    const shorter = text.replace(ending, to);
    return shorter.length >= 3 ? shorter : text;
  };
  const singular = cut(cut(word, /ies$/, "y"), /(?<!s)s$/);
  const base = cut(singular, /(?:([bdgmnpt])\1)?(?:ing|ed)$/, "$1");
  // «luz», «luces».
  return cut(base, /[aeo]$/).replace(/z$/, "c");
}

/** The first letters find a word's family; the whole stem ranks «blanqueamiento» above «blanquear». */
function termsOfWord(word: string): string[] {
  if (/\d/.test(word)) return [word.slice(0, MAX_WORD)];
  const letters = [...stemOf(word)];
  const root = letters.slice(0, ROOT_LETTERS).join("");
  return letters.length > ROOT_LETTERS ? [root, letters.slice(0, MAX_WORD).join("")] : [root];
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

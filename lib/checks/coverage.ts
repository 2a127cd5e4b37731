import { wordsOf } from "@/lib/language/text";
import { anyWord, fillerWords, stemsOf } from "@/lib/language/words";

const ASKING_PRICE = new RegExp(`^${anyWord("askingPrice")}$`);
const ROOT_LETTERS = 5;

const rootsOf = (word: string) =>
  ASKING_PRICE.test(word) ? ["price"] : stemsOf(word).map((stem) => stem.slice(0, ROOT_LETTERS));

const meaningful = (text: string) => [...new Set(wordsOf(text))].filter((word) => !fillerWords.has(word)).map(rootsOf);

/** The share of a text's meaningful words that also appear in another. */
export function coverage(text: string, within: string): number {
  const wanted = [...new Map(meaningful(text).map((roots) => [roots[0], roots])).values()];
  const present = new Set(meaningful(within).flat());
  const found = wanted.filter((roots) => roots.some((root) => present.has(root)));
  return wanted.length > 0 ? found.length / wanted.length : 0;
}

import { slipsOf } from "@/lib/language/slips";
import { plainText } from "@/lib/language/text";
import { fillerWords, stemsOf } from "@/lib/language/words";
import type { Corpus } from "./corpus";
import { loadHits } from "./load-hits";
import { loadPostings, rankByWords } from "./rank-by-words";
import { termsOf } from "./terms";

const PASSAGES = 10;

/** The documents' words that are one slip from a plain word. Undefined if they have that word, in any form. */
export async function nearWords(corpus: Corpus, word: string): Promise<string[] | undefined> {
  if ((await loadPostings(corpus, termsOf(word).flat())).size > 0) return undefined;
  const slips = slipsOf(word).filter((slip) => !fillerWords.has(slip));
  const indexed = await loadPostings(corpus, [...new Set(slips.flatMap(stemsOf))]);
  const likely = slips.filter((slip) => stemsOf(slip).some((stem) => indexed.has(stem)));
  // The index has only stems, so the words themselves are taken from the passages.
  const hits = await loadHits(corpus, await rankByWords(corpus, likely.join(" "), PASSAGES));
  const written = new Set(hits.flatMap(({ title, text }) => `${title} ${text}`.toLowerCase().match(/\p{L}+/gu) ?? []));
  const forms = new Set(likely.flatMap((slip) => [slip, `${slip}s`, `${slip}es`, slip.replace(/s$/, "")]));
  return [...written].filter((one) => forms.has(plainText(one)));
}

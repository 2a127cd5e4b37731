import { fillerWords, wordsOf } from "@/lib/definition/words";

// Whoever asks what something costs is looking for a row that says "price".
const askingPrice = /^(cuant[oa]s?|cuestan?|valen?|cobran|costo|coste|precios?|tarifas?|much|costs?|charge|prices?)$/;

const stemOf = (word: string) => (askingPrice.test(word) ? "price" : word.replace(/e?s$/, "").slice(0, 5));

export const stemsOf = (text: string) =>
  new Set(wordsOf(text).flatMap((word) => (fillerWords.has(word) ? [] : [stemOf(word)])));

/** The share of a text's meaningful words that also appear in another. */
export function coverage(text: string, within: string): number {
  const wanted = [...stemsOf(text)];
  const present = stemsOf(within);
  return wanted.length > 0 ? wanted.filter((stem) => present.has(stem)).length / wanted.length : 0;
}

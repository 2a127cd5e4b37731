/** In lower case and without accents: «Cuánto» as "cuanto". */
export const plainText = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

export const wordsOf = (text: string): string[] => plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

// An index entry and a tsvector each have a greatest size, past which the write would fail.
const MAX_WORD_LENGTH = 40;
const MAX_WORDS = 4000;

/** The distinct words by which a text is found, and of which a search is made. */
export function searchWords(text: string): string[] {
  const words = wordsOf(text).map((word) => [...word].slice(0, MAX_WORD_LENGTH).join(""));
  return [...new Set(words)].slice(0, MAX_WORDS);
}

export const listed = (list: string): string[] => list.match(/\S+/g) ?? [];

/** Alternatives separated by white space. In one of them, `_` stands for a space. */
export const either = (list: string): string => `(?:${listed(list).join("|").replaceAll("_", " ")})`;

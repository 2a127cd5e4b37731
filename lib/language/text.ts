/** In lower case and without accents: «Cuánto» as "cuanto". */
export const plainText = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

export const wordsOf = (text: string): string[] => plainText(text).match(/[\p{L}\p{N}]+/gu) ?? [];

export const listed = (list: string): string[] => list.match(/\S+/g) ?? [];

/** Alternatives separated by white space. In one of them, `_` stands for a space. */
export const either = (list: string): string => `(?:${listed(list).join("|").replaceAll("_", " ")})`;

import { remembered } from "./once";
import type { Price, PriceList } from "./price-list";
import { wordIn } from "./reading/patterns";
import { fold, isCode, isMinor, isNumeral, isUnit, termOf, wordsIn } from "./reading/terms";
import type { Source } from "./sources/conversation";

/** A few words of a reply, which may name something that a source lists. */
export type Phrase = {
  words: string[];
  /** The term of each word, if it has one. */
  sequence: (string | undefined)[];
  /** Those that can name a thing. A set of them is a mask, with a bit for each position here. */
  terms: string[];
  /** Also a quantity, and what follows «sin» or "instead of". */
  all: Set<string>;
};

const MAX_TERMS = 30;
const EXCLUDES = new RegExp(`^${wordIn("excludes")}$`);
/** Phrases such as «más IVA». They are ignored in naming, since the price is still the product's and not the tax's. */
const WITH_TAX = new RegExp(wordIn("withTax"), "g");
const ARTICLE = new RegExp(`^${wordIn("articles")}$`);
const OF = new RegExp(`^${wordIn("of")}$`);

export const phraseOf = remembered(2 ** 18, (text): Phrase => {
  const words = wordsIn(
    fold(text)
      .replace(WITH_TAX, " y ")
      .replace(/[,;:()|]\s/g, " y "),
  );
  const sequence = words.map(termOf);
  let isExcluded = false;
  const terms = sequence.flatMap((term, index) => {
    const word = words[index] ?? "";
    if (!term && !ARTICLE.test(word)) isExcluded = false;
    isExcluded ||= EXCLUDES.test(word);
    // The 2 of «2 tornillos» is not that of «tornillo de 2 mm» or «Plan 2».
    const isQuantity =
      term &&
      isNumeral(term) &&
      !sequence[index - 1] &&
      !OF.test(words[index - 1] ?? "") &&
      !isUnit(sequence[index + 1]);
    return term && !isExcluded && !isQuantity ? [term] : [];
  });
  return {
    words,
    sequence,
    terms: [...new Set(terms)].slice(-MAX_TERMS),
    all: new Set(sequence.filter((term) => term !== undefined)),
  };
});

export const maskOf = ({ terms }: Phrase, among: string[]): number =>
  terms.reduce((mask, term, bit) => (among.includes(term) ? mask | (1 << bit) : mask), 0);

export const termsIn = ({ terms }: Phrase, mask: number): string[] => terms.filter((_, bit) => mask & (1 << bit));

export const covers = (mask: number, other: number): boolean => (mask & other) === other;

function bitsIn(mask: number): number {
  let count = 0;
  for (let rest = mask; rest; rest &= rest - 1) count++;
  return count;
}

/**
 * The prices that match the same terms of a phrase. If the phrase gives the whole name of some, only those are kept.
 */
export type Match = { mask: number; isWhole: boolean; count: number; found: { price: Price; source: Source }[] };

const MAX_FOUND = 24;
const MAX_MATCHES = 200;

/**
 * The prices that share a term with the phrase, rarest terms first, skipping those that cannot beat a match already
 * found.
 */
function* candidatesIn({ prices, byName, byTrait }: PriceList, phrase: Phrase, isBeaten: (mask: number) => boolean) {
  const countOf = (term: string) => (byName.get(term)?.length ?? 0) + (byTrait.get(term)?.length ?? 0);
  const terms = phrase.terms.filter(countOf).sort((a, b) => countOf(a) - countOf(b));
  const tried = new Set<number>();
  for (const [index, term] of terms.entries()) {
    if (isBeaten(maskOf(phrase, terms.slice(index)))) return;
    for (const position of (byName.get(term) ?? []).concat(byTrait.get(term) ?? [])) {
      if (!tried.has(position)) yield prices[position] as Price;
      tried.add(position);
    }
  }
}

/** The listed things that best fit a phrase, best first. A match is dropped if another covers its terms and more. */
export function matchesOf(phrase: Phrase, sources: Source[]): Match[] {
  const major = maskOf(
    phrase,
    phrase.terms.filter((term) => !isMinor(term)),
  );
  const codes = maskOf(phrase, phrase.terms.filter(isCode));
  const matches = new Map<number, Match>();
  const isBeaten = (mask: number) => [...matches.keys()].some((other) => other !== mask && covers(other, mask));
  for (const source of major ? sources : []) {
    const { list, origin } = source;
    if (
      origin === "team" ||
      !phrase.terms.some((term) => list.byName.has(term) || (isCode(term) && list.byTrait.has(term)))
    )
      continue;
    for (const price of candidatesIn(list, phrase, isBeaten)) {
      const named = maskOf(phrase, price.name);
      const mask = named | maskOf(phrase, price.traits);
      if (!(named & major) && !(mask & codes)) continue;
      const isWhole = (mask & codes) !== 0 || bitsIn(named) === price.name.length;
      let match = matches.get(mask);
      if (!match && matches.size >= MAX_MATCHES) continue;
      if (!match || (isWhole && !match.isWhole)) {
        match = { mask, isWhole, count: 0, found: [] };
        matches.set(mask, match);
      }
      if (isWhole === match.isWhole && match.count++ < MAX_FOUND) match.found.push({ price, source });
    }
  }
  return [...matches.values()]
    .filter(({ mask }) => !isBeaten(mask))
    .sort((a, b) => Number(b.isWhole) - Number(a.isWhole) || bitsIn(b.mask) - bitsIn(a.mask));
}

const BELONGS = new RegExp(`^${wordIn("belongs")}$`);

/**
 * Whether the phrase is about what it matched. Part of a name is enough only when no other word is attached to it, as
 * «auriculares Bluetooth» is no Bluetooth Speaker. And «el tapizado de la silla» is no chair.
 */
export function isAbout(phrase: Phrase, { mask, isWhole }: Match): boolean {
  const { words, sequence } = phrase;
  const matched = termsIn(phrase, mask);
  const isForeign = (at: number) => {
    const term = sequence[at];
    return term !== undefined && !isMinor(term) && !matched.includes(term);
  };
  const positions = sequence.flatMap((term, at) => (term && matched.includes(term) ? [at] : []));
  const [start = 0] = positions;
  let link = start - 1;
  while (ARTICLE.test(words[link] ?? "") && !BELONGS.test(words[link] ?? "")) link--;
  if (BELONGS.test(words[link] ?? "") && isForeign(link - 1)) return false;
  return isWhole || matched.length > 1 || positions.some((at) => !isForeign(at - 1) && !isForeign(at + 1));
}

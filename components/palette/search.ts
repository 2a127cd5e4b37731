import type { TextMatch } from "@/components/editor/publish/reveal-problem";

/** A page, and the label or heading on it that takes the focus. */
export type Target = { href: string; field?: string };

/** Some of an entry's content. A match in it leads to its own target, where it has one. */
export type Part = Partial<Target> & { text?: string };

type Described = Target & {
  name: string;
  /** Its kind, or the page that it is on. */
  where: string;
  /** Other words for its name. */
  also?: string;
  parts?: Part[];
};

export type Result = Target & { name: string; where: string; excerpt?: string; match?: TextMatch };

export const MAX_RESULTS = 30;
const EXCERPT = { before: 24, length: 140 };

const fold = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** Folds every text once, so that a keystroke only has to scan them. */
export function entry({ name, where, href, field, also = "", parts = [] }: Described) {
  return {
    result: { name, where, href, field },
    name: fold(name),
    also: fold(also),
    where: fold(where),
    parts: parts.flatMap(({ text, ...target }) => (text ? { text, target, folded: fold(text) } : [])),
  };
}

export type Entry = ReturnType<typeof entry>;

type Query = { phrase: string; words: string[] };

const wordsOf = (text: string) => text.split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/** From best to worst. Each asks for every word of the query. */
const BY_NAME: ((entry: Entry, query: Query) => boolean)[] = [
  ({ name }, { phrase }) => name === phrase,
  ({ name }, { phrase }) => name.startsWith(phrase),
  ({ name }, { words }) => words.every((word) => ` ${name}`.includes(` ${word}`)),
  ({ name, also }, { words }) => words.every((word) => `${name} ${also}`.includes(word)),
];

/** The part that has the whole phrase, or else most of the words that the name lacks. */
function inContent({ name, also, where, parts }: Entry, { phrase, words }: Query) {
  const whole = parts.find(({ folded }) => folded.includes(phrase));
  if (whole) return { rank: BY_NAME.length, part: whole, found: phrase };
  const missing = words.filter((word) => !`${name} ${also} ${where}`.includes(word));
  const held = parts.map((part) => ({ part, words: missing.filter((word) => part.folded.includes(word)) }));
  if (!missing.every((word) => held.some(({ words }) => words.includes(word)))) return undefined;
  const [best] = held.filter(({ words }) => words.length > 0).sort((a, b) => b.words.length - a.words.length);
  return { rank: BY_NAME.length + (best ? 2 : 1), part: best?.part, found: best?.words[0] };
}

/** The stretch of a text in which the first of some words appears. */
export function excerptOf(text: string, words: string, folded = fold(text)): string {
  const [at = 0] = [words, ...wordsOf(words)].map((word) => folded.indexOf(fold(word))).filter((index) => index >= 0);
  const start = Math.max(0, at - EXCERPT.before);
  // Once composed, a letter takes as many places as it does folded.
  const stretch = text.normalize().slice(start, start + EXCERPT.length);
  return start > 0 ? `…${stretch}` : stretch;
}

/** The best matches, whatever their accents and case. Equal ones keep their order. */
export function search(entries: Entry[], typed: string): Result[] {
  const phrase = fold(typed).trim().replace(/\s+/g, " ");
  const words = wordsOf(phrase);
  // Without its "s", a plural finds the singular too.
  const query = { phrase, words: words.length > 0 ? words.map((word) => word.replace(/(.{3})s$/, "$1")) : [phrase] };
  return entries
    .flatMap((entry): { entry: Entry; rank: number; part?: Entry["parts"][number]; found?: string }[] => {
      const rank = BY_NAME.findIndex((matches) => matches(entry, query));
      const match = rank >= 0 ? { rank } : inContent(entry, query);
      return match ? [{ entry, ...match }] : [];
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_RESULTS)
    .map(({ entry: { result }, part, found = "" }) => {
      if (!part) return result;
      const from = part.folded.indexOf(found);
      const match = { text: part.text, from, to: from + found.length };
      return { ...result, ...part.target, excerpt: excerptOf(part.text, found, part.folded), match };
    });
}

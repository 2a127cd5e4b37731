/** In lower case and without accents, with every character in its place. */
const folded = (text: string) =>
  text.replace(/[A-Z\u00c0-\u024f]/g, (letter) => letter.normalize("NFD").toLowerCase().charAt(0));

/** The source of a pattern that finds exactly this text with `findIn`. */
export const escaped = (text: string): string => folded(text).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

export const whole = (source: string): string => String.raw`(?<![\p{L}\d])${source}(?![\p{L}\d])`;

/** Matches a global pattern without regard to case or accents, and gives each match as it was written. */
export function findIn(text: string, pattern: RegExp) {
  return [...folded(text).matchAll(pattern)].map(({ 0: { length }, index: start }) => ({
    text: text.slice(start, start + length),
    start,
    end: start + length,
  }));
}

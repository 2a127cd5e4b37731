import { languages, packs } from "@/lib/language/languages";
import { listed, plainText, wordsOf } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";
import { ahead, oneOf, WORD_END, wordIn } from "./patterns";

const spelled = (spellings: string, value: number) => spellings.split("/").map((word) => [word, value] as const);
const counting = (list: string, from: number, step: number) =>
  listed(list).flatMap((spellings, index) => spelled(spellings, from + index * step));

const known = languages.map((language) => packs[language].numbers);
const smallWords = known.flatMap(({ units, tens, hundreds }) => [
  ...counting(units, 0, 1),
  ...counting(tens, 30, 10),
  ...counting(hundreds, 200, 100),
]);
const scaleWords = known.flatMap(({ scales }) => Object.entries(scales).flatMap((scale) => spelled(...scale)));
const shortScales = [...spelled("k/grand", 1e3), ...spelled("m/mm/mn/mln", 1e6), ...spelled("bn", 1e9)];

type Spelled = (readonly [string, number])[];
const byPlainWord = (all: Spelled) => new Map(all.map(([word, value]) => [plainText(word), value]));
const SMALL = byPlainWord(smallWords);
const SCALES = byPlainWord([...scaleWords, ...shortScales]);
const HALVES = new Set(known.map(({ half }) => half));

/** With their accents or without. */
const anyOfThem = (all: Spelled) =>
  oneOf(all.map(([word]) => word.replace(/[^a-z]/g, (letter) => `[${letter}${plainText(letter)}]`)).join(" "));
const patternOf = (name: "beforeScale" | "andHalf" | "joints" | "decimalScales") =>
  oneOf(inEvery(({ numbers }) => numbers[name]));

const scale = anyOfThem(scaleWords);
const thousand = anyOfThem(scaleWords.filter(([, value]) => value === 1e3));
const word = `(?:${anyOfThem(smallWords)}|${scale})${WORD_END}`;
const half = `${patternOf("beforeScale")}(?= ${scale}${WORD_END})`;
const andHalf = ` ${patternOf("andHalf")}${WORD_END}`;
const joint = `(?:[ -]|${patternOf("joints")})`;

export const DECIMAL_SCALE = new RegExp(patternOf("decimalScales"), "i");

/** The scale that number words end in, if it is a thousand or more. */
export function scaleOf(written: string): number {
  const last = SCALES.get(wordsOf(written).at(-1) ?? "") ?? 1;
  return last < 1000 ? 1 : last;
}

export const WORDS = `(?:${half}|${word})(?:${joint}${word}|${andHalf}){0,16}`;

/** What follows the digits in `15 mil`, `1,5 millones`, `2 millones y medio` and `2 millones 300 mil`. */
export const scaleAfter = ahead(
  String.raw`[ -]?${scale}${WORD_END}(?: ${scale}${WORD_END}|${andHalf}| \d{1,3} ${thousand}${WORD_END}|(?<=${thousand}) \d{3}${WORD_END}){0,3}`,
);

/** `15k` and `$2M`, which are kilometres and metres unless something says they are money. */
export const shortScaleAfter = ahead(`(?:k|mm?|mn| ?mln| ?bn| grand| [km](?= ?(?:${wordIn("of")} |[$€])))${WORD_END}`);

/** The value of number words, which may continue a number that was in digits. */
export function readWords(written: string, start = 0): number {
  let done = 0;
  let open = start;
  let lastScale = 1;
  for (const each of wordsOf(written)) {
    const factor = SCALES.get(each);
    if (factor === 100) open = (open || 1) * factor;
    else if (factor) {
      // «Dos mil millones» scales all that came before it; «dos millones trescientos mil» does not.
      done = factor > lastScale ? (done + open || 1) * factor : done + (open || 1) * factor;
      open = 0;
      lastScale = factor;
    } else if (HALVES.has(each)) open += lastScale / 2;
    else open += SMALL.get(each) ?? (Number(each) || 0);
  }
  return Math.round((done + open) * 1000) / 1000;
}

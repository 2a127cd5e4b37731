import { wordsOf } from "@/lib/definition/words";
import { ahead, oneOf, WORD_END } from "./patterns";

const counting = (list: string, from: number, step: number) =>
  list
    .split(/\s+/)
    .flatMap((words, index) => words.split("/").map((word): [string, number] => [word, from + index * step]));

const hundreds = "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient";

const SMALL = new Map([
  ...counting(
    `cero un/uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete
    dieciocho diecinueve veinte veintiun/veintiuno/veintiuna veintidos veintitres veinticuatro veinticinco veintiseis
    veintisiete veintiocho veintinueve`,
    0,
    1,
  ),
  ...counting(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty`,
    0,
    1,
  ),
  ...counting("treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento", 30, 10),
  ...counting("thirty forty fifty sixty seventy eighty ninety", 30, 10),
  ...counting(hundreds.replace(/\w+/g, "$&os/$&as"), 200, 100),
]);

const SCALES = new Map([
  ...counting("hundred", 100, 0),
  ...counting("mil/thousand/k/grand", 1e3, 0),
  ...counting("lakh/lakhs", 1e5, 0),
  ...counting("millon/millones/million/millions/m/mm/mn/mln", 1e6, 0),
  ...counting("crore/crores", 1e7, 0),
  ...counting("billion/billions/bn", 1e9, 0),
  ...counting("billon/billones/trillion", 1e12, 0),
]);

const accented = (words: string) =>
  words.replace(/(?<=veinti|dieci)(un|dos|tres|seis)\b/g, (word) => word.replace(/[ueo]/, "[$&úéó]"));
const small = oneOf(accented([...SMALL.keys()].join(" ")));
const scale = oneOf(
  "hundred mil thousand lakhs? mill[oó]n(?:es)? millions? crores? billions? bill[oó]n(?:es)? trillion",
);
const word = `(?:${small}|${scale})${WORD_END}`;
const half = `(?:medio|half a|a)(?= ${scale}${WORD_END})`;
const andHalf = `(?: y medio| and a half)${WORD_END}`;
/** "Y" and "and" join only what belongs together, so «entre dos y tres» is two numbers. */
const joint = "(?:[ -]|(?<=nta) y (?=un|dos|tres|cua|cin|sei|sie|och|nue)|(?<=hundred|thousand) and )";

export const WORDS = `(?:${half}|${word})(?:${joint}${word}|${andHalf}){0,16}`;

/** What follows the digits in `15 mil`, `1,5 millones`, `2 millones y medio` and `2 millones 300 mil`. */
export const scaleAfter = ahead(
  String.raw`[ -]?${scale}${WORD_END}(?: ${scale}${WORD_END}|${andHalf}| \d{1,3} mil${WORD_END}|(?<=mil) \d{3}${WORD_END}){0,3}`,
);

/** `15k` and `$2M`, which are kilometres and metres unless something says they are money. */
export const shortScaleAfter = ahead(`(?:k|mm?|mn| ?mln| ?bn| grand| [km](?= ?(?:de |[$€])))${WORD_END}`);

/** The value of number words, which may continue a number that was in digits. */
export function readWords(words: string, start = 0): number {
  let done = 0;
  let open = start;
  let lastScale = 1;
  for (const each of wordsOf(words)) {
    const factor = SCALES.get(each);
    if (factor === 100) open = (open || 1) * factor;
    else if (factor) {
      // «Dos mil millones» scales all that came before it; «dos millones trescientos mil» does not.
      done = factor > lastScale ? (done + open || 1) * factor : done + (open || 1) * factor;
      open = 0;
      lastScale = factor;
    } else if (each === "medio" || each === "half") open += lastScale / 2;
    else open += SMALL.get(each) ?? (Number(each) || 0);
  }
  return Math.round((done + open) * 1000) / 1000;
}

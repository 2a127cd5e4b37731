import { DIGITS, type Reading, readDigits } from "./digits";
import { DECIMAL_SCALE, readWords, scaleAfter, scaleOf, WORDS } from "./number-words";
import { slowToCompile, WORD_START } from "./patterns";

/** `scale` is 1,000 for a number that ends in «mil», and so on. */
export type Found = Reading & { start: number; end: number; inWords: boolean; scale: number };

// The `\b` adds nothing but speed.
const NUMBERS = slowToCompile(String.raw`(${DIGITS})|\b(?=[a-z])${WORD_START}${WORDS}`, "giu");

/** Every number, in digits or in words. One whose digits are grouped like no number's has the value NaN. */
export function* findNumbers(text: string): Generator<Found> {
  let end = 0;
  for (;;) {
    // `matchAll` would copy the pattern for each text.
    NUMBERS.lastIndex = end;
    const match = NUMBERS.exec(text);
    if (!match) return;
    const { 0: written, 1: digits, index: start } = match;
    end = start + written.length;
    if (!digits) {
      yield { value: readWords(written), start, end, inWords: true, scale: scaleOf(written) };
      continue;
    }
    const { value, asDecimal } = readDigits(digits) ?? { value: Number.NaN };
    const words = scaleAfter(text, end);
    if (!words) {
      yield { value, asDecimal, start, end, inWords: false, scale: 1 };
      continue;
    }
    end += words.length;
    // «1.500 millones» is fifteen hundred of them, but "1.125 million" is little more than one.
    const isDecimal = digits.includes(".") && DECIMAL_SCALE.test(words);
    const count = isDecimal ? (asDecimal ?? value) : value;
    yield {
      value: Number.isNaN(count) ? count : readWords(words, count),
      start,
      end,
      inWords: false,
      scale: scaleOf(words),
    };
  }
}

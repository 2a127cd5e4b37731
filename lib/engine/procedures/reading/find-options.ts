import { plainText } from "@/lib/language/text";
import { anyWord, fillerWords } from "@/lib/language/words";
import type { Option } from "@/lib/protocol/parts";
import { findOption, namingWords } from "./find-option";
import { isNegated, plain } from "./found";

const whole = (name: "both" | "all") => new RegExp(String.raw`\b${anyWord(name)}(?: ${anyWord("things")})?\b`);
const [BOTH, ALL] = [whole("both"), whole("all")];
const BETWEEN = new RegExp(String.raw`[,;&+]|\s${anyWord("and")}\s`);

/** The options that a text picks beyond doubt: one, "both", "all of them", "the first and the third". */
export function findOptions(text: string, options: Option[] = [], isListed = false): string[] {
  const one = findOption(text, options, isListed);
  if (one) return [String(one.value)];
  if (/[?¿]/.test(text)) return [];
  const saysOnly = (pattern: RegExp) =>
    pattern.test(plain(text)) && namingWords(plain(text).replace(pattern, "")).length === 0;
  if (saysOnly(ALL) || (saysOnly(BOTH) && options.length === 2)) return options.map(({ value }) => value);

  const parts = plainText(text)
    .split(BETWEEN)
    .filter((part) => namingWords(part).length > 0);
  const picks = parts.slice(0, options.length + 1).map((part) => findOption(part, options, isListed)?.value);
  return picks.includes(undefined) ? [] : [...new Set(picks.map(String))];
}

/** The options whose whole label, or whose code, is somewhere in a longer text that negates nothing. */
export function mentionedOptions(text: string, options: Option[] = []): Option[] {
  if (isNegated(text)) return [];
  const has = (within: string, words: string) =>
    words.length >= 3 && !fillerWords.has(words) && ` ${within} `.includes(` ${words} `);
  const said = plain(text);
  const found = options.filter(
    ({ label, value }) => has(said, plain(label)) || (/\d/.test(value) && has(said, plain(value))),
  );
  // "Desk lamp" does not also mention "Lamp".
  const isPartOfAnother = (label: string) =>
    found.some((other) => plain(other.label) !== label && has(plain(other.label), label));
  return found.filter(({ label }) => !isPartOfAnother(plain(label)));
}

import type { Knowledge } from "@/lib/engine/ports";
import { slipsOf } from "@/lib/language/slips";
import { plainText, wordsOf } from "@/lib/language/text";
import { fillerWords, inEvery, wordSet } from "@/lib/language/words";
import { quotable, spelledOut } from "./quotable";

const MAX_WORDS = 8;
const MAX_SLIPS = 2;
const MAX_TRIES = 3;

/** The words that every business is asked with, which its own texts may lack. */
const EVERYDAY = new Set(
  inEvery(({ words }) => [words.asks, words.howMuch, ...words.everyday.map(({ asks }) => asks)].join(" "))
    .replace(/([a-z]+)([a-z])\?/g, "$1 $1$2")
    .match(/[a-z]{4,}/g),
);
const KNOWN = new Set([...EVERYDAY, ...fillerWords, ...wordSet("asking"), ...wordSet("common")]);

/** Likeliest first. The documents' singulars and plurals of a slip come last. */
function candidates(word: string, near: string[]): string[] {
  const written = new Map(near.map((one) => [plainText(one), one]));
  const exact = slipsOf(word).flatMap((slip) => written.get(slip) ?? (EVERYDAY.has(slip) ? slip : []));
  return [...new Set([...exact, ...near])];
}

/**
 * A question that no passage answers, as it would be answered with a typing slip or two mended. This is only a guess to
 * put to the customer: "painting" is one letter from "printing", and has another price.
 */
export async function respell(knowledge: Knowledge, typed: string) {
  const question = spelledOut(typed);
  const doubtful = [...new Set(wordsOf(question))].filter((word) => /^[a-z]{4,20}$/.test(word) && !KNOWN.has(word));
  if (doubtful.length > MAX_WORDS) return undefined;
  const slips: { word: string; meant: string[] }[] = [];
  for (const word of doubtful) {
    const near = await knowledge.nearWords?.(word);
    const meant = near ? candidates(word, near) : [];
    if (meant.length > 0) slips.push({ word, meant });
  }
  if (slips.length > MAX_SLIPS) return undefined;

  const tries = Math.min(MAX_TRIES, Math.max(0, ...slips.map(({ meant }) => meant.length)));
  for (let at = 0; at < tries; at++) {
    const mended = new Map(slips.map(({ word, meant }) => [word, meant[at] ?? meant[0] ?? word]));
    const query = question.replace(/[\p{L}\p{M}]+/gu, (word) => mended.get(plainText(word)) ?? word);
    if (await quotable(knowledge, query)) return { query, words: [...mended.values()] };
  }
  return undefined;
}

import { readersOf } from "@/lib/language/detect";
import { languages, packs } from "@/lib/language/languages";
import { either } from "@/lib/language/text";

/** Which side of today a date is on. A birthday is past, and its year cannot be guessed. */
export type Sense = "past" | "future" | "birth";

type Sign = "birth" | "pastVerbs" | "futureVerbs" | "pastNouns" | "futureNouns";

function finderOf(sign: Sign): (text: string) => boolean {
  const patterns = new Map(
    languages.map((language) => [
      language,
      new RegExp(`(?<!\\p{L})${either(packs[language].dates[sign])}(?!\\p{L})`, "iu"),
    ]),
  );
  return (text) => readersOf(text).some((language) => patterns.get(language)?.test(text));
}

const isBirth = finderOf("birth");
const byVerbs = [finderOf("pastVerbs"), finderOf("futureVerbs")];
const byNouns = [finderOf("pastNouns"), finderOf("futureNouns")];

/** What a question is about. Verbs tell more than nouns, and a text with signs of both sides tells nothing. */
export function senseOf(text: string): Sense | undefined {
  if (isBirth(text)) return "birth";
  const verbs = byVerbs.map((finds) => finds(text));
  const [past, future] = verbs.includes(true) ? verbs : byNouns.map((finds) => finds(text));
  if (past === future) return undefined;
  return past ? "past" : "future";
}

import { type Language, languages, packs } from "./languages";
import { listed } from "./text";

let common: Map<Language, Set<string>> | undefined;

/** Enough to tell the language of any text, so a long one costs no more. */
const SAMPLE = 2000;
/** Addresses, codes and names are in no language. A name has a capital in mid-sentence, or is the whole text. */
const NO_EVIDENCE =
  /(?<!\S)\S*[@\d/]\S*|(?<=[\p{L},] )\p{Lu}\p{Ll}+|^\p{Lu}\p{Ll}+(?= (?:\p{Ll}{2,3} )?\p{Lu}\p{Ll}+$)/gu;

/** How many of a text's different words each language could have written, and how many there are. */
function evidenceIn(text: string): { scoreOf: (language: Language) => number; count: number } {
  common ??= new Map(languages.map((language) => [language, new Set(listed(packs[language].words.common))]));
  const sample = text.slice(0, SAMPLE).normalize().replace(NO_EVIDENCE, " ").toLowerCase();
  const words = [...new Set(sample.match(/\p{L}+|[¿¡]/gu))];
  const scores = new Map<Language, number>();
  for (const [language, known] of common) {
    const { spelling } = packs[language].words;
    scores.set(language, words.filter((word) => known.has(word) || spelling.test(word)).length);
  }
  return { scoreOf: (language) => scores.get(language) ?? 0, count: words.length };
}

/**
 * The language that a conversation is in after a message. It changes only when another leads by `lead` words, so an
 * "ok", a name or a code changes nothing. An opening that is wholly in one language needs no lead: "Hello".
 */
export function languageAfter(text: string, current: Language, { lead = 2, isOpening = false } = {}): Language {
  const { scoreOf, count } = evidenceIn(text);
  const best = languages.reduce((a, b) => (scoreOf(b) > scoreOf(a) ? b : a), current);
  return scoreOf(best) - scoreOf(current) >= lead || (isOpening && scoreOf(best) === count) ? best : current;
}

/** The other languages that a text may be in. With no sign of any, as in "chest pain", that is all of them. */
export function otherLanguagesOf(text: string, own: Language): Language[] {
  const { scoreOf } = evidenceIn(text);
  const best = Math.max(...languages.map(scoreOf));
  // Spanish and Portuguese tie on many sentences, which are then taken to be in the expected one.
  const isOutranked = (one: Language) => best > 0 && scoreOf(own) === best && packs[one].family === packs[own].family;
  return languages.filter((one) => one !== own && scoreOf(one) === best && !isOutranked(one));
}

/** The languages to read a text in: of each family, the one that it looks most like. `likely` settles a tie. */
export function readersOf(text: string, likely?: Language): Language[] {
  const { scoreOf } = evidenceIn(text);
  const weigh = (language: Language) => scoreOf(language) + (language === likely ? 0.5 : 0);
  return languages.filter(
    (language) =>
      !languages.some((other) => packs[other].family === packs[language].family && weigh(other) > weigh(language)),
  );
}

/** Replaces the words that lists of every language would misread: in Portuguese «no» is "in the". */
export function withoutFalseFriends(text: string, likely?: Language): string {
  return languages.reduce((rest, language) => {
    const { family, words } = packs[language];
    const found = words.falseFriends.filter(([pattern]) => rest.search(pattern) >= 0);
    if (found.length === 0) return rest;
    const readers = readersOf(text, likely).filter((reader) => packs[reader].family === family);
    if (readers.some((reader) => reader !== language)) return rest;
    return found.reduce((each, [pattern, standIn]) => each.replace(pattern, standIn), rest);
  }, text);
}

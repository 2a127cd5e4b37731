import { readersOf } from "@/lib/language/detect";
import type { Action, Form, Grammar, Thing } from "@/lib/language/grammar";
import { type Language, languages, packs } from "@/lib/language/languages";
import { either, listed, plainText } from "@/lib/language/text";

export type Verb = { action: Action; isStrong: boolean };

const byWord = <Key extends string>(lists: Partial<Record<Key, string>>) =>
  (Object.entries(lists) as [Key, string][]).flatMap(([key, words]) =>
    listed(words).map((word) => [word, key] as const),
  );

function compile(grammar: Grammar) {
  const stemOf = (infinitive: string) =>
    grammar.inflect(infinitive).find(({ form }) => form === "infinitive")?.stem ?? infinitive;
  const verbs = (lists: Grammar["strongVerbs"], isStrong: boolean) =>
    byWord(lists).map(([word, action]): [string, Verb] => [stemOf(word), { action, isStrong }]);
  return {
    ...grammar,
    verbs: new Map([...verbs(grammar.strongVerbs, true), ...verbs(grammar.plainVerbs, false)]),
    idle: new Set(listed(grammar.idleVerbs).map(stemOf)),
    stageOf: new Map(byWord(grammar.stages).map(([word, stage]) => [stemOf(word), stage])),
    passing: new Set(listed(grammar.passingVerbs).map(stemOf)),
  };
}

export type Vocabulary = ReturnType<typeof compile>;

function nouns<Key extends string>(lists: Partial<Record<Key, string>>[]): Map<string, Key> {
  const forms = (word: string) => [word, `${word}s`, `${plainText(word)}es`, plainText(word), `${plainText(word)}s`];
  return new Map(lists.flatMap(byWord).flatMap(([word, key]) => forms(word).map((form) => [form, key] as const)));
}

const compiled = new Map(languages.map((language) => [language, compile(packs[language].claims())]));

/** The vocabularies of some languages, read as one. */
function combine(vocabularies: Vocabulary[]) {
  const things = nouns<Thing>(vocabularies.map(({ things }) => things));
  const joints = (name: "and" | "but") => either(vocabularies.map((vocabulary) => vocabulary[name]).join(" "));
  return {
    vocabularies,
    deeds: nouns<Action>(vocabularies.map(({ deeds }) => deeds)),
    statuses: nouns<Action>(vocabularies.map(({ statuses }) => statuses)),
    /** Splits a phrase into clauses. Its one group is the "and" between two, if it was one. */
    joint: new RegExp(` (?:(${joints("and")})|${joints("but")})(?= )`, "u"),
    thingsIn: (words: string[]): Thing[] => words.flatMap((word) => things.get(word) ?? []),
    finds: (pattern: (vocabulary: Vocabulary) => RegExp, text: string) =>
      vocabularies.some((vocabulary) => pattern(vocabulary).test(text)),
    /** Every way to read a word as a verb, with its action if it is a known one. */
    readVerb: (word: string): { stem: string; form: Form; action?: Action }[] =>
      vocabularies.flatMap(({ inflect, verbs }) =>
        inflect(word).map((reading) => ({ ...reading, action: verbs.get(reading.stem)?.action })),
      ),
  };
}

export type Lexicon = ReturnType<typeof combine>;

const lexicons = new Map<string, Lexicon>();

function lexiconOf(readers: Language[]): Lexicon {
  const lexicon = lexicons.get(readers.join()) ?? combine(readers.flatMap((language) => compiled.get(language) ?? []));
  lexicons.set(readers.join(), lexicon);
  return lexicon;
}

/** A model answers in the customer's language, whatever the agent's, so each text decides which it is read in. */
export const lexiconFor = (text: string): Lexicon => lexiconOf(readersOf(text));

/** For the keys and values of a tool's result, which are too short to tell their language. */
export const everyLanguage = lexiconOf(languages);

export const hinted = (name: keyof Grammar["hints"]): string =>
  either(everyLanguage.vocabularies.map(({ hints }) => hints[name]).join(" "));

const CONTRACTIONS: Record<string, string> = {
  "can't": "can not",
  "won't": "will not",
  "n't": " not",
  "'ve": " have",
  "'ll": " will",
  "'re": " are",
  "'m": " am",
  "'s": " is",
  "'d": " would",
};

/** In lower case, with accents. Names such as `cancelOrder` and `cancel_order` come apart, and an address is "email". */
export const wordsIn = (text: string): string[] =>
  text
    .normalize()
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, " ")
    .toLowerCase()
    .replace(/[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g, "email")
    .replaceAll("’", "'")
    .replace(/can't|won't|n't|'(?:ve|ll|re|m|s|d)\b/g, (short) => CONTRACTIONS[short] ?? short)
    .match(/e-mail|[\p{L}\p{N}]+|✅/gu) ?? [];

/** Order numbers and booking codes, and any other number long enough to tell two records apart. */
export const isId = (word: string) => word.length >= 3 && /\d/.test(word);

import { plainText } from "@/lib/definition/words";
import { en } from "./en";
import { es } from "./es";
import type { Action, Form, Grammar, Thing } from "./grammar";

export type Verb = { action: Action; isStrong: boolean };

const listed = (words: string) => words.trim().split(/\s+/);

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
    passing: new Set(listed(grammar.passingVerbs).map(stemOf)),
  };
}

export type Vocabulary = ReturnType<typeof compile>;

/** A model answers in the customer's language, whatever the agent's, so every text is read in all of them. */
export const vocabularies = [compile(es), compile(en)];

function nouns<Key extends string>(lists: Partial<Record<Key, string>>[]): Map<string, Key> {
  const forms = (word: string) => [word, `${word}s`, `${plainText(word)}es`, plainText(word), `${plainText(word)}s`];
  return new Map(lists.flatMap(byWord).flatMap(([word, key]) => forms(word).map((form) => [form, key] as const)));
}

export const deeds = nouns<Action>(vocabularies.map(({ deeds }) => deeds));
export const statuses = nouns<Action>(vocabularies.map(({ statuses }) => statuses));
const things = nouns<Thing>(vocabularies.map(({ things }) => things));

export const thingsIn = (words: string[]): Thing[] => words.flatMap((word) => things.get(word) ?? []);

/** Every way to read a word as a verb, with its action if it is a known one. */
export const readVerb = (word: string): { stem: string; form: Form; action?: Action }[] =>
  vocabularies.flatMap(({ inflect, verbs }) =>
    inflect(word).map((reading) => ({ ...reading, action: verbs.get(reading.stem)?.action })),
  );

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

import { sentencesOf } from "@/lib/checks/sentences";
import { type Lexicon, lexiconFor, wordsIn } from "./vocabulary";

/** A part of a sentence with one verb's worth of meaning. */
export type Clause = {
  sentence: string;
  lexicon: Lexicon;
  words: string[];
  /** Its words, with a space on both sides of each. */
  text: string;
  /**
   * The clause follows an "and", so it may share the previous clause's auxiliary verb: "was cancelled and refunded".
   */
  continues: boolean;
  /** An earlier clause, or the heading of its list, has set a condition. */
  isConditional: boolean;
  /** Its sentence has a condition somewhere, or asks for the customer's agreement. */
  isOffer: boolean;
  /** It is an offer, or something else must happen first. */
  isPlan: boolean;
  /** Its sentence says what happens as a rule. */
  isHabit: boolean;
};

export const spaced = (words: string[]) => ["", ...words, ""].join(" ");

const PAUSE = /[,;:.](?=\s|$|\*)|[()—–|¡!]|\s-\s|(?<=\p{Extended_Pictographic})(?=\s+\p{Lu})/u;

/** A model that loops writes clauses with no end. Read in stretches, they cost no more than their length. */
const STRETCH = /(?: \S+){1,60}/g;

/** What a sentence states, and the question that it ends with, if any. */
export function splitQuestion(lexicon: Lexicon, sentence: string): { stated: string[]; asked?: string } {
  const opening = sentence.indexOf("¿");
  const phrases = (text: string) => text.split(PAUSE).map((phrase) => spaced(wordsIn(phrase)));
  if (opening >= 0)
    return { stated: phrases(sentence.slice(0, opening)), asked: spaced(wordsIn(sentence.slice(opening))) };
  const all = phrases(sentence);
  if (!/\?[^\p{L}\p{N}]*$/u.test(sentence)) return { stated: all };
  const first = all.findIndex((phrase) => lexicon.finds(({ question }) => question, phrase));
  return { stated: all.slice(0, first), asked: all.slice(first).join("").replaceAll("  ", " ") };
}

/** "I will check and cancel it" plans both, so its second clause is read as "I will cancel it". */
function withPlan({ vocabularies }: Lexicon, before: string, text: string): string {
  const [, first = ""] = text.split(" ");
  for (const { planning, negation, inflect, verbs, passing, idle } of vocabularies) {
    const plan = planning.exec(before)?.[0];
    const isVerb = inflect(first).some(
      ({ form, stem }) => form === "infinitive" && [verbs, passing, idle].some((known) => known.has(stem)),
    );
    if (plan && isVerb && !negation.test(before)) return plan.trimEnd() + text;
  }
  return text;
}

function* clausesIn(lexicon: Lexicon, sentence: string, isUnderCondition: boolean): Generator<Clause> {
  const { stated, asked = "" } = splitQuestion(lexicon, sentence);
  const phrases = stated.map((phrase) =>
    lexicon.vocabularies.reduce((text, { noise }) => text.replace(noise, ""), phrase),
  );
  const whole = phrases.join("");
  const isOffer = lexicon.finds(({ tag }) => tag, asked) || lexicon.finds(({ condition }) => condition, whole);
  const isPlan = isOffer || lexicon.finds(({ sequence }) => sequence, whole);
  const isHabit = lexicon.finds(({ habit }) => habit, whole);

  let isConditional = isUnderCondition;
  let hasAsked = false;
  for (const phrase of phrases) {
    // With its one group, the split gives each clause and then the "and" that follows it, if it was one.
    const pieces = phrase.split(lexicon.joint);
    let text = "";
    for (let index = 0; index < pieces.length; index += 2) {
      const own = `${pieces[index]?.trimEnd()} `;
      const continues = pieces[index - 1] !== undefined;
      text = continues ? withPlan(lexicon, text, own) : own;
      if (index > 0 && !continues) isConditional = isUnderCondition;
      // "Tell me the day and I'll book it" sets a condition too.
      isConditional ||= continues && hasAsked;
      for (const part of text.match(STRETCH) ?? []) {
        const words = part.trim().split(" ");
        yield { sentence, lexicon, words, text: spaced(words), continues, isConditional, isOffer, isPlan, isHabit };
      }
      hasAsked ||= lexicon.finds(({ request }) => request, text);
      isConditional ||= lexicon.finds(({ condition }) => condition, text);
    }
  }
}

const LIST_ITEM = /^\s*(?:[-*•]|\d+[.)])\s/;

/** The clauses that a text states. Questions are left out. */
export function* clausesOf(text: string): Generator<Clause> {
  const lexicon = lexiconFor(text);
  let isUnderCondition = false;
  for (const line of text.split("\n")) {
    if (!line.trim()) continue;
    isUnderCondition &&= LIST_ITEM.test(line);
    const sentences = sentencesOf(line);
    for (const sentence of sentences) yield* clausesIn(lexicon, sentence, isUnderCondition);
    const heading = /:[\s*]*$/.test(line) ? spaced(wordsIn(sentences.at(-1) ?? "")) : "";
    isUnderCondition ||= lexicon.finds(({ condition }) => condition, heading);
  }
}

import { sentencesOf } from "@/lib/checks/sentences";
import { type Clause, clausesOf, spaced, splitQuestion } from "./clauses";
import { everyLanguage, lexiconFor, type Vocabulary } from "./vocabulary";

/** Whether a text asks the customer for something that the agent needs before it acts. */
export function asksForMore(text: string): boolean {
  const lexicon = lexiconFor(text);
  return sentencesOf(text).some((sentence) => {
    const { stated, asked } = splitQuestion(lexicon, sentence);
    if (asked) return !lexicon.finds(({ closing }) => closing, asked) || lexicon.finds(({ consent }) => consent, asked);
    return lexicon.finds(({ request }) => request, stated.join(""));
  });
}

function isAdmission(vocabulary: Vocabulary, { text, words, isConditional }: Clause): boolean {
  const { admission, negation, condition, inflect, verbs } = vocabulary;
  if (isConditional || condition.test(text)) return false;
  const isDenied = (word: string, at: number) =>
    inflect(word).some(
      ({ stem, form }) =>
        verbs.has(stem) && form !== "infinitive" && !/^(?:call|contact)$/.test(verbs.get(stem)?.action ?? ""),
    ) && negation.test(spaced(words.slice(Math.max(0, at - 5), at)));
  return admission.test(text) || words.some(isDenied);
}

/** Whether a text says that something did not happen, or that things stay as they were. */
export const admitsNothingHappened = (text: string): boolean =>
  [...clausesOf(text)].some((clause) =>
    clause.lexicon.vocabularies.some((vocabulary) => isAdmission(vocabulary, clause)),
  );

/** An apology admits that something went wrong, but does not tell the customer what. */
export const saysWhatWasNotDone = (text: string): boolean =>
  admitsNothingHappened(everyLanguage.vocabularies.reduce((rest, { apology }) => rest.replace(apology, ""), text));

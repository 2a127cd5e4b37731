import type { CaseInput } from "@/lib/definition/test-case";
import { type Language, packs } from "@/lib/language/languages";
import { plainText } from "@/lib/language/text";
import { hasSubject } from "@/lib/traces/unanswered";

/** The piece of an answer that a model is likeliest to keep when it rewords it: a figure, a name, or a long word. */
function keyOf(question: string, answer: string): string {
  const pieces = [...answer.matchAll(/\d+(?:[.,:]\d+)*|\p{L}+/gu)].map(({ 0: text, index }) => {
    const isName = /^\p{Lu}/u.test(text) && /[\p{L},] $/u.test(answer.slice(0, index).slice(-2));
    const isFigure = /^\d/.test(text);
    // What the question says would also be in «I don't know whether…».
    const isNew = (isFigure || hasSubject(text)) && !plainText(question).includes(plainText(text));
    return { text, rank: isNew ? 1 + Number(isName) + 2 * Number(isFigure) : 0 };
  });
  return pieces.sort((a, b) => b.rank - a.rank || b.text.length - a.text.length)[0]?.text.slice(0, 100) ?? answer;
}

/** It needs no judge, so it runs in basic mode too. */
export function caseFor(question: string, answer: string, language: Language): CaseInput {
  const { noAnswer } = packs[language].phrases.basic;
  return {
    name: question,
    customer: { type: "scripted", turns: [{ type: "message", text: question }] },
    expectations: [
      { type: "text", text: keyOf(question, answer) },
      { type: "text", text: noAnswer, not: true },
      { type: "handoff", not: true },
    ],
  };
}

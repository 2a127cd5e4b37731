import { AMOUNT } from "@/lib/checks/coverage";
import type { Definition } from "@/lib/definition/schema/definition";
import { quotable } from "@/lib/engine/built-ins/quotable";
import type { Knowledge } from "@/lib/engine/ports";
import { textsIn } from "@/lib/language/texts";
import { recognize, UNMISTAKABLE } from "@/lib/model/basic/recognize";
import type { Wording } from "@/lib/model/tasks/word-agent";
import { MAX_QUESTION } from "./vet-wording";

const BUTTONS = 3;
const TO_TRY = 4;
const PASSAGES = 10;

/** The passage that basic mode would quote. A model finds at least as much. */
async function answerTo(question: string, definition: Definition, knowledge: Knowledge) {
  const { sure, topic } = recognize(definition, question);
  if (question.length > MAX_QUESTION || (sure && topic >= UNMISTAKABLE)) return undefined;
  return (await quotable(knowledge, question))?.text;
}

/** The value of a row's first cell, as in `Product: Soap | Price: 4 €`. */
const FIRST_CELL = /^[^|\n]*?([^:|›\n]+) \| /m;

/** Asks the price of something in a price list or on a product's page. */
async function priceQuestion(definition: Definition, knowledge: Knowledge): Promise<string[]> {
  const { asksPrice } = textsIn(definition.language).start;
  for (const { text } of await knowledge.search(asksPrice({ name: "" }), PASSAGES)) {
    const name = FIRST_CELL.exec(text)?.[1]?.trim();
    if (!name) continue;
    const question = asksPrice({ name });
    const answer = await answerTo(question, definition, knowledge);
    if (answer && AMOUNT.test(answer)) return [question];
  }
  return [];
}

/** Of the given questions and the usual ones, the first that the knowledge answers, each with another passage. */
export async function pickQuestions(definition: Definition, knowledge: Knowledge, given: string[]) {
  const { start, trades } = textsIn(definition.language);
  const { shipping, payment, where } = trades.questions;
  const byAnswer = new Map<string, string>();
  for (const question of new Set([...given, shipping, payment, where, start.asksReturns])) {
    const answer = await answerTo(question, definition, knowledge);
    if (answer && !byAnswer.has(answer)) byAnswer.set(answer, question);
    if (byAnswer.size === TO_TRY) break;
  }
  const answered = [...byAnswer.values()];
  return { buttons: answered.slice(0, BUTTONS), toTry: [...(await priceQuestion(definition, knowledge)), ...answered] };
}

/** A model's reasons, but for those that the agent has already and those that would hand off what it can do itself. */
export function withReasons(definition: Definition, reasons: Wording["reasons"], questions: string[]): Definition {
  const ordinary = [...questions, ...definition.procedures.flatMap(({ trigger, examples }) => [trigger, ...examples])];
  let current = definition;
  for (const reason of reasons) {
    const next = { ...current, handoff: { ...current.handoff, reasons: [...current.handoff.reasons, reason] } };
    const isKnown = [reason.name, reason.when].some((text) => recognize(current, text).sure);
    const takesOver = ordinary.some((text) => recognize(next, text).candidates[0]?.name === reason.name);
    if (!isKnown && !takesOver) current = next;
  }
  return current;
}

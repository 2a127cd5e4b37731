import { asText, type Values } from "@/lib/definition/template/render";
import { consultModel } from "@/lib/engine/consult-model";
import type { Reading } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { newText, type Running, type Turn } from "@/lib/engine/turn";
import { bareAnswer, openCard } from "./card-slots";
import { checkedAnswers } from "./enter";
import { stepAt } from "./position";
import { findInReply, findValue } from "./read-value";
import { plain } from "./reading/found";
import { isObjection, isQuestion } from "./reading/talk";
import { slotsOf } from "./reading-request";
import { spreadPicks } from "./several-picks";
import { stepsInRun, type Task } from "./task";

/** `isNoTry`: the reply gave no answer, but not for failing at one. */
export type Heard = Reading & { isNoTry?: boolean };

const answering = (answers: Values): Heard => ({ wants: "continue", sideQuestion: false, answers, corrections: {} });

/** A yes or a no to "is that your answer?". The doubt lasts for one reply. */
function settleDoubt(turn: Turn, { question }: Task, variable: string): Heard | undefined {
  const doubt = question?.doubt;
  if (!doubt) return undefined;
  question.doubt = undefined;
  const said = findValue({ expect: "boolean" }, newText(turn), buildScope(turn));
  if (!said?.alone) return undefined;
  if (said.value) return answering({ [variable]: doubt.answer });
  return { ...answering({}), corrections: doubt.corrections, isNoTry: true };
}

/** What a reply means. At most one model call: a bare value needs none. */
export async function* hear(turn: Turn, task: Task): Running<Heard> {
  const [text, scope] = [newText(turn), buildScope(turn)];
  const slots = slotsOf(turn, task);
  const { open, answered } = slots;
  const asked = open ? [open] : (openCard(turn)?.fields ?? []);
  const settled = open && settleDoubt(turn, task, open.variable);
  if (settled) return settled;

  const found = open && findInReply(open, text, scope);
  if (found?.alone) return answering({ [open?.variable ?? ""]: found.value });
  const bare = found ? undefined : bareAnswer(asked, text, scope);
  if (bare) return yield* spreadPicks(turn, task, asked, answering(bare));

  const request = { ...slots, text, procedure: { id: task.id, name: task.name } };
  // If the model's answer is unreadable, the words are taken as they are.
  const reading = (yield* consultModel(turn, "understand", (model, context) =>
    model.understand({ ...context, ...request }),
  )) ?? { ...answering(open ? { [open.variable]: found?.value ?? text } : {}), sideQuestion: isQuestion(text) };

  const steps = [stepAt(task) ?? [], stepsInRun(task)].flat();
  const answers = checkedAnswers(turn, steps, reading.answers);
  const corrections = checkedAnswers(turn, steps, reading.corrections);
  // Models mix the two up: what is being asked is answered, and what was answered is corrected.
  const move = (from: Values, to: Values, variable: string) => {
    if (Object.hasOwn(from, variable)) to[variable] ??= from[variable];
    delete from[variable];
  };
  const isAsked = (name: string) => asked.some(({ variable }) => variable === name);
  for (const { variable } of answered) if (!isAsked(variable)) move(answers, corrections, variable);
  if (!open) for (const { variable } of asked) move(corrections, answers, variable);

  const given = open && answers[open.variable];
  const isAnswered = open && open.expect !== "text" && findValue(open, given, scope) !== undefined;
  const isSilent = given === undefined || (open?.expect !== "text" && !isAnswered);
  const sideQuestion = reading.sideQuestion || (isObjection(text) && isSilent);
  // The question itself is no answer, though it would pass for free text.
  if (open && sideQuestion && !isAnswered && plain(asText(given)) === plain(text)) delete answers[open.variable];
  return yield* spreadPicks(turn, task, asked, { ...reading, sideQuestion, answers, corrections });
}

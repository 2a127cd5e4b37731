import { toCustomer } from "@/lib/engine/phrases";
import type { Running, Turn } from "@/lib/engine/turn";
import type { Buttons, Option } from "@/lib/protocol/parts";
import { exactText } from "./exact-text";
import { stepAt } from "./position";
import { holdsContact } from "./reading/find-contact";
import { findOption } from "./reading/find-option";
import type { Question, Task } from "./task";

export function noteSpoken(turn: Turn, task: Task): void {
  task.spokeIn = turn.reply.id;
  turn.procedures.spoke = true;
}

export async function* speak(
  turn: Turn,
  task: Task,
  text: string,
  literal?: number[],
  buttons?: Buttons,
): Running<void> {
  if (!text.trim()) return;
  noteSpoken(turn, task);
  yield* turn.reply.say(text, literal, buttons);
}

export function yesOrNo(turn: Turn): Buttons {
  const { yes, no } = toCustomer(turn);
  return { replies: [yes, no].map((label) => ({ value: label, label })) };
}

/** A button sends its label, as the customer would, unless that could be read as another option. */
function buttonsFor(turn: Turn, options: Option[]): Buttons {
  const replies = options.map((option, index) => {
    const isClear = findOption(option.label, options, true)?.value === option.value;
    return { ...option, value: isClear ? option.label : toCustomer(turn).optionNumber(index + 1) };
  });
  return { replies, listsReplies: true };
}

/** Yes and no, or the phone that the customer writes from. */
function likelyAnswers(turn: Turn, task: Task): Buttons | undefined {
  const step = stepAt(task);
  if (step?.type !== "ask") return undefined;
  if (step.expect === "boolean") return yesOrNo(turn);
  const phone = step.expect === "contact" && !step.sensitive && turn.user?.phone;
  return typeof phone === "string" && holdsContact(phone) ? { replies: [{ value: phone, label: phone }] } : undefined;
}

/** The options follow as a text of their own, which leaves the question exact. */
export async function* putQuestion(turn: Turn, task: Task, question: Question): Running<{ type: "asked" }> {
  task.question = question;
  yield* speak(turn, task, question.text, question.literal, likelyAnswers(turn, task));
  const { text, literal } = exactText(
    (question.options ?? []).flatMap(({ label, description }, index) => [
      `${index > 0 ? "\n" : ""}${index + 1}. `,
      [label, description].filter(Boolean).join(" — "),
    ]),
  );
  yield* speak(turn, task, text, literal, buttonsFor(turn, question.options ?? []));
  return { type: "asked" };
}

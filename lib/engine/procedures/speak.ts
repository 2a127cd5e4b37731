import { toCustomer } from "@/lib/engine/phrases";
import type { Running, Turn } from "@/lib/engine/turn";
import type { Buttons, Option } from "@/lib/protocol/parts";
import { exactText } from "./exact-text";
import { stepAt } from "./position";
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

/** The options follow as a text of their own, which leaves the question exact. */
export async function* putQuestion(turn: Turn, task: Task, question: Question): Running<{ type: "asked" }> {
  task.question = question;
  const step = stepAt(task);
  const isYesOrNo = step?.type === "ask" && step.expect === "boolean";
  yield* speak(turn, task, question.text, question.literal, isYesOrNo ? yesOrNo(turn) : undefined);
  const { text, literal } = exactText(
    (question.options ?? []).flatMap(({ label, description }, index) => [
      `${index > 0 ? "\n" : ""}${index + 1}. `,
      [label, description].filter(Boolean).join(" — "),
    ]),
  );
  yield* speak(turn, task, text, literal, buttonsFor(turn, question.options ?? []));
  return { type: "asked" };
}

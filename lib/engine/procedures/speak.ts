import type { Running, Turn } from "@/lib/engine/turn";
import { exactText } from "./exact-text";
import type { Question, Task } from "./task";

export function noteSpoken(turn: Turn, task: Task): void {
  task.spokeIn = turn.reply.id;
  turn.procedures.spoke = true;
}

export async function* speak(turn: Turn, task: Task, text: string, literal?: number[]): Running<void> {
  if (!text.trim()) return;
  noteSpoken(turn, task);
  yield* turn.reply.say(text, literal);
}

/** The options follow as a text of their own, which leaves the question exact. */
export async function* putQuestion(turn: Turn, task: Task, question: Question): Running<{ type: "asked" }> {
  task.question = question;
  yield* speak(turn, task, question.text, question.literal);
  const { text, literal } = exactText(
    (question.options ?? []).flatMap(({ label, description }, index) => [
      `${index > 0 ? "\n" : ""}${index + 1}. `,
      [label, description].filter(Boolean).join(" — "),
    ]),
  );
  yield* speak(turn, task, text, literal);
  return { type: "asked" };
}

import { asText, render } from "@/lib/definition/template/render";
import { maskedText } from "@/lib/engine/mask";
import type { Slot, UnderstandRequest } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import { stepAt } from "./position";
import { expectOf } from "./read-value";
import { stepsInRun, type Task } from "./task";

type Slots = Pick<UnderstandRequest, "open" | "upcoming" | "answered">;

/** What a reply could be answering: the open question, a later one, or an earlier one again. */
export function slotsOf(turn: Turn, task: Task): Slots {
  const scope = buildScope(turn);
  const here = stepAt(task);
  const open: Slot | undefined =
    here?.type === "ask" && task.question
      ? {
          variable: here.variable,
          question: task.question.text,
          expect: expectOf(here),
          options: task.question.options,
        }
      : undefined;

  const answered = task.journal.slice(task.runStart).flatMap(({ answer, variables, frames }) => {
    const step = answer ? stepAt(task, frames.at(-1)) : undefined;
    if (step?.type !== "ask" && step?.type !== "card") return [];
    return Object.entries(variables).map(([variable, { value }]) => ({
      variable,
      question: render(step.type === "ask" ? step.question : step.action.message, scope),
      expect: step.type === "ask" ? expectOf(step) : ("text" as const),
      value: maskedText(asText(value), turn.state.sensitive),
    }));
  });

  const taken = new Set([open?.variable, ...answered.map(({ variable }) => variable)]);
  const upcoming = stepsInRun(task).flatMap((step) => {
    if (step.type !== "ask" || taken.has(step.variable)) return [];
    const options = Array.isArray(step.options) ? step.options : undefined;
    return [{ variable: step.variable, question: render(step.question, scope), expect: expectOf(step), options }];
  });
  return { open, upcoming, answered };
}

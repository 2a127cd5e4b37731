import { cardsOf } from "@/lib/definition/procedures/links";
import type { Step } from "@/lib/definition/schema/procedure";
import { asText, render, type Values } from "@/lib/definition/template/render";
import { maskedText } from "@/lib/engine/mask";
import type { Slot, UnderstandRequest } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";
import { openCard, slotsOfAction } from "./card-slots";
import { stepAt } from "./position";
import { expectOf } from "./read-value";
import { optionsOf } from "./steps/ask";
import { stepsInRun, type Task } from "./task";

type Slots = Pick<UnderstandRequest, "open" | "upcoming" | "answered">;

/** What a reply could be answering: the open question, a later one, or an earlier one again. */
export function slotsOf(turn: Turn, task: Task): Slots {
  const scope = buildScope(turn);
  function slotsIn(step: Step | undefined): Slot[] {
    if (step?.type !== "ask") {
      return step ? cardsOf(turn.definition, step).flatMap((action) => slotsOfAction(action, scope)) : [];
    }
    const { variable, question } = step;
    return [{ variable, question: render(question, scope), expect: expectOf(step), options: optionsOf(turn, step) }];
  }
  const withValues = (step: Step | undefined, values: Values) =>
    slotsIn(step)
      .filter(({ variable }) => Object.hasOwn(values, variable))
      .map((slot) => ({ ...slot, value: maskedText(asText(values[slot.variable]), turn.state.sensitive) }));

  const here = stepAt(task);
  const { question } = task;
  const open: Slot | undefined =
    here?.type === "ask" && question
      ? { variable: here.variable, question: question.text, expect: expectOf(here), options: question.options }
      : undefined;

  const earlier = task.journal.slice(task.runStart).flatMap(({ answer, variables, frames }) => {
    const values = Object.entries(variables).map(([name, { value }]) => [name, value]);
    return answer ? withValues(stepAt(task, frames.at(-1)), Object.fromEntries(values)) : [];
  });
  // A tool's earlier cards were answered too, though no step has stored their values.
  const waiting = turn.dismissed?.for;
  const { args = {}, wording = {} } = waiting?.type === "gate" ? waiting.attempt : {};
  const onCards = withValues(here, args).filter(({ variable }) => Object.hasOwn(wording, variable));
  const answered = [...new Map([...earlier, ...onCards].map((slot) => [slot.variable, slot])).values()];

  const taken = new Set([open ?? [], answered, openCard(turn)?.fields ?? []].flat().map(({ variable }) => variable));
  const upcoming = stepsInRun(task)
    .flatMap(slotsIn)
    .filter(({ variable }) => !taken.has(variable));
  return { open, upcoming, answered };
}

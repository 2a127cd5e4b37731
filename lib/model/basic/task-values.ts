import { gatesOf } from "@/lib/definition/gates";
import { cardsOf, stepsOf, withCallees } from "@/lib/definition/procedures/links";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Scope, Values } from "@/lib/definition/template/render";
import { resolveOptions } from "@/lib/engine/gate/resolve-options";
import type { Slot } from "@/lib/engine/ports";
import { slotsOfAction } from "@/lib/engine/procedures/card-slots";
import { expectOf } from "@/lib/engine/procedures/read-value";
import { isNegated } from "@/lib/engine/procedures/reading/found";
import { mayCorrect } from "@/lib/engine/procedures/reading/talk";
import { valuesForForm } from "./booking-details";
import { valuesIn } from "./read-values";
import type { Task } from "./tasks";

function stepsOfTask(definition: Definition, task: Task) {
  const procedure = definition.procedures.find(({ id }) => task.type === "procedure" && id === task.procedureId);
  return (procedure ? withCallees(definition, procedure) : []).flatMap(stepsOf);
}

/** The ids of the tools that a task may run. */
export const toolsOfTask = (definition: Definition, task: Task): string[] =>
  task.type === "tool"
    ? [task.tool.id]
    : stepsOfTask(definition, task).flatMap((step) => (step.type === "tool" ? step.tool : []));

/** All that a task will ask the customer for. */
export function slotsOfTask(definition: Definition, task: Task, scope: Scope): Slot[] {
  if (task.type === "tool")
    return gatesOf(definition, task.tool.id).flatMap(({ action }) => slotsOfAction(action, scope));
  return stepsOfTask(definition, task).flatMap((step): Slot[] => {
    if (step.type !== "ask") return cardsOf(definition, step).flatMap((action) => slotsOfAction(action, scope));
    const { variable, question, options = [] } = step;
    return [{ variable, question, expect: expectOf(step), options: resolveOptions(options, scope) }];
  });
}

/** What a request already says for its task. */
export function valuesForTask(definition: Definition, task: Task, text: string, scope: Scope): Values {
  if (isNegated(text)) return {};
  const slots = slotsOfTask(definition, task, scope);
  // A question that is answered ahead is never shown, and a date in a request may be the old one or the new.
  const asks = stepsOfTask(definition, task).some(({ type }) => type === "ask");
  if (task.type === "tool" || !(asks || mayCorrect(text))) return valuesForForm(slots, text, scope);
  return valuesIn(
    slots.filter(({ expect }) => expect !== "date"),
    text,
    scope,
  );
}

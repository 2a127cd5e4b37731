import type { StepOf } from "@/lib/definition/schema/procedure";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { lastWriteOf } from "@/lib/engine/procedures/rewind";
import { record, type Task, variablesOf } from "@/lib/engine/procedures/task";
import { renderVariable, variableOf } from "@/lib/engine/procedures/variable";
import type { Turn } from "@/lib/engine/turn";

export function runAppend(turn: Turn, task: Task, { variable, value: template }: StepOf<"append">): StepResult {
  // A missing value still takes its place, so that two lists built side by side stay paired.
  const { value = null, item, trusted } = renderVariable(turn, template);
  // What an earlier run collected, as for another order, is not carried on unless it was kept.
  const isCurrent = lastWriteOf(task, variable) !== -1 || Object.hasOwn(turn.state.kept, variable);
  const appends = isCurrent && (variablesOf(turn.state)[variable]?.value ?? "") !== "";
  const added = appends ? variableOf(value, item, trusted) : variableOf([value], [item ?? value], trusted);
  record(task, { variables: { [variable]: added }, appends });
  return next;
}

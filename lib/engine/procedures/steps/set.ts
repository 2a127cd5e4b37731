import type { StepOf } from "@/lib/definition/schema/procedure";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { record, type Task } from "@/lib/engine/procedures/task";
import { renderVariable } from "@/lib/engine/procedures/variable";
import type { Turn } from "@/lib/engine/turn";

export function runSet(turn: Turn, task: Task, { variable, value, keep }: StepOf<"set">): StepResult {
  const variables = { [variable]: renderVariable(turn, value) };
  record(task, { variables, keep });
  if (keep) Object.assign(turn.state.kept, variables);
  return next;
}

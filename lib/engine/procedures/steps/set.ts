import type { StepOf } from "@/lib/definition/schema/procedure";
import { renderValue } from "@/lib/definition/template/render";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { record, type Task } from "@/lib/engine/procedures/task";
import { isTrusted } from "@/lib/engine/procedures/trust";
import { buildScope } from "@/lib/engine/scope";
import type { Turn } from "@/lib/engine/turn";

export function runSet(turn: Turn, task: Task, { variable, value, keep }: StepOf<"set">): StepResult {
  const variables = { [variable]: { value: renderValue(value, buildScope(turn)), trusted: isTrusted(turn, value) } };
  record(task, { variables, keep });
  if (keep) Object.assign(turn.state.kept, variables);
  return next;
}

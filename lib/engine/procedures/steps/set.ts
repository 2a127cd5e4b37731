import type { StepOf } from "@/lib/definition/schema/procedure";
import { renderValue } from "@/lib/definition/template/render";
import { buildScope } from "../../scope";
import type { Turn } from "../../turn";
import { next, type StepResult } from "../position";
import { record, type Task } from "../task";
import { isTrusted } from "../trust";

export function runSet(turn: Turn, task: Task, { variable, value, keep }: StepOf<"set">): StepResult {
  const variables = { [variable]: { value: renderValue(value, buildScope(turn)), trusted: isTrusted(turn, value) } };
  record(task, { variables, keep });
  if (keep) Object.assign(turn.state.kept, variables);
  return next;
}

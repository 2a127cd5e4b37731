import type { StepOf } from "@/lib/definition/schema/procedure";
import { ended, placeOf, type StepResult } from "../position";
import type { Task } from "../task";

/** After a tool's failure, only an explicit `done` lets the caller go on. */
export function runEnd(task: Task, { outcome }: StepOf<"end">): StepResult {
  return ended(outcome ?? (placeOf(task).path.includes(".onError.") ? "failed" : "done"));
}

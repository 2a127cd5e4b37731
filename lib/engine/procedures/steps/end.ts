import { outcomeOf } from "@/lib/definition/procedures/walk-steps";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { ended, placeOf, type StepResult } from "@/lib/engine/procedures/position";
import type { Task } from "@/lib/engine/procedures/task";

export function runEnd(task: Task, step: StepOf<"end">): StepResult {
  return ended(outcomeOf(step, placeOf(task).path));
}

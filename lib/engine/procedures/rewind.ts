import type { EngineState } from "@/lib/engine/state";
import type { Task } from "./task";

/** The place in the journal where this run last gave the variable a value, or -1. */
export function lastWriteOf(task: Task, variable: string, { answersOnly = false } = {}): number {
  return task.journal.findLastIndex(
    (entry, index) =>
      index >= task.runStart &&
      entry.round === undefined &&
      Object.hasOwn(entry.variables, variable) &&
      (entry.answer || !answersOnly),
  );
}

/** Goes back to the step of a journal entry, forgetting it and all that followed, even what was kept. */
export function rewind(state: EngineState, task: Task, index: number): void {
  const forgotten = task.journal.splice(index);
  for (const { variables, keep, tool } of forgotten) {
    if (keep) for (const name of Object.keys(variables)) delete state.kept[name];
    if (tool) delete state.results[tool];
  }
  task.frames = forgotten[0]?.frames ?? task.frames;
  task.question = undefined;
  task.reask = true;
}

import type { StepOf } from "@/lib/definition/schema/procedure";
import { toTeam } from "@/lib/engine/phrases";
import { giveUp } from "@/lib/engine/procedures/finish";
import { moved, type StepResult } from "@/lib/engine/procedures/position";
import { lastWriteOf, rewind } from "@/lib/engine/procedures/rewind";
import type { Task } from "@/lib/engine/procedures/task";
import type { Turn } from "@/lib/engine/turn";

export const MAX_TRIES = 3;

/**
 * Unlike a correction, a retry may go back past a write: checking a code is often a write, and the admin asked for the
 * retry.
 */
export function runRetry(turn: Turn, task: Task, { variable }: StepOf<"retry">): StepResult {
  const tries = (task.retries[variable] ?? 0) + 1;
  task.retries[variable] = tries;
  const answered = lastWriteOf(task, variable, { answersOnly: true });
  const index = answered === -1 ? lastWriteOf(task, variable) : answered;
  if (tries >= MAX_TRIES || index === -1) {
    return giveUp(turn, task, toTeam(turn).triesSpent(variable, tries));
  }
  rewind(turn.state, task, index);
  return moved;
}

import { handoff } from "@/lib/engine/handoffs";
import { phrases } from "@/lib/engine/phrases";
import type { Handoff, Turn } from "@/lib/engine/turn";
import type { Task } from "./task";

/** A procedure that cannot go on hands off rather than skip ahead. */
export function giveUp(turn: Turn, task: Task, summary: string): Handoff {
  const reason = phrases[turn.definition.language].procedureStuck(task.name);
  return handoff(turn, { cause: "procedure", reason, summary });
}

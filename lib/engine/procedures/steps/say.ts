import type { StepOf } from "@/lib/definition/schema/procedure";
import { renderExact } from "@/lib/engine/procedures/exact-text";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { speak } from "@/lib/engine/procedures/speak";
import type { Task } from "@/lib/engine/procedures/task";
import { buildScope } from "@/lib/engine/scope";
import type { Running, Turn } from "@/lib/engine/turn";

export async function* runSay(turn: Turn, task: Task, step: StepOf<"say">): Running<StepResult> {
  const { text, literal } = renderExact(step.text, buildScope(turn));
  yield* speak(turn, task, text, literal);
  return next;
}

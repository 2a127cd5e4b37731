import type { StepOf } from "@/lib/definition/schema/procedure";
import { buildScope } from "../../scope";
import type { Running, Turn } from "../../turn";
import { renderExact } from "../exact-text";
import { next, type StepResult } from "../position";
import { speak } from "../speak";
import type { Task } from "../task";

export async function* runSay(turn: Turn, task: Task, step: StepOf<"say">): Running<StepResult> {
  const { text, literal } = renderExact(step.text, buildScope(turn));
  yield* speak(turn, task, text, literal);
  return next;
}

import type { StepOf } from "@/lib/definition/schema/procedure";
import { render } from "@/lib/definition/template/render";
import { buildScope } from "../../scope";
import type { Running, Turn } from "../../turn";
import { next, type StepResult } from "../position";
import { speak } from "../speak";
import type { Task } from "../task";

export async function* runSay(turn: Turn, task: Task, step: StepOf<"say">): Running<StepResult> {
  yield* speak(turn, task, render(step.text, buildScope(turn)));
  return next;
}

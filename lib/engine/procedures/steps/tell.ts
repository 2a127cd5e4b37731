import type { StepOf } from "@/lib/definition/schema/procedure";
import { render } from "@/lib/definition/template/render";
import { askModel } from "../../ask-model";
import { failure } from "../../handoffs";
import { release } from "../../limits/release";
import { phrases } from "../../phrases";
import { buildScope } from "../../scope";
import type { Running, Turn } from "../../turn";
import { next, type StepResult } from "../position";
import { noteSpoken } from "../speak";
import type { Task } from "../task";

export async function* runTell(turn: Turn, task: Task, step: StepOf<"tell">): Running<StepResult> {
  const { language } = turn.definition;
  const { spoke } = yield* askModel(turn, {
    type: "tell",
    instruction: render(step.instruction, buildScope(turn)),
  });
  if (!spoke) return failure(language, phrases[language].emptyReply);
  noteSpoken(turn, task);
  return (yield* release(turn)) ?? next;
}

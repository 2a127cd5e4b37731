import type { StepOf } from "@/lib/definition/schema/procedure";
import { render } from "@/lib/definition/template/render";
import { askModel } from "@/lib/engine/ask-model";
import { failure } from "@/lib/engine/handoffs";
import { release } from "@/lib/engine/limits/release";
import { toTeam } from "@/lib/engine/phrases";
import { next, type StepResult } from "@/lib/engine/procedures/position";
import { noteSpoken } from "@/lib/engine/procedures/speak";
import type { Task } from "@/lib/engine/procedures/task";
import { buildScope } from "@/lib/engine/scope";
import type { Running, Turn } from "@/lib/engine/turn";

export async function* runTell(turn: Turn, task: Task, step: StepOf<"tell">): Running<StepResult> {
  const { spoke } = yield* askModel(turn, {
    type: "tell",
    instruction: render(step.instruction, buildScope(turn)),
  });
  if (!spoke) return failure(turn, toTeam(turn).emptyReply);
  noteSpoken(turn, task);
  return (yield* release(turn)) ?? next;
}

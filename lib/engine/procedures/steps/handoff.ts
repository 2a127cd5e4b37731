import type { StepOf } from "@/lib/definition/schema/procedure";
import { render } from "@/lib/definition/template/render";
import { handoff } from "../../handoffs";
import { phrases } from "../../phrases";
import { buildScope } from "../../scope";
import type { Handoff, Turn } from "../../turn";
import type { Task } from "../task";

export function runHandoff(turn: Turn, task: Task, { reason, message }: StepOf<"handoff">): Handoff {
  const summary = phrases[turn.definition.language].duringProcedure(task.name);
  return handoff(turn, { cause: "procedure", reason: render(reason, buildScope(turn)), summary }, message);
}

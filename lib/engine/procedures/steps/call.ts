import type { StepOf } from "@/lib/definition/schema/procedure";
import { toCustomer } from "@/lib/engine/phrases";
import { giveUp } from "@/lib/engine/procedures/finish";
import { reusePassed } from "@/lib/engine/procedures/passed-checks";
import { moved, next, type StepResult } from "@/lib/engine/procedures/position";
import { speak } from "@/lib/engine/procedures/speak";
import type { Task } from "@/lib/engine/procedures/task";
import type { Running, Turn } from "@/lib/engine/turn";

export async function* runCall(turn: Turn, task: Task, { procedure: id }: StepOf<"call">): Running<StepResult> {
  const newest = turn.definition.procedures.find((procedure) => procedure.id === id);
  const called = task.procedures[id];
  if (!called || !newest || newest.deletedAt) {
    const gone = toCustomer(turn).procedureGone(newest?.name ?? called?.name);
    yield* speak(turn, task, gone);
    return giveUp(turn, task, gone);
  }
  if (reusePassed(turn, task, id)) return next;
  task.frames.push({ procedureId: id, path: "steps.0" });
  yield { type: "trace", event: { type: "procedure", id, name: called.name, change: "entered" } };
  return moved;
}

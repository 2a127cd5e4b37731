import { isSubProcedure } from "@/lib/definition/procedures/catalog";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Step } from "@/lib/definition/schema/procedure";
import { handoff } from "@/lib/engine/handoffs";
import { toTeam } from "@/lib/engine/phrases";
import type { ProcedureChange } from "@/lib/engine/trace";
import type { Handoff, Outcome, Running, Turn, TurnEvent } from "@/lib/engine/turn";
import { type Ending, placeOf } from "./position";
import { running, type Task, variablesOf } from "./task";

export function traceChange(task: Task, id: string, change: ProcedureChange, name?: string): TurnEvent {
  return {
    type: "trace",
    event: { type: "procedure", id, name: name ?? task.procedures[id]?.name ?? task.name, change },
  };
}

export function traceStep(task: Task, { type: step }: Step): TurnEvent {
  const place = placeOf(task);
  const { name: procedure = task.name, steps = [] } = task.procedures[place.procedureId] ?? {};
  const number = [...walkSteps(steps)].findIndex(({ path }) => path === place.path) + 1;
  return { type: "trace", event: { type: "step", step, procedure, number, ...place } };
}

export function traceVariables({ state }: Turn): TurnEvent {
  const variables = Object.entries(variablesOf(state)).map(([name, { value, trusted }]) => ({ name, value, trusted }));
  const task = running(state.task);
  const waitingAt = task && { ...placeOf(task) };
  return { type: "trace", event: { type: "variables", variables, waitingAt } };
}

/** Ends the structured run and every caller with it. Returns nothing when the model should speak next. */
export async function* finishRun(turn: Turn, task: Task, outcome: Ending): Running<Outcome | undefined> {
  const { state, reply } = turn;
  const frames = task.frames.splice(0);
  const id = frames[0]?.procedureId ?? task.id;
  const name = task.procedures[id]?.name ?? task.name;
  for (const frame of frames.toReversed()) yield traceChange(task, frame.procedureId, outcome);
  task.question = undefined;
  yield traceVariables(turn);

  // A free procedure that started this run goes on only if it succeeded, so a failed identity check takes its tools
  // away.
  if (task.loaded.length === 0 || outcome !== "done") state.task = undefined;
  turn.procedures.closed.push(id, ...(state.task ? [] : task.loaded));

  const isPart = state.task || turn.definition.procedures.some((other) => other.id === id && isSubProcedure(other));
  const inCaller = outcome === "done" && Boolean(isPart);
  const hasSpoken = outcome === "done" ? task.spokeIn === reply.id : turn.procedures.spoke;
  if (hasSpoken && !inCaller && outcome !== "cancelled") return { type: "finished" };
  turn.cue = { type: "ended", name, outcome, ...(inCaller && { inCaller }) };
  return undefined;
}

/** A procedure that cannot go on hands off rather than skip ahead. */
export function giveUp(turn: Turn, task: Task, summary: string): Handoff {
  const reason = toTeam(turn).procedureStuck(task.name);
  return handoff(turn, { cause: "procedure", reason, summary });
}

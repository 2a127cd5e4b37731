import type { Facts } from "@/lib/checks/facts";
import { placeOf, stepAt } from "@/lib/engine/procedures/position";
import { running, variablesOf } from "@/lib/engine/procedures/task";
import { trustedScope } from "@/lib/engine/scope";
import type { EngineState } from "@/lib/engine/state";
import type { Turn } from "@/lib/engine/turn";

export type CheckedTurn = Pick<Turn, "definition" | "history" | "state" | "user" | "now"> &
  Partial<Pick<Turn, "pageVariables">> & { reply: Pick<Turn["reply"], "steps" | "consulted"> };

function trustedVariables(turn: CheckedTurn) {
  // Working out the local time for a scope takes longer than most checks.
  if (!turn.user && Object.keys(variablesOf(turn.state)).length === 0) return {};
  const { now: _now, results: _results, ...variables } = trustedScope(turn).values;
  return variables;
}

function procedureIn(state: EngineState): Facts["procedure"] {
  const task = running(state.task);
  if (!task) return undefined;
  const [step, place, stepsRun] = [stepAt(task), placeOf(task), task.journal.length];
  if (step?.type !== "tell") return { stepsRun };
  const path = place.path.replace(/\d+$/, (index) => String(Number(index) + 1));
  const isHandoffNext = stepAt(task, { ...place, path })?.type === "handoff";
  return { stepsRun, tell: { instruction: step.instruction, isHandoffNext } };
}

/** The turn as the checks see it at this moment. */
export function factsOf(turn: CheckedTurn): Facts {
  const { definition, history, reply, state, user, pageVariables } = turn;
  return {
    definition,
    history,
    steps: reply.steps,
    consulted: reply.consulted,
    results: state.results,
    trusted: () => trustedVariables(turn),
    alsoKnown: [user, pageVariables, state],
    waitingCallId: state.paused?.callId,
    procedure: procedureIn(state),
    handedBack: state.handedBack,
  };
}

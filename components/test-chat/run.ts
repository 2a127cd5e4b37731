import { withCallees } from "@/lib/definition/procedures/links";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { StepPlace, Trace, TraceEvent } from "@/lib/engine/trace";
import type { MessagePart } from "@/lib/protocol/parts";

export type RunPhase = "waiting" | "working" | "stopped";

/** Where the test chat's procedure is, what it knows, and the steps that the last reply ran. */
export type Run = Pick<Extract<TraceEvent, { type: "variables" }>, "variables"> & {
  steps: StepPlace[];
  at?: StepPlace;
  phase: RunPhase;
};

export function runOf({ events }: Pick<Trace, "events">): Run | null {
  const last = events.findLast((event) => event.type === "variables");
  const steps = events.filter((event) => event.type === "step");
  if (!last && steps.length === 0) return null;
  // After a handoff the trace still names a step, but the procedure will not go on, so show it as stopped.
  const phase = events.some(({ type }) => type === "handoff") ? "stopped" : "waiting";
  return { variables: last?.variables ?? [], steps, at: last?.waitingAt, phase };
}

/** The last tool that a reply has called since the customer answered its last card. */
export function latestTool(parts: MessagePart[]): string | undefined {
  const last = parts.findLast(({ type }) => type === "tool_call" || type === "action");
  return last?.type === "tool_call" ? last.tool : undefined;
}

/**
 * Guesses the current step while a reply is being written, since the trace arrives only at the end. The mark moves to
 * the step that calls the tool shown in the chat, if exactly one step does.
 */
export function atWork(run: Run | null, draft: Definition, tool?: string): Run | null {
  if (!run?.at || run.phase === "stopped") return run;
  const { procedureId } = run.at;
  const root = draft.procedures.find(({ id }) => id === procedureId);
  const callers = (root ? withCallees(draft, root) : []).flatMap((procedure) =>
    [...walkSteps(procedure.type === "structured" ? procedure.steps : [])]
      .filter(({ step }) => step.type === "tool" && step.tool === tool)
      .map(({ path }) => ({ procedureId: procedure.id, path })),
  );
  return { ...run, steps: [], at: callers.length === 1 ? callers[0] : run.at, phase: "working" };
}

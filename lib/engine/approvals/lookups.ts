import { isDeepStrictEqual } from "node:util";
import { pathsInComparison } from "@/lib/definition/procedures/variables";
import { comparisonsIn } from "@/lib/definition/procedures/walk-steps";
import { readBy } from "@/lib/definition/requirements";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { attemptTool } from "@/lib/engine/gate/attempt-tool";
import { isFreeLookup } from "@/lib/engine/gate/available-tools";
import { record } from "@/lib/engine/procedures/task";
import type { Held } from "@/lib/engine/state";
import type { Running, Turn } from "@/lib/engine/turn";
import { stepsIn } from "@/lib/protocol/history";

// An order can ship in the hours that a request waits, and the customer can look up another meanwhile. So requirements
// are checked against new answers to the very calls that they passed on.

function canRepeat({ definition }: Turn, toolId: string): boolean {
  return definition.tools.some((tool) => tool.id === toolId && isFreeLookup(definition, tool));
}

/** The calls whose results the tool's requirements read, directly or in a step's variable, oldest first. */
export function lookupsBehind(turn: Turn, { requires = [] }: Tool): Held["lookups"] {
  const { state, history, reply } = turn;
  const roots = requires.flatMap(({ when }) => comparisonsIn(when).flatMap(pathsInComparison)).map(([root]) => root);
  const steps = [...stepsIn(history), ...reply.steps];
  const made = steps.flatMap(({ calls }) => calls).filter(({ result }) => result?.status === "success");

  return made.flatMap((call, index) => {
    const { tool, args } = call;
    if (!args || !canRepeat(turn, tool) || made.findLastIndex((other) => other.tool === tool) !== index) return [];
    const saved = Object.entries(state.task?.journal.findLast((entry) => entry.tool === tool)?.variables ?? {});
    const [variable] =
      saved.find(([name, { value }]) => roots.includes(name) && isDeepStrictEqual(value, state.results[tool])) ?? [];
    return variable || readBy(requires, "results").includes(tool) ? { tool, args, variable } : [];
  });
}

/** What the procedure's later steps may read as `results.*`. Requirements get no old result from here. */
export function resultsOfTask({ state }: Turn, { requires }: Tool): Values {
  const checked = readBy(requires, "results");
  const isOwn = (id: string) => state.task?.journal.some(({ tool }) => tool === id);
  return Object.fromEntries(Object.entries(state.results).filter(([id]) => isOwn(id) && !checked.includes(id)));
}

/** One that fails, or may no longer be made unasked, leaves no result, so its requirement does not hold. */
export async function* lookUpAgain(turn: Turn, { lookups }: Held): Running<void> {
  const { state, definition } = turn;
  // A transfer outdates every result, but what a write answered, such as a code's check, cannot be asked again.
  state.outdated &&= state.outdated.filter((id) => !definition.tools.some((tool) => tool.id === id && writes(tool)));
  for (const { tool, args, variable } of lookups) {
    const call = canRepeat(turn, tool) ? turn.reply.addStepCall(tool, args) : undefined;
    if (call) yield* attemptTool(turn, call);
    if (call?.result?.status !== "success") state.results = { ...state.results, [tool]: undefined };
    if (variable && state.task)
      record(state.task, { variables: { [variable]: { value: state.results[tool], trusted: true } } });
  }
}

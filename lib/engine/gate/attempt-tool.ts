import { gatesOf } from "@/lib/definition/gates";
import { readArguments } from "@/lib/definition/model-arguments";
import { digest } from "../digest";
import type { ModelCall } from "../history";
import type { Running, Stop, Turn } from "../turn";
import { availableTools } from "./available-tools";
import { passGate, refuse } from "./pass-gate";
import { results } from "./results";

/** Calls made together each get their own card, so only a rejection at an earlier step counts. */
function wasDeclined({ definition, state, steps, replyId }: Turn, call: ModelCall): boolean {
  const step = steps.findIndex(({ calls }) => calls.includes(call));
  const earlier = state.declined.filter((entry) => entry.replyId === replyId && entry.step < step);
  return gatesOf(definition, call.tool).some((gate) => earlier.some((entry) => entry.gateId === gate.id));
}

/** A model's call enters the gate here. */
export async function* attemptTool(turn: Turn, call: ModelCall): Running<Stop | undefined> {
  const tool = availableTools(turn.definition).find(({ id }) => id === call.tool);
  if (!tool) return yield* refuse(call, results.unavailable);
  if (wasDeclined(turn, call)) return yield* refuse(call, results.alreadyDeclined);

  const { args, faults } = readArguments(turn.definition, tool, call.input);
  if (faults.length > 0) return yield* refuse(call, results.badArguments(faults));
  const attempt = { toolDigest: digest(tool), args, passed: [], wording: {} };
  return yield* passGate(turn, call, tool, attempt);
}

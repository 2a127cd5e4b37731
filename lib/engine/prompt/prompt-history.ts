import { results } from "../gate/results";
import type { CallResult, HistoryMessage, ModelCall, ModelStep } from "../history";
import { masked } from "../mask";
import type { Turn } from "../turn";

/** About 25,000 tokens, which leaves room for the prompt in a 32,000-token context. */
const HISTORY_LENGTH = 100_000;
const DROPPED_BODY = "[Left out to save room. Call the tool again if it only reads and you need this.]";

function resultOf({ state }: Turn, call: ModelCall): CallResult {
  const result = call.result ?? (call.id === state.paused?.callId ? results.waiting : results.unanswered);
  return call.answers ? Object.assign({ customerEntered: call.answers }, result) : result;
}

/** What a step got from a tool that the model may not call could be the very secret that the customer must prove. */
function shown(turn: Turn, call: ModelCall, seesAllResults: boolean): ModelCall {
  const result = resultOf(turn, call);
  if (!call.byStep) return { ...call, result };
  const tool = turn.definition.tools.find(({ id }) => id === call.tool);
  const isWithheld = !seesAllResults && "body" in result && (tool ? tool.procedureOnly : call.args);
  return {
    ...call,
    input: masked(call.input, turn.state.sensitive),
    result: isWithheld ? { ...result, body: "(withheld)" } : result,
  };
}

function completed(turn: Turn, steps: ModelStep[], seesAllResults: boolean): HistoryMessage[] {
  const kept = steps
    .map((step) => ({
      ...step,
      // A handoff's arguments became an internal note, and its reason is settled.
      calls: step.calls.filter((call) => call.tool !== "hand_off").map((call) => shown(turn, call, seesAllResults)),
    }))
    .filter((step) => step.text || step.calls.length > 0);
  return kept.length > 0 ? [{ role: "assistant", steps: kept }] : [];
}

const stepsOf = (message: HistoryMessage) => (message.role === "assistant" ? message.steps : []);
const sizeOf = (value: unknown) => JSON.stringify(value).length;

/** Old tool results go first, being large and stale; then the oldest messages. The exchange in hand always stays. */
function trim(messages: HistoryMessage[]): HistoryMessage[] {
  let excess = sizeOf(messages) - HISTORY_LENGTH;
  const olderSteps = messages.flatMap(stepsOf).slice(0, -1);
  for (const call of olderSteps.flatMap((step) => step.calls)) {
    if (excess <= 0) break;
    if (call.result?.status !== "success" || sizeOf(call.result) < 1000) continue;
    excess -= sizeOf(call.result);
    call.result = { status: "success", body: DROPPED_BODY };
  }
  const inHand = messages.findLastIndex((message) => message.role === "user");
  let start = 0;
  // Some servers insist that the customer speaks first.
  while (start < inHand && (excess > 0 || messages[start]?.role !== "user")) excess -= sizeOf(messages[start++]);
  return messages.slice(start);
}

/** The conversation for the model. Every call gets exactly one result, whatever interrupted it. */
export function promptHistory(turn: Turn, seesAllResults: boolean): HistoryMessage[] {
  const earlier = turn.history.flatMap((message) =>
    message.role === "assistant" ? completed(turn, message.steps, seesAllResults) : message,
  );
  return trim([...earlier, ...completed(turn, turn.steps, seesAllResults)]);
}

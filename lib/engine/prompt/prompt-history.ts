import { results } from "../gate/results";
import type { CallResult, HistoryMessage, ModelCall, ModelStep } from "../history";
import type { Turn } from "../turn";

/** About 25,000 tokens, which leaves room for the prompt in a 32,000-token context. */
const HISTORY_LENGTH = 100_000;
const DROPPED_BODY = "[Left out to save room. Call the tool again if it only reads and you need this.]";

function resultOf({ state }: Turn, call: ModelCall): CallResult {
  const result = call.result ?? (call.id === state.paused?.callId ? results.waiting : results.unanswered);
  return call.answers ? Object.assign({ customerEntered: call.answers }, result) : result;
}

function completed(turn: Turn, steps: ModelStep[]): HistoryMessage[] {
  const kept = steps
    .map((step) => ({
      ...step,
      // A handoff's arguments became an internal note, and its reason is settled.
      calls: step.calls
        .filter((call) => call.tool !== "hand_off")
        .map((call) => ({ ...call, result: resultOf(turn, call) })),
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
export function promptHistory(turn: Turn): HistoryMessage[] {
  const earlier = turn.history.flatMap((message) =>
    message.role === "assistant" ? completed(turn, message.steps) : message,
  );
  return trim([...earlier, ...completed(turn, turn.steps)]);
}

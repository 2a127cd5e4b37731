import { MAX_MODEL_STEPS, ModelUnavailable } from "./consult-model";
import { converse } from "./converse";
import { failure, handoff } from "./handoffs";
import { phrases } from "./phrases";
import { offerToResume, takeMessages } from "./procedures/between-turns";
import { traceVariables } from "./procedures/finish";
import { resume } from "./resume";
import type { Handoff, Outcome, Running, Turn, TurnInput, TurnSetup } from "./turn";

/** One turn: from a customer's input to the end of the reply, a card, a question or a handoff. */
export async function* runTurn(setup: TurnSetup, input: TurnInput): Running<Outcome> {
  const turn: Turn = { ...setup, modelCalls: 0, procedureSteps: 0, procedureSpoke: false, closed: [], consulted: [] };
  turn.state.firstReplyId ??= turn.replyId;
  try {
    return yield* play(turn, input);
  } catch (error) {
    if (!(error instanceof ModelUnavailable) || turn.signal.aborted) throw error;
    return yield* withoutModel(turn, error);
  }
}

async function* play(turn: Turn, input: TurnInput): Running<Outcome> {
  if (input.type === "messages" && !input.cardWaiting) turn.state.paused = undefined;

  // Whatever was waiting for the customer goes first; the model gets what is left.
  const taken = yield* input.type === "answer"
    ? resume(turn, input.card)
    : takeMessages(turn, input.early || input.cardWaiting);
  const outcome = taken ?? (yield* converse(turn));

  if (turn.state.task) yield traceVariables(turn);
  return (outcome.type === "finished" ? yield* offerToResume(turn) : undefined) ?? outcome;
}

async function* withoutModel(turn: Turn, { why, message }: ModelUnavailable): Running<Handoff> {
  const { language } = turn.definition;
  const words = phrases[language];
  if (why === "budget") return handoff(turn, { cause: "budget", reason: words.budget, summary: words.budgetSummary });
  if (why === "steps") return failure(language, words.tooManySteps(MAX_MODEL_STEPS));
  yield { type: "trace", event: { type: "error", source: "provider", message } };
  return failure(language, message);
}

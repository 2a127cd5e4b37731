import type { ActionPart } from "@/lib/protocol/parts";
import { askModel, ModelFailure } from "./ask-model";
import { handOff } from "./built-ins/hand-off";
import { offerChoice, resumeChoice } from "./built-ins/offer-choice";
import { attemptTool } from "./gate/attempt-tool";
import { refuse } from "./gate/pass-gate";
import { results } from "./gate/results";
import { resumeAttempt } from "./gate/resume-attempt";
import { failure, handoff } from "./handoffs";
import type { ModelCall } from "./history";
import { phrases } from "./phrases";
import type { Outcome, Running, Stop, Turn, TurnInput } from "./turn";

export const MAX_MODEL_STEPS = 30;
const MAX_CALLS_A_STEP = 20;

/** One turn: from a customer's input to the end of the reply, a card or a handoff. */
export async function* runTurn(turn: Turn, input: TurnInput): Running<Outcome> {
  turn.state.firstReplyId ??= turn.replyId;
  if (input.type === "messages" && !input.cardWaiting) turn.state.paused = undefined;
  try {
    const stop = input.type === "answer" ? yield* resume(turn, input.card) : undefined;
    return stop ?? (yield* converse(turn));
  } catch (error) {
    if (!(error instanceof ModelFailure) || turn.signal.aborted) throw error;
    yield { type: "trace", event: { type: "error", source: "provider", message: error.message } };
    return failure(turn.definition.language, error.message);
  }
}

/** Settles the open calls and asks the model for its next step, until it has nothing left to do. */
async function* converse(turn: Turn): Running<Outcome> {
  const { language } = turn.definition;
  const words = phrases[language];
  let spoke = false;
  let silences = 0;
  for (let taken = 0; ; taken++) {
    const open = turn.steps.flatMap((step) => step.calls).filter((call) => !call.result);
    for (const [index, call] of open.entries()) {
      const stop = yield* index < MAX_CALLS_A_STEP ? settle(turn, call) : refuse(call, results.tooMany);
      if (stop) return stop;
    }
    if (taken === MAX_MODEL_STEPS) return failure(language, words.tooManySteps(taken));
    if (turn.budgetSpent) return handoff(turn, { cause: "budget", reason: words.budget, summary: words.budgetSummary });

    const step = yield* askModel(turn);
    spoke ||= step.text !== "";
    if (step.calls.length > 0) continue;
    if (spoke) return { type: "finished" };
    if (++silences === 2) return failure(language, words.emptyReply);
  }
}

async function* settle(turn: Turn, call: ModelCall): Running<Stop | undefined> {
  if (call.tool === "hand_off") return handOff(turn, call);
  if (call.tool === "offer_choice") return yield* offerChoice(turn, call);
  return yield* attemptTool(turn, call);
}

async function* resume(turn: Turn, card: ActionPart): Running<Stop | undefined> {
  const { paused } = turn.state;
  const call = turn.steps.flatMap((step) => step.calls).find(({ id }) => id === paused?.callId);
  if (!call || paused?.cardId !== card.id) throw new Error(`No call is waiting for card ${card.id}.`);
  turn.state.paused = undefined;
  if (paused.for.type === "choice") return resumeChoice(call, card);
  return yield* resumeAttempt(turn, call, paused.for, card);
}

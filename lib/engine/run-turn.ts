import { lendToAsker, returnToApproved } from "./approvals/across-agents";
import { traceApproval } from "./approvals/ask-team";
import { findHeld, takeDecision } from "./approvals/take-decision";
import { explainFailure, MAX_MODEL_STEPS, ModelUnavailable } from "./consult-model";
import { converse } from "./converse";
import { completeHandoff, failure, handoff, joinHandoffs } from "./handoffs";
import { release } from "./limits/release";
import { followLanguage, toCustomer, toTeam } from "./phrases";
import { expire, takeMessages, takeUpWaiting } from "./procedures/between-turns";
import { traceVariables } from "./procedures/finish";
import { resume } from "./resume";
import { holderOf } from "./state";
import { changeHands, openTurn, type Passing } from "./transfers/change-hands";
import {
  type Handoff,
  newStart,
  newText,
  type Outcome,
  type Running,
  type Turn,
  type TurnInput,
  type TurnSetup,
} from "./turn";
import { explainCard, pointToButtons } from "./words-at-card";

/** What an agent is given when another passes it the conversation. */
const SAME_MESSAGE: TurnInput = { type: "messages", early: false, cardWaiting: false };

/** One turn: from a customer's input to the end of the reply, a card, a question or a handoff. */
export async function* runTurn(setup: TurnSetup, input: TurnInput): Running<Outcome> {
  let [turn, outcome] = yield* playFirstPart(setup, input);
  while (outcome.type === "transfer" || outcome.type === "finished") {
    if (outcome.type === "transfer") {
      const passed: Passing = yield* changeHands(setup, turn, outcome);
      if (passed.type === "handoff") return completeHandoff(setup, passed);
      turn = passed.turn;
      outcome = yield* playPart(turn, SAME_MESSAGE);
    } else {
      const waiting = yield* returnToApproved(setup, turn);
      if (!waiting) break;
      turn = waiting;
      outcome = yield* playPart(turn);
    }
  }
  return outcome.type === "handoff" ? completeHandoff(setup, outcome) : outcome;
}

/** A starter button names a procedure of the entry agent, whoever has the conversation. */
async function* backToEntry(turn: Turn, input: TurnInput): Running<Outcome | undefined> {
  const { workflow, state } = turn;
  if (input.type !== "messages" || !workflow || !holderOf(state) || !newStart(turn)) return undefined;
  if (!input.cardWaiting) return { type: "transfer", agent: workflow.entry.id, way: "start" };
  // A card that appeared after the button was pressed stays, and only the agent that raised it can take its answer.
  yield* turn.reply.say(toCustomer(turn).tooManyRequests(newText(turn)));
  return { type: "finished" };
}

/** The input goes to the agent that has the conversation, except that a decision goes to the one that asked for it. */
async function* playFirstPart(setup: TurnSetup, input: TurnInput): Running<[Turn, Outcome]> {
  const held = input.type === "decision" && findHeld(setup.state, input.approvalId);
  if (held) yield traceApproval(held, input.status, input.by);
  const turn = yield* openTurn(setup);
  if (input.type === "messages") followLanguage(turn);
  const loan = held ? yield* lendToAsker(setup, turn, input) : undefined;
  const outcome = (yield* backToEntry(turn, input)) ?? (yield* playPart(loan?.turn ?? turn, input));
  return [loan ? yield* loan.end(outcome) : turn, outcome];
}

/**
 * One agent's part of a turn, which is all of it unless the agent passes the conversation on. With no input, it only
 * takes up what was waiting.
 */
async function* playPart(turn: Turn, input?: TurnInput): Running<Outcome> {
  turn.state.firstReplyId ??= turn.reply.id;
  try {
    return yield* play(turn, input);
  } catch (error) {
    if (!(error instanceof ModelUnavailable) || turn.signal.aborted) throw error;
    return yield* withoutModel(turn, error);
  }
}

async function* take(turn: Turn, input?: TurnInput): Running<Outcome | undefined> {
  turn.hasAccepted = input?.type === "answer" && input.card.status === "accepted";
  if (input?.type === "answer") return yield* resume(turn, input.card);
  if (input?.type === "decision") return yield* takeDecision(turn, input);
  if (input) return yield* takeMessages(turn, input.early || input.cardWaiting);
  yield* expire(turn);
  return { type: "finished" };
}

async function* play(turn: Turn, input?: TurnInput): Running<Outcome> {
  if (input?.type === "messages" && input.cardWaiting) {
    const pointed = yield* pointToButtons(turn);
    if (pointed) return pointed;
  } else if (input?.type === "messages") {
    if (!input.early) turn.dismissed = turn.state.paused;
    turn.state.paused = undefined;
  }

  // Whatever was waiting for the customer goes first; the model gets what is left.
  const taken = (yield* take(turn, input)) ?? (yield* converse(turn));
  const outcome = turn.isOnLoan ? taken : yield* takeUpWaiting(turn, taken);

  // The model's own handoff goes ahead even if a limit stops its text. After any other handoff, held text is not sent.
  if (outcome.type === "handoff" && (outcome.cause === "agent" || outcome.cause === "customer")) {
    const stopped = yield* release(turn);
    if (stopped?.type === "handoff") return joinHandoffs(turn, stopped, outcome);
  }

  if (outcome.type === "paused") yield* explainCard(turn, outcome.card);
  if (turn.state.task && outcome.type !== "transfer") yield traceVariables(turn);
  return outcome;
}

async function* withoutModel(turn: Turn, { why, cause }: ModelUnavailable): Running<Handoff> {
  const words = toTeam(turn);
  if (why === "budget") return handoff(turn, { cause: "budget", reason: words.budget, summary: words.budgetSummary });
  if (why === "share") return handoff(turn, { cause: "budget", reason: words.share, summary: words.shareSummary });
  if (why === "steps") return failure(turn, words.tooManySteps(MAX_MODEL_STEPS));
  const message = explainFailure(cause, turn.definition.language);
  yield { type: "trace", event: { type: "error", source: "provider", message } };
  return failure(turn, message);
}

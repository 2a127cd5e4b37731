import { toCustomer } from "@/lib/engine/phrases";
import { buildScope } from "@/lib/engine/scope";
import { newText, type Outcome, type Running, type Turn } from "@/lib/engine/turn";
import { resumeSuspended } from "./enter";
import { traceChange } from "./finish";
import { moved } from "./position";
import { readReply } from "./read-reply";
import { findValue } from "./read-value";
import { runSteps } from "./run-steps";
import { running } from "./task";

const PAUSE_MS = 24 * 3_600_000;
/**
 * A free procedure leaves the prompt after this many messages even if the model never ends it. The model can enter it
 * again.
 */
const MAX_FREE_TURNS = 12;

async function* expire({ state, now }: Turn): Running<void> {
  for (const key of ["task", "suspended"] as const) {
    const task = state[key];
    if (!task || (now.getTime() - task.touchedAt <= PAUSE_MS && task.turns < MAX_FREE_TURNS)) continue;
    state[key] = undefined;
    yield traceChange(task, task.id, "expired");
  }
}

/**
 * Reads the answer to an offer to resume a procedure. Anything but yes or no is a new subject, and the offer is not
 * repeated. Words after the yes or no are still read.
 */
async function* readOfferReply(turn: Turn): Running<Outcome | undefined> {
  const { state } = turn;
  state.offer = "made";
  const answer = findValue({ expect: "boolean" }, newText(turn), buildScope(turn));
  if (!state.suspended || !answer) return undefined;
  if (answer.value) {
    const task = yield* resumeSuspended(turn, state.suspended);
    return yield* answer.alone ? runSteps(turn, task, moved) : readReply(turn, task);
  }

  yield traceChange(state.suspended, state.suspended.id, "cancelled");
  state.suspended = undefined;
  if (!answer.alone) return undefined;
  yield* turn.reply.say(toCustomer(turn).cancelled);
  return { type: "finished" };
}

/** Lets a procedure that is waiting take the customer's messages. Returns nothing when the model should answer them. */
export async function* takeMessages(turn: Turn, early: boolean): Running<Outcome | undefined> {
  yield* expire(turn);
  const { state } = turn;
  const task = running(state.task);
  if (!task) {
    if (state.task) state.task.turns++;
    return state.offer === "open" && !early ? yield* readOfferReply(turn) : undefined;
  }
  if (!early) return yield* readReply(turn, task);
  turn.cue = { type: "aside" };
  return undefined;
}

/** Once the procedure that interrupted another is over, offers to go back to the first. */
export async function* offerToResume(turn: Turn): Running<Outcome | undefined> {
  const { state } = turn;
  if (!state.suspended || state.task || state.offer || state.paused) return undefined;
  state.offer = "open";
  yield* turn.reply.say(toCustomer(turn).resumeOffer(state.suspended.name));
  return { type: "asked" };
}

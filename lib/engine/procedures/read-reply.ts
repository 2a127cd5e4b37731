import { catalogOf, isAlwaysLoaded } from "@/lib/definition/procedures/catalog";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { asText } from "@/lib/definition/template/render";
import { CUSTOMER_ASKED, handoffFor } from "@/lib/engine/built-ins/hand-off";
import { converse } from "@/lib/engine/converse";
import { findMeant } from "@/lib/engine/find-meant";
import { release } from "@/lib/engine/limits/release";
import { toCustomer, toTeam } from "@/lib/engine/phrases";
import type { Reading } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { destinationsOf, findDestination } from "@/lib/engine/transfers/destinations";
import { passOnLater } from "@/lib/engine/transfers/pass-on-later";
import { newText, type Outcome, type Running, type Turn } from "@/lib/engine/turn";
import { correct } from "./correct";
import { askedFor, enter, valuesFor } from "./enter";
import { exactText } from "./exact-text";
import { finishRun, giveUp, traceChange } from "./finish";
import { type Heard, hear } from "./hear";
import { moved, next, type StepResult, stepAt } from "./position";
import { queueRequest, sayCancelled, unqueue } from "./requests";
import { runSteps } from "./run-steps";
import { putQuestion, speak, yesOrNo } from "./speak";
import { hintFor, takeAnswer } from "./steps/ask";
import { MAX_TRIES } from "./steps/retry";
import { running, stepsInRun, type Task } from "./task";
import { unspoken } from "./unspoken";

/** Takes the answer to the open question, or else puts the question or the card again. */
async function* answerOrRepeat(
  turn: Turn,
  task: Task,
  { answers, sideQuestion, corrections, later = [], isNoTry }: Heard,
): Running<StepResult> {
  const words = toTeam(turn);
  const step = stepAt(task);
  const { question } = task;
  if (step?.type !== "ask" || !question) return moved;

  const given = answers[step.variable];
  delete task.given[step.variable];
  if (takeAnswer(turn, task, step, given, question.options)) return next;

  const wasElsewhere = later.length > 0 || Object.keys({ ...answers, ...corrections }).length > 0;
  if (!sideQuestion && !isNoTry && (given !== undefined || !wasElsewhere)) {
    if (++question.failures >= MAX_TRIES) return giveUp(turn, task, words.triesSpent(question.text, question.failures));
    yield* speak(turn, task, hintFor(turn, step, given));
  }
  return yield* putQuestion(turn, task, question);
}

/** Only one procedure waits: this one takes the place of any that was waiting before. */
export async function* switchTo(turn: Turn, task: Task, other: Procedure): Running<Outcome | undefined> {
  yield traceChange(task, task.id, "suspended");
  turn.state.task = undefined;
  const entered = isAlwaysLoaded(other) ? undefined : running(yield* enter(turn, other, unqueue(turn, other.id, {})));
  turn.state.suspended = task;
  turn.state.offer = undefined;
  return entered && (yield* runSteps(turn, entered, moved));
}

/** A request added midway joins the queue. */
async function* queueLater(turn: Turn, task: Task, { later = [], wants, procedureId }: Reading): Running<void> {
  const before = turn.state.requests.length;
  for (const request of later) {
    const destination = destinationsOf({ ...turn, scope: buildScope(turn) }).find(
      ({ agent }) => agent === request.procedureId,
    );
    if (destination && (wants !== "other_procedure" || destination.agent !== procedureId))
      yield* passOnLater(turn, destination, request.text);
    const procedure = catalogOf(turn.definition).find(({ id }) => id === request.procedureId);
    if (!procedure || (wants === "other_procedure" && procedure.id === procedureId)) continue;
    const values = valuesFor(turn, procedure, request.values);
    // Models tend to report the procedure in hand. It is a second request only if something about it is new.
    const known = { ...task.given, ...buildScope(turn).values };
    const isEcho = Object.keys(values).every((name) => asText(values[name]) === asText(known[name]));
    if (procedure.id === task.id && isEcho) continue;
    if (!queueRequest(turn, procedure, values)) yield* turn.reply.say(toCustomer(turn).tooManyRequests(procedure.name));
  }
  const added = turn.state.requests.slice(before).map(({ name }) => name);
  if (added.length > 0) yield* turn.reply.say(toCustomer(turn).requestsQueued(added));
}

/** Handles a message that the customer wrote while the procedure had a question or a card open. */
export async function* readReply(turn: Turn, task: Task): Running<Outcome | undefined> {
  const words = toTeam(turn);
  const reading = yield* hear(turn, task);
  const listed = findMeant(turn.definition.handoff.reasons, "name", reading.handoffReason ?? "");
  if (listed || reading.wants === "person") {
    const summary = `${words.duringProcedure(task.name)} ${words.customerWrote(newText(turn).slice(0, 500))}`;
    return handoffFor(turn, listed?.name ?? CUSTOMER_ASKED, summary);
  }
  yield* queueLater(turn, task, reading);
  if (reading.wants === "cancel") {
    yield* finishRun(turn, task, "cancelled");
    return yield* sayCancelled(turn);
  }
  const meant = reading.wants === "other_procedure" && reading.procedureId;
  const inHand = [task.id, ...task.frames.map((frame) => frame.procedureId)];
  const other = catalogOf(turn.definition).find(({ id }) => id === reading.procedureId && !inHand.includes(id));
  if (other && meant) return yield* switchTo(turn, task, other);
  const destination = meant && findDestination({ ...turn, scope: buildScope(turn) }, meant);
  if (destination) return { type: "transfer", agent: destination.agent, way: destination.way };

  const stopped = yield* release(turn, unspoken(turn, task, { ...reading.answers, ...reading.corrections }));
  if (stopped) return stopped;
  if (reading.sideQuestion) {
    turn.cue = { type: "aside" };
    const outcome = yield* converse(turn);
    if (outcome.type !== "finished") return outcome;
    turn.cue = undefined;
    if (turn.state.unanswered) turn.state.unanswered.resumesIn = turn.reply.id;
  }
  const here = stepAt(task);
  if (reading.unsure && here?.type === "ask" && task.question) {
    task.question.doubt = { answer: asText(reading.answers[here.variable]), corrections: reading.corrections };
    if (here.sensitive) turn.state.sensitive.push(task.question.doubt.answer);
    const { text, literal } = exactText(toCustomer(turn).isThatTheAnswer(task.question.doubt.answer));
    yield* speak(turn, task, text, literal, yesOrNo(turn));
    return { type: "asked" };
  }
  // A correction to one of a tool's earlier cards brings that card back with the new value.
  const changed = askedFor(turn, here?.type === "tool" ? [here] : [], reading.corrections);
  Object.assign(task.given, changed, askedFor(turn, stepsInRun(task), reading.answers));
  turn.hasFilledIn = Object.values(reading.corrections).some((value) => value !== null);
  const from = (yield* correct(turn, task, reading.corrections)) ?? (yield* answerOrRepeat(turn, task, reading));
  return yield* runSteps(turn, task, from);
}

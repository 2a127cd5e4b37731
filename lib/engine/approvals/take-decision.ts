import { reportsFailure } from "@/lib/checks/claims/record";
import { newId } from "@/lib/definition/new-id";
import type { Tool } from "@/lib/definition/schema/tool";
import { findTeam } from "@/lib/definition/teams";
import { toolDigest } from "@/lib/engine/digest";
import { usableTools } from "@/lib/engine/gate/available-tools";
import { doneMessageOf } from "@/lib/engine/gate/done-message";
import { passGate, refuse } from "@/lib/engine/gate/pass-gate";
import { outdateLookups } from "@/lib/engine/gate/requirements";
import { results } from "@/lib/engine/gate/results";
import { spokenIn, toCustomer } from "@/lib/engine/phrases";
import { expire } from "@/lib/engine/procedures/between-turns";
import { traceChange } from "@/lib/engine/procedures/finish";
import { stepAt } from "@/lib/engine/procedures/position";
import { runSteps } from "@/lib/engine/procedures/run-steps";
import { putQuestion } from "@/lib/engine/procedures/speak";
import { afterTool } from "@/lib/engine/procedures/steps/tool";
import { running } from "@/lib/engine/procedures/task";
import { buildScope } from "@/lib/engine/scope";
import type { EngineState, Held } from "@/lib/engine/state";
import type { DecisionInput, Outcome, Running, Stop, Turn } from "@/lib/engine/turn";
import { packs } from "@/lib/language/languages";
import type { ModelCall } from "@/lib/protocol/history";
import { isOwn } from "./ask-team";
import { lookUpAgain } from "./lookups";

const finished = { type: "finished" } as const;

export const findHeld = ({ approvals }: EngineState, approvalId: string): Held | undefined =>
  approvals?.find(({ id }) => id === approvalId);

/** The customer has a procedure's question, a card or an offer in front of them. */
export const hasSomethingOpen = ({ task, paused, suspended, offer }: EngineState): boolean =>
  Boolean(running(task) || paused || (suspended && offer === "open"));

export function forgetApproval(state: EngineState, approvalId: string): void {
  state.approvals &&= state.approvals.filter(({ id }) => id !== approvalId);
}

/** The state is stored with the tool's start, so an approval that has started a tool is always gone from it. */
function useUp({ state, reply }: Turn, held: Held): ModelCall {
  forgetApproval(state, held.id);
  const call = { ...held.call, id: newId("call"), tool: held.tool, approvalId: held.id };
  reply.addStep("", [call]);
  return call;
}

/** Whether those who decided still could, if the newest version names its team differently. */
function isRightTeam({ approval }: Tool, held: Held, { team }: DecisionInput): boolean {
  if (!approval?.team || approval.team === held.team || team === "admins") return true;
  return Boolean(team && findTeam([team], approval.team));
}

/** The approved call goes through the newest version's gate, as the customer who made it. */
async function* runApproved(turn: Turn, held: Held, input: DecisionInput): Running<{ call: ModelCall; stop?: Stop }> {
  const asThen = { ...turn, user: held.user };
  const tool = usableTools(turn.definition).find(({ id }) => id === held.tool);
  const isSame = tool && toolDigest(tool) === held.attempt.toolDigest && isRightTeam(tool, held, input);
  if (isSame) yield* lookUpAgain(asThen, held);
  const call = useUp(turn, held);
  const stop = yield* isSame
    ? passGate(asThen, call, tool, held.attempt, { isApproved: true })
    : refuse(call, "changed");
  return { call, stop };
}

/** A structured procedure goes on from the step that waited. Returns nothing when the model should speak next. */
async function* carryOn(turn: Turn, held: Held, call: ModelCall): Running<Outcome | undefined> {
  const task = running(turn.state.task);
  const step = task && stepAt(task);
  if (task && step?.type === "tool") {
    yield* traceTask(held, "resumed");
    return yield* runSteps(turn, task, yield* afterTool(turn, task, step, call));
  }
  if (!call.args) return finished;
  turn.cue = { type: "approved", name: held.label };
  return undefined;
}

function* traceTask({ task }: Held, change: "resumed" | "cancelled" | "expired") {
  if (!task) return;
  for (const { procedureId } of task.frames.toReversed()) yield traceChange(task, procedureId, change);
}

/** Says how the tool went without the model, which could start something else over the customer's open question. */
function* sayResult(turn: Turn, held: Held, { result }: ModelCall) {
  const words = packs[spokenIn(turn)].phrases.truth;
  const tool = turn.definition.tools.find(({ id }) => id === held.tool);
  const isDone = result?.status === "success" && !reportsFailure(result.body);
  const own = isDone && tool && doneMessageOf(tool, buildScope(turn));
  yield* turn.reply.say(own || words[isDone ? "done" : "notDone"](held.label));
}

async function* carryOut(turn: Turn, held: Held, input: DecisionInput): Running<Outcome | undefined> {
  const { status, silent } = input;
  const words = toCustomer(turn).approval;
  if (!silent) yield* turn.reply.say(words[status](held.label));
  // The agent that asked no longer serves, and a tool of the same name here is another tool.
  if (!isOwn(turn.state, held)) {
    forgetApproval(turn.state, held.id);
    if (status === "approved" && !silent) yield* turn.reply.say(words.noLonger);
    return finished;
  }
  if (status !== "approved") {
    useUp(turn, held).result = results[status];
    yield* traceTask(held, status === "expired" ? status : "cancelled");
    return finished;
  }

  const { state } = turn;
  state.task = held.task && { ...structuredClone(held.task), turns: 0, touchedAt: turn.now.getTime() };
  state.results = { ...state.results, ...held.results };
  const { call, stop } = yield* runApproved(turn, held, input);
  if (stop || silent) {
    state.task = undefined;
    return stop ?? finished;
  }
  if (!call.args) yield* turn.reply.say(words.noLonger);
  const outcome = yield* carryOn(turn, held, call);
  if (outcome || !turn.isCustomerBusy) return outcome;
  if (call.args) yield* sayResult(turn, held, call);
  return finished;
}

/** The same question again, so an answer that is already on its way still counts. */
export async function* repeatQuestion(turn: Turn): Running<void> {
  const task = running(turn.state.task);
  if (task?.question && !turn.state.paused) yield* putQuestion(turn, task, task.question);
}

export const hasRun = ({ reply }: Turn, { id }: Held): boolean =>
  reply.calls.some(({ approvalId, args }) => approvalId === id && args);

/**
 * A turn that the team's decision starts, or its silence. The tool runs at once, whatever the customer has gone on to,
 * and that is then left as it was. Returns nothing when the model should speak next.
 */
export async function* takeDecision(turn: Turn, input: DecisionInput): Running<Outcome | undefined> {
  const { state } = turn;
  const held = findHeld(state, input.approvalId);
  if (!held) return finished;
  yield* expire(turn);
  const { task: inHand, results: known, outdated } = state;
  const isBusy = turn.isCustomerBusy || hasSomethingOpen(state);
  turn.isCustomerBusy = isBusy;

  const outcome = yield* carryOut(turn, held, input);
  turn.isCustomerBusy = false;
  if (!isBusy) {
    // A free procedure that is still in hand has moved on since the request's copy of it.
    if (!state.task || (!running(state.task) && state.task.id === inHand?.id)) state.task = inHand;
    return outcome;
  }

  // The approved call's lookups were about its own order, which may not be the one in hand.
  Object.assign(state, { task: inHand, results: { ...state.results, ...known }, outdated });
  if (hasRun(turn, held)) outdateLookups(turn, held.args);
  if (outcome?.type === "handoff") return outcome;
  yield* repeatQuestion(turn);
  return finished;
}

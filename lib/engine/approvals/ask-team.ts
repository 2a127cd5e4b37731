import { isDeepStrictEqual } from "node:util";
import { newId } from "@/lib/definition/new-id";
import type { Tool } from "@/lib/definition/schema/tool";
import { pathsInTemplate, type Values } from "@/lib/definition/template/render";
import { toolLabel } from "@/lib/definition/tool-label";
import { withFrozen } from "@/lib/engine/gate/freeze";
import { refuse } from "@/lib/engine/gate/pass-gate";
import { callScope } from "@/lib/engine/gate/requirements";
import { results } from "@/lib/engine/gate/results";
import { release } from "@/lib/engine/limits/release";
import { masked } from "@/lib/engine/mask";
import { toCustomer } from "@/lib/engine/phrases";
import { type ExactText, renderExact } from "@/lib/engine/procedures/exact-text";
import { stepsAhead } from "@/lib/engine/procedures/position";
import { buildScope } from "@/lib/engine/scope";
import { type Attempt, type Held, holderOf } from "@/lib/engine/state";
import type { Running, Stop, Turn, TurnEvent } from "@/lib/engine/turn";
import type { ModelCall } from "@/lib/protocol/history";
import type { ApprovalStatus } from "@/lib/protocol/parts";
import { describeCall } from "./describe-call";
import { lookupsBehind, resultsOfTask } from "./lookups";

const MAX_WAITING_APPROVALS = 10;

export function traceApproval({ id, tool, label, args }: Held, status: ApprovalStatus, by?: string): TurnEvent {
  return { type: "trace", event: { type: "approval", id, tool, label, input: args, status, by } };
}

/** Whether the agent that has the conversation is the one that asked. */
export const isOwn = (state: Turn["state"], { agent }: Held): boolean => agent === holderOf(state)?.id;

/** The waiting request that this call would only repeat. */
export const sameRequest = ({ state }: Turn, tool: Tool, { frozen }: Attempt, args: Values): Held | undefined =>
  state.approvals?.find(
    (held) =>
      held.tool === tool.id &&
      isOwn(state, held) &&
      isDeepStrictEqual([held.args, held.attempt.frozen], [args, frozen]),
  );

function* tell(turn: Turn, call: ModelCall, { text, literal }: ExactText) {
  turn.hasAskedTeam = !call.byStep;
  yield* turn.reply.say(text, literal);
}

/** Asking again makes no second request, which could be approved too. */
export async function* pointToRequest(turn: Turn, call: ModelCall, held: Held): Running<Stop | undefined> {
  const stopped = yield* release(turn);
  if (stopped) return stopped;
  call.approvalId = held.id;
  yield* refuse(call, "alreadyAsked");
  yield* tell(turn, call, { text: toCustomer(turn).approval.stillWaiting(held.label) });
}

function namesAhead(turn: Turn): string[] {
  const { task } = turn.state;
  const names = (task ? stepsAhead(task) : []).flatMap((step) => {
    if (step.type === "call") return task?.procedures[step.procedure]?.name ?? [];
    const tool = step.type === "tool" && turn.definition.tools.find(({ id }) => id === step.tool);
    return tool ? toolLabel(tool, buildScope(turn)) : [];
  });
  return [...new Set(names)];
}

/** Holds a call that has passed its cards until the team decides. The conversation goes on without it. */
export async function* askTeam(
  turn: Turn,
  call: ModelCall,
  tool: Tool,
  attempt: Attempt,
  args: Values,
): Running<Stop | undefined> {
  const { state, user } = turn;
  const { approvals = [] } = state;
  if (approvals.length >= MAX_WAITING_APPROVALS) return yield* refuse(call, "tooManyApprovals");

  const { message = "", team } = tool.approval ?? {};
  const own = renderExact(message.trim(), callScope(turn, masked(args, state.sensitive) as Values));
  // As on a card, the limits judge what the admin's words repeat of the model's.
  const repeatsModel = (!call.byStep || call.filled) && pathsInTemplate(message).some(([root]) => root === "args");
  const stopped = yield* release(turn, repeatsModel ? own.text : undefined);
  if (stopped) return stopped;

  const label = toolLabel(tool, withFrozen(buildScope(turn), attempt.frozen));
  const held: Held = structuredClone({
    id: newId("apr"),
    agent: holderOf(state)?.id,
    tool: tool.id,
    label,
    team,
    call: { id: call.id, input: call.input, byStep: call.byStep, answers: call.answers },
    attempt,
    args,
    user,
    lookups: lookupsBehind(turn, tool),
    task: state.task,
    results: call.byStep ? resultsOfTask(turn, tool) : {},
    ahead: namesAhead(turn),
  });
  state.approvals = [...approvals, held];
  call.approvalId = held.id;
  call.result = results.withTeam;
  const procedure = call.byStep ? state.task?.name : undefined;
  yield {
    type: "approval",
    part: { type: "approval", id: held.id, tool: tool.id, label, status: "pending" },
    request: { args, details: describeCall(turn, tool, attempt, args), team, procedure },
  };
  yield traceApproval(held, "pending");
  yield* tell(turn, call, own.text.trim() ? own : { text: toCustomer(turn).approval.asked(label) });
}

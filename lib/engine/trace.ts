import type { Step } from "@/lib/definition/schema/procedure";
import type { CallResult } from "@/lib/protocol/history";
import type { ApprovalStatus, CardKind } from "@/lib/protocol/parts";
import type { Usage } from "./ports";

/** In the order in which the inbox's filter lists them. */
export const handoffCauses = [
  "customer",
  "agent",
  "card",
  "procedure",
  "limit",
  "failure",
  "unknown_write",
  "routing",
  "budget",
  "team",
] as const;
export type HandoffCause = (typeof handoffCauses)[number];

export type ProcedureChange = "entered" | "done" | "failed" | "cancelled" | "suspended" | "resumed" | "expired";

/** `path` is the step's place in its procedure: `steps.2.cases.0.steps.1`. */
export type StepPlace = { procedureId: string; path: string };

export type ModelPurpose = "respond" | "understand" | "decide" | "fill" | "review" | "rewrite";

export type LimitAction = "fix" | "replace" | "handoff";

/** Why a call did not run. */
export const refusals = [
  "unavailable",
  "badArguments",
  "untrusted",
  "requirement",
  "noOptions",
  "optionsUnfetched",
  "cardWaiting",
  "alreadyDeclined",
  "changed",
  "tooMany",
  "noSuchProcedure",
  "procedureGone",
  "noSuchRoute",
  "justEnded",
  "procedureTookOver",
  "alreadyAsked",
  "tooManyApprovals",
] as const;
export type Refusal = (typeof refusals)[number];

/** `limit` is a rule's name, `claims`, `prices`, `focus` or `forbiddenTopics`; `name` is how people read it. */
export type Violation = { limit: string; name: string; reason: string };

/** An agent as it was when it held a conversation. `version` is null for the draft. */
export type Speaker = { id: string; name: string; version: number | null };

/**
 * How a conversation changed agents: the model took a route, a step did, an agent passed it back, its agent had been
 * deleted, the team decided another agent's request, or a starter button took it back to the entry agent.
 */
export const transferWays = ["route", "step", "back", "gone", "approval", "start"] as const;
export type TransferWay = (typeof transferWays)[number];

/** One thing that happened during a reply. For the team only: it never travels on a chat route. */
export type TraceEvent =
  /** `model` is absent in basic mode. */
  | ({ type: "model"; model?: string; purpose?: ModelPurpose; ms: number } & Usage)
  /** `record` is what a record tool was given, as the team reads it. */
  | {
      type: "tool";
      tool: string;
      label?: string;
      input: unknown;
      record?: { label: string; text: string }[];
      result: CallResult;
      ms: number;
    }
  /** A call that the gate turned down. */
  /** `message` is what the model was told. Older traces have no `why`. */
  | { type: "refused"; tool: string; input: unknown; why?: Refusal; message: string }
  | { type: "card"; cardId: string; kind: CardKind; instruction?: string }
  /** A request to the team, or its decision. */
  | { type: "approval"; id: string; tool: string; label: string; input: unknown; status: ApprovalStatus; by?: string }
  | { type: "procedure"; id: string; name: string; change: ProcedureChange }
  /** `procedure` and `number` are as the editor showed them then: the draft may have changed since. */
  | ({ type: "step"; step: Step["type"]; procedure: string; number: number } & StepPlace)
  /** The procedure's variables when the turn ended, and the step that now waits for the customer, if any. */
  | { type: "variables"; variables: { name: string; value: unknown; trusted: boolean }[]; waitingAt?: StepPlace }
  | { type: "search"; query: string; passages: { documentId: string; title: string; text: string }[] }
  /** `outcome` is what became of the reply, which another limit or a failed rewrite may have decided. */
  | ({ type: "limit"; outcome: LimitAction; stoppedText: string } & Violation)
  /** The review failed, so the text went out without it. */
  | { type: "unreviewed"; message: string }
  /** The events before it are `from`'s and those after it are `to`'s. `route` is the name of the one taken, if any. */
  | { type: "transfer"; from: Speaker; to: Speaker; way: TransferWay; route?: string }
  | { type: "handoff"; cause: HandoffCause; reason: string; team?: string }
  | { type: "error"; source: "provider" | "runtime"; message: string };

/** A reply's events by the agent that they belong to, given the one that ended it. A transfer is its sender's. */
export function byAgent<Last extends { id: string }>(events: TraceEvent[], last: Last) {
  const parts: { agent: Speaker | Last; events: TraceEvent[] }[] = [];
  let start = 0;
  for (const [index, event] of events.entries()) {
    if (event.type !== "transfer") continue;
    parts.push({ agent: event.from, events: events.slice(start, index + 1) });
    start = index + 1;
  }
  return [...parts, { agent: last, events: events.slice(start) }];
}

/**
 * The agents that have held a reply, in order, unless the entry agent alone has. `earlier` held it before a card, and
 * `holder` has it now.
 */
export function speakersOf(events: TraceEvent[], holder?: Speaker, earlier?: Speaker[] | null): Speaker[] | undefined {
  const [first] = events;
  const isDecision = first?.type === "approval" && first.status !== "pending";
  // By these ways, the sender has no part in the reply.
  const unheard: TransferWay[] = isDecision ? ["gone", "approval"] : ["gone", "start"];
  const hops = events.flatMap((event) => {
    if (event.type !== "transfer") return [];
    return unheard.includes(event.way) ? [event.to] : [event.from, event.to];
  });
  const all = [earlier ?? [], hops, holder ?? []].flat();
  return all.length > 0 ? all.filter(({ id }, index) => id !== all[index + 1]?.id) : undefined;
}

/** One agent's events of a reply. */
export const eventsOf = (id: string, { agentId, events }: Pick<Trace, "agentId" | "events">): TraceEvent[] =>
  byAgent(events, { id: agentId }).flatMap((part) => (part.agent.id === id ? part.events : []));

/** An entry of an agent's log: one reply. */
export type Trace = {
  messageId: string;
  conversationId: string;
  /** The agent that ended the reply, and its version, which is null for the draft. */
  agentId: string;
  version: number | null;
  createdAt: string;
  ms: number;
  events: TraceEvent[];
};

/** The trace of one turn, while it is being played. */
export class TurnTrace {
  readonly events: TraceEvent[] = [];
  private readonly startedAt = performance.now();

  add(event: TraceEvent): void {
    this.events.push(event);
  }

  ofType<Type extends TraceEvent["type"]>(type: Type) {
    return this.events.filter((event): event is Extract<TraceEvent, { type: Type }> => event.type === type);
  }

  get ms(): number {
    return Math.round(performance.now() - this.startedAt);
  }
}

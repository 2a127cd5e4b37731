import type { Facts } from "@/lib/checks/facts";
import { formLabelsIn } from "@/lib/definition/appearance";
import type { Definition } from "@/lib/definition/schema/definition";
import type { OpeningHours } from "@/lib/definition/schema/handoff";
import type { KnownTeam } from "@/lib/definition/teams";
import type { Values } from "@/lib/definition/template/render";
import { textsIn } from "@/lib/language/texts";
import type { Medium } from "@/lib/protocol/channels";
import type { CallResult, HistoryMessage, ModelCall, ModelStep } from "@/lib/protocol/history";
import type { ActionPart, ApprovalPart, Buttons, Decision, SourcePart, ToolCallPart } from "@/lib/protocol/parts";
import { withoutOutdatedSearches } from "./outdated-searches";
import type { Cue, Ports } from "./ports";
import { ReplyBuilder } from "./reply-builder";
import type { EngineState, WaitingFor } from "./state";
import type { HandoffCause, TraceEvent, TransferWay } from "./trace";
import { historySeenBy } from "./transfers/as-seen-by";
import type { Visit, Workflow } from "./transfers/workflow";

/** What a turn is given. It changes `state` and the reply's steps in place; the caller stores them. */
export type TurnSetup = {
  definition: Definition;
  ports: Ports;
  state: EngineState;
  /** After a card, the reply has the steps from before it. */
  reply: { id: string; steps: ModelStep[] };
  /** The messages before the reply. */
  history: HistoryMessage[];
  /** The claims of a signed identity. */
  user?: Values;
  pageVariables: Values;
  /** Where the customer reads, unless it is the widget. */
  medium?: Medium;
  /** What keeps the model from being asked today: the agent's whole budget, or this customer's share of it. */
  budgetSpent: false | "budget" | "share";
  now: Date;
  signal: AbortSignal;
  /** Without it, there is no other agent to reach. */
  workflow?: Workflow;
};

/** The setup, and the little that is remembered only until the turn ends. */
export type Turn = Omit<TurnSetup, "reply"> & {
  reply: ReplyBuilder;
  /** Counted against the bounds on a turn's work. */
  used: { modelCalls: number; procedureSteps: number; hops: number };
  /** Whether a procedure has sent text, and those that ended, which the model may not start again in this turn. */
  procedures: { spoke: boolean; closed: string[] };
  cue?: Cue;
  /** Once the conversation has changed hands: what this agent is told of the others, and what they have done. */
  visit?: Visit;
  elsewhere?: Facts["elsewhere"];
  /** The card that the customer wrote at, and whether their words gave a card a value. */
  dismissed?: EngineState["paused"];
  hasFilledIn?: boolean;
  /** The turn began with the customer accepting a card. */
  hasAccepted?: boolean;
  /** The customer has just been told that the model's call waits for the team. */
  hasAskedTeam?: boolean;
  /** An approved procedure is running while the customer has another's card or question open. */
  isCustomerBusy?: boolean;
  /** Another agent has lent it the conversation, only to act on a decision. */
  isOnLoan?: boolean;
};

/** `agent` is the id of the one that writes, unless it is the entry agent. */
export function newTurn(setup: TurnSetup, agent?: string): Turn {
  const reply = new ReplyBuilder(setup.reply.id, setup.reply.steps, agent);
  return {
    ...setup,
    history: withoutOutdatedSearches(historySeenBy(agent, setup.history), reply.steps, setup.ports.knowledge.edition),
    reply,
    used: { modelCalls: 0, procedureSteps: 0, hops: 0 },
    procedures: { spoke: false, closed: [] },
  };
}

export type TurnInput =
  /** The new messages are the last in `history`. `early` ones were sent before the open card or question appeared. */
  | { type: "messages"; early: boolean; cardWaiting: boolean }
  /** The card as the customer left it, with its answer already checked. */
  | { type: "answer"; card: ActionPart }
  | DecisionInput;

/** What became of a request to the team. */
export type DecisionInput = {
  type: "decision";
  approvalId: string;
  status: Decision;
  by?: string;
  /** The team that was asked, as it is now. If it does not exist, only admins could decide. */
  team?: KnownTeam | "admins";
  /** The team has the conversation, so the tool may run but nothing is said. */
  silent: boolean;
};

/** What the team reads to decide. `procedure` is the name of the one that waits for them. */
export type ApprovalRequest = {
  args: Values;
  details: { label: string; value: string }[];
  team?: string;
  procedure?: string;
};

export type TurnEvent =
  | { type: "text"; delta: string; literal?: number[]; buttons?: Buttons }
  | { type: "text-end" }
  /**
   * The tool runs only when the caller asks for the next event, so the caller can first record the start, or stop the
   * turn.
   */
  | { type: "tool-start"; part: ToolCallPart }
  | { type: "tool-end"; part: ToolCallPart; result: CallResult }
  /** Like a tool's start, the turn goes on only once the caller has recorded it. */
  | { type: "approval"; part: ApprovalPart; request: ApprovalRequest }
  | { type: "source"; part: SourcePart }
  | { type: "trace"; event: TraceEvent };

export type Handoff = {
  type: "handoff";
  cause: HandoffCause;
  reason: string;
  summary: string;
  /** What the customer is told. */
  notice: string;
  /** Where the notice has marks that are not Markdown. */
  literal?: number[];
  /** As the definition names it. */
  team?: string;
  /** What the first reply's deadline is worked out from. */
  target?: { minutes?: number; hours?: OpeningHours; timeZone: string };
};

export type Paused = { type: "paused"; card: ActionPart };

/** An agent's part of the turn is over, and another's is to begin. It is never the outcome of a whole turn. */
export type Transfer = {
  type: "transfer";
  agent: string;
  way: Exclude<TransferWay, "gone" | "approval">;
  /** Of several requests, the words of the one that is passed on. */
  request?: string;
};

/** What ends a turn early. `replaced`: a limit sent its message in place of the reply. */
export type Stop = Paused | Handoff | Transfer | { type: "asked" | "replaced" };

export type Outcome = Stop | { type: "finished" };

export type Running<Result> = AsyncGenerator<TurnEvent, Result>;

export function pause(turn: Turn, call: ModelCall, card: ActionPart, waitingFor: WaitingFor): Paused {
  turn.state.paused = { cardId: card.id, callId: call.id, for: waitingFor, card, at: turn.now.getTime() };
  const { language } = turn.state;
  const labels = language && textsIn(language).widget.card[card.kind];
  const formLabels = language && (card.pages || card.summary) && formLabelsIn(language);
  return { type: "paused", card: { ...card, ...(labels && { labels }), ...(formLabels && { formLabels }) } };
}

/** The procedure that the customer has just entered by a button or a link. */
export function newStart({ history }: Pick<Turn, "history">): string | undefined {
  const last = history.at(-1);
  return last?.role === "user" && last.isNew ? last.starts : undefined;
}

/** What the customer has just written. */
export const newText = ({ history }: Pick<Turn, "history">): string =>
  history.flatMap((message) => (message.role === "user" && message.isNew ? [message.text] : [])).join("\n");

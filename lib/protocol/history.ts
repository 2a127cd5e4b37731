/** Opaque JSON that the provider wants back with what it came with, such as a thought signature. */
export type ProviderMetadata = Record<string, Record<string, unknown>>;

/** What the model is told about a call. */
export type CallResult =
  | { status: "success"; body: unknown }
  | { status: "error"; message: string; httpStatus?: number; body?: unknown }
  | { status: "unknown" | "rejected"; message: string }
  | {
      status: "not_run";
      message: string;
      reason?:
        | "needs_sign_in"
        | "no_options"
        | "card_waiting"
        | "changed"
        | "requirement"
        | "approval"
        | "not_approved";
    };

export type ModelCall = {
  /** Ours, and unique: providers omit ids and reuse them. */
  id: string;
  tool: string;
  /** As the model wrote it, which need not be an object. */
  input: unknown;
  providerMetadata?: ProviderMetadata;
  /** A procedure's step made it, not the model. */
  byStep?: boolean;
  /** The inputs of such a call that the model filled in. */
  filled?: string[];
  /** What the customer entered on its cards, which the model is told with the result. */
  answers?: Record<string, unknown>;
  /** What the tool was really sent, after its cards and `bind`. Absent if it never started. */
  args?: Record<string, unknown>;
  /** The request to the team that it made, or whose decision it carries out. */
  approvalId?: string;
  result?: CallResult;
  /** Of the documents that a search was made in. */
  edition?: string;
  /** It passed the conversation to another agent. */
  transferred?: boolean;
};

export type ModelStep = {
  /** The agent that took it, unless that was the one the conversation entered by. */
  agent?: string;
  text: string;
  calls: ModelCall[];
  /** Only reasoning that the provider needs back. Customers never see it. */
  reasoning?: { text: string; providerMetadata?: ProviderMetadata }[];
};

/** A message as the model sees it. */
export type HistoryMessage =
  | {
      role: "user" | "team";
      text: string;
      /** What was attached. A customer's image has an id, by which a model that sees is shown it. No link reaches one. */
      files?: { name: string; imageId?: string }[];
      /** The procedure that it enters directly, if a button or a link sent it. */
      starts?: string;
      /** This turn answers it. Others with no reply after them were the team's to answer. */
      isNew?: boolean;
      /** The team had it, and gave the conversation back without answering. */
      waited?: boolean;
    }
  | { role: "assistant"; steps: ModelStep[] };

/** Every step that the agent took in these messages, oldest first. */
export const stepsIn = (history: HistoryMessage[]): ModelStep[] =>
  history.flatMap((message) => (message.role === "assistant" ? message.steps : []));

/** Whether the call was left to the team. What came of it is a later call with the same `approvalId`. */
export const askedTeam = ({ result }: ModelCall): boolean =>
  result?.status === "not_run" && result.reason === "approval";

import type { PriceList } from "@/lib/checks/prices/price-list";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Parameters, Tool } from "@/lib/definition/schema/tool";
import type { Scope, Values } from "@/lib/definition/template/render";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import type { CardKind } from "@/lib/protocol/parts";
import type { RecordField } from "@/lib/protocol/records";
import type { Limit } from "./limits/active-limits";
import type { Expectation } from "./procedures/read-value";
import type { PromptContext } from "./prompt/sections";
import type { Visit } from "./transfers/workflow";

export type ToolSpec = { name: string; description: string; parameters: Parameters };

export type ModelContext = {
  /** Ends with the reply being written, once it has steps. Every call in it has its result. */
  history: HistoryMessage[];
  /** For basic mode, which reads the agent itself rather than a prompt. */
  definition: Definition;
  scope: Scope;
  /** The card that the customer's new message has just dismissed. */
  openCard?: OpenCard;
  /** Present once the conversation has changed hands. */
  visit?: Visit;
  signal: AbortSignal;
};

/** Why the model is asked to speak, when a procedure or a limit is the reason. The system prompt says the same in words. */
export type Cue =
  | { type: "tell"; instruction: string }
  | { type: "aside" }
  /** `continues`: the reply's beginning has been sent. */
  | { type: "rewrite"; text: string; faults: string[]; continues: boolean }
  /** `inCaller`: it was one part of a free procedure, which the model now carries on with. */
  | { type: "ended"; name: string; outcome: "done" | "failed" | "cancelled"; inCaller?: boolean }
  /** A tool that waited for the team has just run. */
  | { type: "approved"; name: string }
  /** The turn has come of a free procedure that the customer asked for earlier, or by its button. Its body is in the prompt. */
  | { type: "next"; name: string };

export type RespondRequest = ModelContext & {
  /** The prompt, and what it is built from, for a model that needs a shorter one. */
  system: string;
  prompt: PromptContext;
  tools: ToolSpec[];
  cue?: Cue;
  /** Forgets that many of the last characters yielded, as when a sentence is cut off. False if any has been sent. */
  takeBack?: (length: number) => boolean;
};

/** A question of a procedure. */
export type Slot = Expectation & { variable: string; question: string; multiple?: boolean };

/** Words can fill in a card's `fields`, never accept it. `filled` names those of a form that have a value. */
export type OpenCard = { kind: CardKind; message: string; fields: Slot[]; filled: string[] };

export type UnderstandRequest = ModelContext & {
  text: string;
  procedure: { id: string; name: string };
  /** Absent when the customer wrote at a card. */
  open?: Slot;
  upcoming: Slot[];
  answered: (Slot & { value: string })[];
};

/** What a customer's reply inside a procedure means. The interpreter checks every part of it. */
export type Reading = {
  /** The name of one of the agent's handoff reasons. */
  handoffReason?: string;
  wants: "continue" | "cancel" | "person" | "other_procedure";
  /** With `other_procedure`: a procedure of the catalog, or an agent that the request is for. */
  procedureId?: string;
  /** They asked something or objected, and are owed an answer. */
  sideQuestion: boolean;
  /** To the open question or card and to later ones, by variable. Several picks are a list. */
  answers: Values;
  /** Earlier answers to change, with the new value if it was given. */
  corrections: Values;
  /** The answer to the open question may be none, so the customer is asked. If it is none, `corrections` apply. */
  unsure?: boolean;
  /** Procedures that the customer wants as well, after this one. For another agent, its id and the request's `text`. */
  later?: { procedureId: string; values: Values; text?: string }[];
};

/** `card` holds the values that the model put on a card that follows the text. */
export type ReviewRequest = ModelContext & {
  limits: Pick<Limit, "limit" | "rule" | "owner">[];
  text: string;
  card?: string;
};

export type Usage = {
  /** How many requests it took, if not one. The guided profile makes several for a step, or none. */
  calls?: number;
  inputTokens: number;
  outputTokens: number;
  /** How many of the input tokens the provider read from its cache. */
  cachedTokens?: number;
  /** The model that answered, when it was not the usual one. */
  model?: string;
};

/** There is no value when the model's answer was unreadable. */
export type Asked<Value> = Promise<{ value?: Value; usage: Usage }>;

/** What the engine asks of a model. A method throws once the provider has failed for good. */
export interface Model {
  /** The provider's model id, or undefined in basic mode. */
  name: string | undefined;
  /** How long a reply waits for its review. */
  reviewMs: number;
  /** One step. Yields the text meant for the customer as it is written. Each call has a new, unique id. */
  respond(request: RespondRequest): AsyncGenerator<string, { step: ModelStep; usage: Usage }>;
  understand(request: UnderstandRequest): Asked<Reading>;
  review(request: ReviewRequest): Asked<{ limit: string; reason: string }[]>;
  /** One yes or no for each question, in order. */
  decide(request: ModelContext & { questions: string[] }): Asked<boolean[]>;
  /** Finds a tool's inputs in the conversation. */
  fill(request: ModelContext & { tool: Tool; parameters: Parameters }): Asked<Values>;
}

export type ToolRequest<Kind extends Tool = Tool> = {
  tool: Kind;
  /** Validated and final, with `bind` applied. */
  args: Values;
  /** For the tool's URL and headers. Its `args` are the declared ones among the above. */
  scope: Scope;
  idempotencyKey: string;
  /** For a record tool: `args` as the team will read them. */
  fields?: RecordField[];
};

export type ToolResult =
  /** `body` is parsed JSON, or else text. */
  | { status: "success"; body: unknown }
  /** Certainly not done. `httpStatus` is absent when the request never got an answer. */
  | { status: "error"; message: string; httpStatus?: number; body?: unknown }
  /** A write that was sent, with no answer that settles whether it happened. */
  | { status: "unknown"; message: string };

/** Never throws, and never returns a secret. */
export type RunTool = (request: ToolRequest) => Promise<ToolResult>;

/** `url` is set for a document imported from a page. */
export type Source = { documentId: string; title: string; url?: string };

/** The documents of the version that is answering. */
export interface Knowledge {
  /** Differs whenever the documents do. */
  edition?: string;
  /** The best passages, best first. */
  search(query: string, limit: number): Promise<(Source & { text: string })[]>;
  /** The documents' words that are one slip from a plain word. Undefined if they have that word. */
  nearWords?(word: string): Promise<string[] | undefined>;
  /** A document's text, cut at `maxLength`. */
  read(documentId: string, maxLength: number): Promise<(Source & { text: string; cut: boolean }) | undefined>;
  /** What each says about money. */
  prices(): Promise<PriceList[]>;
}

export type Ports = { model: Model; runTool: RunTool; knowledge: Knowledge };

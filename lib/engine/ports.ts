import type { Definition } from "@/lib/definition/schema/definition";
import type { Parameters, Tool } from "@/lib/definition/schema/tool";
import type { Scope, Values } from "@/lib/definition/template/render";
import type { HistoryMessage, ModelStep } from "./history";

export type ToolSpec = { name: string; description: string; parameters: Parameters };

export type RespondRequest = {
  system: string;
  /** Ends with the reply being written, once it has steps. Every call in it has its result. */
  history: HistoryMessage[];
  tools: ToolSpec[];
  /** For basic mode, which reads the agent itself rather than a prompt. */
  definition: Definition;
  scope: Scope;
  signal: AbortSignal;
};

export type Usage = { inputTokens: number; outputTokens: number };

/** What the engine asks of a model. A method throws once the provider has failed for good. */
export interface Model {
  /** The provider's model id, or undefined in basic mode. */
  name: string | undefined;
  /** One step. Yields the text meant for the customer as it is written. Each call has a new, unique id. */
  respond(request: RespondRequest): AsyncGenerator<string, { step: ModelStep; usage: Usage }>;
}

export type ToolRequest = {
  tool: Tool;
  /** Validated and final, with `bind` applied. */
  args: Values;
  /** For the tool's URL and headers. Its `args` are the declared ones among the above. */
  scope: Scope;
  idempotencyKey: string;
};

export type ToolResult =
  /** `body` is parsed JSON, or else text. */
  | { status: "success"; body: unknown }
  /** Certainly not done. `httpStatus` is absent when the request never got an answer. */
  | { status: "error"; message: string; httpStatus?: number; body?: unknown }
  /** A write that was sent and cut off, so it may have happened. */
  | { status: "unknown"; message: string };

/** Never throws, and never returns a secret. */
export type RunTool = (request: ToolRequest) => Promise<ToolResult>;

export type Ports = { model: Model; runTool: RunTool };

/** `url` is set for a document imported from a page. */
export type Source = { documentId: string; title: string; url?: string };

/** The documents of the version that is answering. */
export interface Knowledge {
  /** The best passages, best first. */
  search(query: string, limit: number): Promise<(Source & { text: string })[]>;
  /** A document's text, cut at `maxLength`. */
  read(documentId: string, maxLength: number): Promise<(Source & { text: string; cut: boolean }) | undefined>;
}

/** Opaque JSON that the provider wants back with what it came with, such as a thought signature. */
export type ProviderMetadata = Record<string, Record<string, unknown>>;

/** What the model is told about a call. */
export type CallResult =
  | { status: "success"; body: unknown }
  | { status: "error"; message: string; httpStatus?: number; body?: unknown }
  | { status: "unknown" | "rejected" | "not_run"; message: string };

export type ModelCall = {
  /** Ours, and unique: providers omit ids and reuse them. */
  id: string;
  tool: string;
  /** As the model wrote it, which need not be an object. */
  input: unknown;
  providerMetadata?: ProviderMetadata;
  result?: CallResult;
};

export type ModelStep = {
  text: string;
  calls: ModelCall[];
  /** Only reasoning that the provider needs back. Customers never see it. */
  reasoning?: { text: string; providerMetadata?: ProviderMetadata }[];
};

/** A message as the model sees it. */
export type HistoryMessage = { role: "user" | "team"; text: string } | { role: "assistant"; steps: ModelStep[] };

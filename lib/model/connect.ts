import type { RespondRequest, ToolSpec, Usage } from "@/lib/engine/ports";
import type { HistoryMessage, ModelStep } from "@/lib/protocol/history";
import type { ProviderConfig } from "./provider-config";
import { type SdkOptions, streamStep } from "./sdk/stream-step";
import { type AskJson, askJson } from "./tasks/ask-json";

export type StepRequest = {
  system: string;
  history: HistoryMessage[];
  tools?: ToolSpec[];
  takeBack?: RespondRequest["takeBack"];
  maxTokens?: number;
  /** Dropped where the model refuses it. */
  temperature?: number;
  signal?: AbortSignal;
};

/** One whole step of the answering model. Yields the text meant for the customer. */
export type StreamStep = (request: StepRequest) => AsyncGenerator<string, { step: ModelStep; usage: Usage }>;

/** The ways to ask a provider. They hide its kind, its models and its retries, and fail with a `ProviderError`. */
export function connect(config: ProviderConfig, options?: SdkOptions) {
  const ask: AskJson = (request) => askJson(config, request, options);
  const step: StreamStep = async function* (request) {
    const { step, usage } = yield* streamStep(config, request, options);
    return { step, usage };
  };
  return { step, ask, askReviewer: ask };
}

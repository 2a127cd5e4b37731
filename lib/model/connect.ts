import type { Usage } from "@/lib/engine/ports";
import type { ModelStep } from "@/lib/protocol/history";
import type { Request, StepRequest } from "./attempt";
import { finishStep } from "./finish-step";
import { endpointFor, type ProviderConfig } from "./provider-config";
import { drain, type Route, type SendOptions, send } from "./send";
import { askJson } from "./tasks/ask-json";
import { timingsOf } from "./timings";

/** One whole step of the answering model. Yields the text meant for the customer. */
export type StreamStep = (request: StepRequest) => AsyncGenerator<string, { step: ModelStep; usage: Usage }>;

/** The ways to ask a provider. They hide its kind, its models and its retries, and fail with a `ProviderError`. */
export function connect(config: ProviderConfig, options: SendOptions = {}) {
  const answering = { first: config, second: endpointFor(config, "fallback"), usual: config.model };
  const reviewing = { ...answering, first: endpointFor(config, "review") ?? config };
  // What nobody has seen can be asked for again even if its stream breaks.
  const unseen = (route: Route) => (request: Request) => drain(send(route, request, { ...options, isShown: false }));

  async function* wholeStep(request: StepRequest, isShown: boolean): ReturnType<StreamStep> {
    const first = yield* send(answering, request, { ...options, isShown });
    const { step, usage } = first.cutOff ? yield* finishStep(first, request, unseen(answering)) : first;
    return { step, usage };
  }
  const step: StreamStep = (request) => wholeStep(request, true);

  return {
    step,
    /** One whole step, for callers that show nothing until it is over. */
    complete: (request: StepRequest) => drain(wholeStep({ ...request, takeBack: () => true }, false)),
    ask: askJson(unseen(answering)),
    askReviewer: askJson(unseen(reviewing)),
    reviewMs: timingsOf(reviewing.first, options.timings).reviewMs,
  };
}

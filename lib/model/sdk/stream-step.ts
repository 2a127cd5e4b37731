import type { ProviderConfig } from "@/lib/model/provider-config";
import { attemptStep, type StepOutcome, type StepRequest } from "./attempt-step";
import { finishStep } from "./finish-step";
import { languageModel } from "./language-model";
import { defaultTimings, type Timings, withRetries } from "./with-retries";

export type SdkOptions = { timings?: Partial<Timings>; openAiUrl?: string };

function retried<Result>(
  config: ProviderConfig,
  request: StepRequest,
  options: SdkOptions,
  read: (running: AsyncGenerator<string, StepOutcome>) => AsyncIterator<string, Result>,
) {
  const timings = { ...defaultTimings, ...options.timings };
  const limits = { guarded: config.guarded, responseMs: timings.responseMs };
  const model = (silenceMs: number) => languageModel(config, { ...limits, silenceMs }, options.openAiUrl);
  const context = { timings, signal: request.signal, apiKey: config.apiKey };
  return withRetries((silenceMs) => read(attemptStep(model(silenceMs), config, request, timings.doubtMs)), context);
}

async function drain<Result>(running: AsyncIterator<string, Result>): Promise<Result> {
  for (;;) {
    const next = await running.next();
    if (next.done) return next.value;
  }
}

/** Shows nothing until it is over, so a stream that breaks can still be asked for again. The outcome may be cut off. */
export function requestStep(config: ProviderConfig, request: StepRequest, options: SdkOptions = {}) {
  return drain(
    retried(config, request, options, (running) => ({
      next: async () => ({ done: true, value: await drain(running) }),
    })),
  );
}

/** One whole step of the model. Yields the text meant for the customer. */
export async function* streamStep(config: ProviderConfig, request: StepRequest, options: SdkOptions = {}) {
  const first = yield* retried(config, request, options, (running) => running);
  return first.cutOff ? yield* finishStep(first, request, (next) => requestStep(config, next, options)) : first;
}

/** One whole step, for callers that show nothing until it is over. */
export async function completeStep(config: ProviderConfig, request: StepRequest, options: SdkOptions = {}) {
  const ask = (next: StepRequest) => requestStep(config, next, options);
  const first = await ask(request);
  return first.cutOff ? drain(finishStep(first, { ...request, takeBack: () => true }, ask)) : first;
}

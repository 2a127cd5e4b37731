import type { ProviderConfig } from "../provider-config";
import { attemptStep, type StepOutcome, type StepRequest } from "./attempt-step";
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
  return withRetries((silenceMs) => read(attemptStep(model(silenceMs), config, request)), context);
}

async function drain<Result>(running: AsyncIterator<string, Result>): Promise<Result> {
  for (;;) {
    const next = await running.next();
    if (next.done) return next.value;
  }
}

/** One call to the model. Yields the text meant for the customer. */
export function streamStep(config: ProviderConfig, request: StepRequest, options: SdkOptions = {}) {
  return retried(config, request, options, (running) => running);
}

/** For callers that show nothing until it is over, so a reply that is cut short can still be asked for again. */
export function completeStep(config: ProviderConfig, request: StepRequest, options: SdkOptions = {}) {
  return drain(
    retried(config, request, options, (running) => ({
      next: async () => ({ done: true, value: await drain(running) }),
    })),
  );
}

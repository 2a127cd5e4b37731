import type { Model } from "@/lib/engine/ports";
import { sizeOf, trimHistory } from "@/lib/engine/prompt/trim-history";
import type { HistoryMessage } from "@/lib/protocol/history";
import { ProviderError } from "./providers/provider-error";

/** Providers do not say how large a model's context is, so the history is halved until a request fits. */
function shortened<Request extends { history: HistoryMessage[] }>(request: Request, error: unknown): Request {
  if (!(error instanceof ProviderError && error.facts.tooLong)) throw error;
  const history = trimHistory(request.history, sizeOf(request.history) / 2);
  if (sizeOf(history) >= sizeOf(request.history)) throw error;
  return { ...request, history };
}

/** Asks again when a history is too long for the model, which would otherwise fail every later turn. */
export function withFittedHistory(model: Model): Model {
  function fitting<Request extends { history: HistoryMessage[] }, Answer>(ask: (request: Request) => Promise<Answer>) {
    const attempt = (request: Request): Promise<Answer> =>
      ask(request).catch((error) => attempt(shortened(request, error)));
    return attempt;
  }
  const respond: Model["respond"] = async function* (request) {
    try {
      return yield* model.respond(request);
    } catch (error) {
      return yield* respond(shortened(request, error));
    }
  };
  return {
    ...model,
    respond,
    understand: fitting(model.understand),
    review: fitting(model.review),
    decide: fitting(model.decide),
    fill: fitting(model.fill),
  };
}

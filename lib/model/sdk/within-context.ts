import type { HistoryMessage } from "@/lib/engine/history";
import type { Model } from "@/lib/engine/ports";
import { sizeOf, trimHistory } from "@/lib/engine/prompt/trim-history";
import { ProviderError } from "./provider-error";

/** The request with half its history, if the error says that it did not fit and there is any left to cut. */
function shortened<Request extends { history: HistoryMessage[] }>(request: Request, error: unknown): Request {
  if (!(error instanceof ProviderError && error.facts.tooLong)) throw error;
  const size = sizeOf(request.history);
  const history = trimHistory(request.history, size / 2);
  if (sizeOf(history) >= size) throw error;
  return { ...request, history };
}

/** Providers do not say how large a model's context is, so the history is halved until a request fits. */
export function withinContext(model: Model): Model {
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
    name: model.name,
    respond,
    understand: fitting(model.understand),
    review: fitting(model.review),
    decide: fitting(model.decide),
    fill: fitting(model.fill),
  };
}

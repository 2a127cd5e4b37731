import type { Model } from "@/lib/engine/ports";
import { sizeOf, trimHistory } from "@/lib/engine/prompt/trim-history";
import type { HistoryMessage } from "@/lib/protocol/history";
import { ProviderError } from "./provider-error";

const REFUSES_REASONING = /encrypted[ _]content|signature|reasoning_(content|details)|extra_content/i;

/** Reasoning is good only for the provider, account and model that wrote it, and an admin can change those at any time. */
function withoutReasoning(message: HistoryMessage): HistoryMessage {
  if (message.role !== "assistant") return message;
  const steps = message.steps.map(({ reasoning: _, calls, ...step }) => ({
    ...step,
    calls: calls.map(({ providerMetadata: _, ...call }) => call),
  }));
  return { ...message, steps };
}

function mend(history: HistoryMessage[], { facts, message }: ProviderError): HistoryMessage[] {
  // Providers do not say how large a model's context is, so the history is halved until a request fits.
  if (facts.tooLong) return trimHistory(history, sizeOf(history) / 2);
  const isRefusal = facts.status === 400 || facts.status === 422;
  return isRefusal && REFUSES_REASONING.test(message) ? history.map(withoutReasoning) : history;
}

/** The request without the part of its history that the error complains of, if there is any left to cut. */
function shortened<Request extends { history: HistoryMessage[] }>(request: Request, error: unknown): Request {
  if (!(error instanceof ProviderError)) throw error;
  const history = mend(request.history, error);
  if (JSON.stringify(history).length >= JSON.stringify(request.history).length) throw error;
  return { ...request, history };
}

/** Asks again when a provider refuses a history, which would otherwise fail every later turn of the conversation. */
export function withMendedHistory(model: Model): Model {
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

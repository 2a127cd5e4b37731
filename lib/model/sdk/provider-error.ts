import { APICallError } from "@ai-sdk/provider";
import { z } from "zod";
import type { Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";
import { createScrubber } from "@/lib/platform/create-scrubber";
import { AppError } from "@/lib/platform/errors";
import { retryAfterSeconds, rootCause } from "@/lib/platform/outbound/failures";
import { jsonObjectsIn } from "./json-objects-in";

/** `tooLong`: the request does not fit the model's context, or is more than the account may send in a minute. */
type Facts = { retryable: boolean; status?: number; retryAfterMs?: number; tooLong?: boolean };

/** No two providers word it alike, and only OpenAI gives it a code. */
const TOO_LONG =
  /context[ _](length|window|size)|(prompt|input) is too long|exceeds the maximum number of tokens|request too large/i;

/** Tells an admin why the provider failed. It keeps no `cause`, since the SDK's errors hold the whole prompt. */
export class ProviderError extends AppError {
  constructor(
    localized: Localized,
    readonly facts: Facts,
  ) {
    super("unavailable", localized);
  }
}

function meaningOf(status: number): Localized {
  if (status === 401 || status === 403) {
    return texts.model.keyRefused;
  }
  if (status === 404) {
    return texts.model.unknownModel;
  }
  if (status === 402 || status === 429) {
    return texts.model.quotaReached;
  }
  if (status >= 500) return texts.model.failed;
  return texts.model.refused;
}

/** An error sent inside a stream that began well. */
const streamedError = z.object({ message: z.string() }).or(z.object({ error: z.object({ message: z.string() }) }));

/** OpenRouter says only «Provider returned error», and passes on the provider's own words apart. */
const relayedError = z.object({ error: z.object({ metadata: z.object({ raw: z.string() }) }) });

/** A provider's own words, which may echo the key, made fit to show. */
export const quotable = (detail: string, apiKey = ""): string =>
  createScrubber([apiKey])(detail, { isFailure: true }).replace(/\s+/g, " ").slice(0, 300).toWellFormed();

export function toProviderError(error: unknown, apiKey = ""): ProviderError {
  const cause = rootCause(error);
  if (cause instanceof ProviderError) return cause;
  if (cause instanceof AppError) return new ProviderError(cause.localized, { retryable: false });

  function explain(meaning: Localized, detail: string, facts: Facts) {
    const ending = `${facts.status ? ` (${facts.status})` : ""}: ${quotable(detail, apiKey)}`;
    const overflow = TOO_LONG.test(detail) && { tooLong: true, retryable: false };
    return new ProviderError(
      localize((language) => meaning[language] + ending),
      { ...facts, ...overflow },
    );
  }

  if (APICallError.isInstance(error) && error.statusCode && error.statusCode >= 300) {
    const { statusCode: status, responseBody = "", responseHeaders = {} } = error;
    const retryable = error.isRetryable && !responseBody.includes("insufficient_quota");
    const retryAfterMs = (retryAfterSeconds(responseHeaders["retry-after"]) ?? 0) * 1000;
    // `data` is set when the body had OpenAI's shape. Otherwise the message is only the status line.
    const relayed = relayedError.safeParse(jsonObjectsIn(responseBody)[0]).data?.error.metadata.raw;
    const detail = relayed ?? (error.data ? error.message : responseBody || error.message);
    return explain(meaningOf(status), detail, { status, retryable, retryAfterMs });
  }
  const streamed = error instanceof Error ? undefined : streamedError.safeParse(error).data;
  if (!streamed) return explain(texts.model.connectionFailed, cause.message, { retryable: true });
  return explain(meaningOf(500), ("error" in streamed ? streamed.error : streamed).message, { retryable: true });
}

import { APICallError, JSONParseError, TypeValidationError } from "@ai-sdk/provider";
import { z } from "zod";
import type { Localized } from "@/lib/language/languages";
import { localize, texts } from "@/lib/language/texts";
import { jsonObjectsIn } from "@/lib/model/middleware/json-objects-in";
import { createScrubber } from "@/lib/platform/create-scrubber";
import { AppError } from "@/lib/platform/errors";
import { retryAfterSeconds, rootCause } from "@/lib/platform/outbound/failures";

/**
 * `status` is the one that the provider meant. `tooLong`: the request does not fit the model's context, or is more than
 * the account may send in a minute.
 */
type Facts = { retryable: boolean; status?: number; retryAfterMs?: number; tooLong?: boolean };

/** No two providers word it alike, and only OpenAI gives it a code. */
const TOO_LONG =
  /context[ _](length|window|size)|(prompt|input) is too long|exceeds the maximum number of tokens|request too large|too large to process/i;

/** Tells an admin why the provider failed. It keeps no `cause`, since the SDK's errors hold the whole prompt. */
export class ProviderError extends AppError {
  constructor(
    localized: Localized,
    readonly facts: Facts,
  ) {
    super("unavailable", localized);
  }
}

/** Usually the address is that of something else, such as the service's web site. */
export const unreadable = () => new ProviderError(texts.model.unreadable, { retryable: false });

/** Google answers a bad key with 400, and Anthropic an empty account, as if the request were at fault. */
function meantStatus(status: number, detail: string): number {
  if (status !== 400) return status;
  if (/api key (not valid|not found|expired)|incorrect api key/i.test(detail)) return 401;
  return /credit balance|api usage limits/i.test(detail) ? 402 : status;
}

/** Node's own words for these mean little to an admin, and hold the address, which may be the operator's private one. */
const CONNECTION_FAULTS: [code: RegExp, meaning: Localized][] = [
  [/^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/, texts.model.unreachable],
  [/^ERR_(SSL|TLS)_|CERT|UNABLE_TO_VERIFY/, texts.model.insecure],
];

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

/** An error sent inside a stream that began well, for adapters whose package does not report it. */
export class StreamedError extends Error {}

/** The shapes in which providers put an error's text. */
const wordsSchema = z.union([
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ error: z.object({ message: z.string() }) }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
]);

/** OpenRouter says only «Provider returned error», and passes on the provider's own words apart. */
const relayedError = z.object({ error: z.object({ metadata: z.object({ raw: z.string() }) }) });

/** A provider's own words, which may echo the key, made fit to show. */
const quotable = (detail: string, apiKey = ""): string =>
  createScrubber([apiKey])(detail, { isFailure: true }).replace(/\s+/g, " ").slice(0, 300).toWellFormed();

export function toProviderError(error: unknown, apiKey = ""): ProviderError {
  const cause = rootCause(error);
  if (cause instanceof ProviderError) return cause;
  if (cause instanceof AppError) return new ProviderError(cause.localized, { retryable: false });

  function explain(meaning: Localized, detail: string, facts: Facts, code?: number | string) {
    const ending = (code ? ` (${code})` : "") + (detail ? `: ${quotable(detail, apiKey)}` : "");
    const overflow = TOO_LONG.test(detail) && { tooLong: true, retryable: false };
    return new ProviderError(
      localize((language) => meaning[language] + ending),
      { ...facts, ...overflow },
    );
  }

  if (APICallError.isInstance(error) && error.statusCode && error.statusCode >= 300) {
    const { statusCode, responseBody = "", responseHeaders = {} } = error;
    const retryable = error.isRetryable && !responseBody.includes("insufficient_quota");
    const retryAfterMs = (retryAfterSeconds(responseHeaders["retry-after"]) ?? 0) * 1000;
    const [body] = jsonObjectsIn(responseBody);
    const relayed = relayedError.safeParse(body).data?.error.metadata.raw;
    // A gateway answers with a whole web page.
    const title = /<title>([^<]*)/i.exec(responseBody)?.[1];
    const detail = relayed ?? wordsSchema.safeParse(body).data ?? title ?? (responseBody || error.message);
    const status = meantStatus(statusCode, detail);
    return explain(meaningOf(status), detail, { status, retryable, retryAfterMs }, statusCode);
  }
  const thrown = APICallError.isInstance(error) ? error.cause : error;
  if (JSONParseError.isInstance(thrown) || TypeValidationError.isInstance(thrown)) return unreadable();
  const [, fault] = CONNECTION_FAULTS.find(([code]) => code.test(cause.code ?? "")) ?? [];
  if (fault) return explain(fault, "", { retryable: true }, cause.code);
  if (cause instanceof StreamedError) return explain(meaningOf(500), cause.message, { retryable: true });
  // The SDK passes on an error in a stream as the plain object that it was.
  const streamed = error instanceof Error ? undefined : wordsSchema.safeParse(error).data;
  if (!streamed) return explain(texts.model.connectionFailed, cause.message, { retryable: true });
  return explain(meaningOf(500), streamed, { retryable: true });
}

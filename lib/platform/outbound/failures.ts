import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import { AppError } from "@/lib/platform/errors";

/** `fetch` reports every failure as "fetch failed" and keeps the reason underneath. */
export function rootCause(error: unknown): NodeJS.ErrnoException {
  if (!(error instanceof Error)) return new Error(String(error));
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? rootCause(inner) : error;
}

/** These 4xx statuses can also mean that the server timed out midway, so they do not prove that nothing was done. */
const TIMEOUTS = [408, 499];
/** "Send it there instead", "not implemented", and a gateway that never reached the server (52x are Cloudflare's). */
const NOT_TAKEN = [301, 307, 308, 501, 505, 511, 521, 523, 525, 526];

/**
 * Whether a status proves that a request was not carried out. A 500 can come after the commit, and gateways answer 502
 * or 503 when the server dies or is slow halfway through.
 */
export const provesNotDone = (status: number): boolean =>
  status >= 400 && status < 500 ? !TIMEOUTS.includes(status) : NOT_TAKEN.includes(status);

/** The wait that a `Retry-After` header asks for, in seconds or until a date. */
export function retryAfterSeconds(header: string | null | undefined): number | undefined {
  const seconds = Number.isNaN(Number(header)) ? (Date.parse(header ?? "") - Date.now()) / 1000 : Number(header);
  return seconds > 0 ? seconds : undefined;
}

export function describeFailure(error: unknown): Localized {
  if (error instanceof AppError) return error.localized;
  const { message } = rootCause(error);
  return texts.platform.outbound.failed({ message });
}

export const timedOut = (ms: number): Localized => texts.platform.outbound.timedOut({ seconds: ms / 1000 });

export const answered = (status: number): Localized => texts.platform.outbound.answered({ status });

export const notFollowed = (to: URL): Localized =>
  texts.platform.outbound.notFollowed({ origin: to.origin, pathname: to.pathname });

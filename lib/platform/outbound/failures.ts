import type { Localized } from "@/lib/language/languages";
import { AppError } from "@/lib/platform/errors";

/** `fetch` reports every failure as "fetch failed" and keeps the reason underneath. */
export function rootCause(error: unknown): NodeJS.ErrnoException {
  if (!(error instanceof Error)) return new Error(String(error));
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause;
  return inner instanceof Error ? rootCause(inner) : error;
}

/** Clients' errors that some servers also give when they stop waiting for their own work. */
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
  return { en: `The request failed: ${message}`, es: `La solicitud falló: ${message}` };
}

export const timedOut = (ms: number): Localized => ({
  en: `The request timed out after ${ms / 1000} s.`,
  es: `Se agotó el tiempo de espera de ${ms / 1000} s.`,
});

export const answered = (status: number): Localized => ({
  en: `The server answered with status ${status}.`,
  es: `El servidor respondió con el estado ${status}.`,
});

export const notFollowed = (to: URL): Localized => ({
  en: `The server redirected to ${to.origin}${to.pathname}. A tool follows no redirect to another site, nor one that would repeat a write: give it the final address.`,
  es: `El servidor redirigió a ${to.origin}${to.pathname}. Una herramienta no sigue redirecciones a otro sitio ni las que repetirían una escritura: ponle la dirección final.`,
});

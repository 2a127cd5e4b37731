import type { Localized } from "@/lib/protocol/language";
import { AppError } from "@/lib/server/errors";
import { rootCause } from "./root-cause";

/** A proxy stopped waiting (524 is Cloudflare's), and the server behind it may still have done the write. */
export const GATEWAY_TIMEOUTS = [504, 524];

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

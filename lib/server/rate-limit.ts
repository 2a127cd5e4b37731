import { addToCounter } from "./counters";
import { AppError } from "./errors";
import { settings } from "./settings";

const WINDOW_SECONDS = 60;

/**
 * Counts one request against each limit in turn, narrowest first. A refused request is not counted against the
 * wider ones, so one flood cannot use up everybody's allowance.
 */
export async function enforceRateLimits(limits: { key: string; perMinute: number }[]): Promise<void> {
  if (!settings().rateLimit) return;
  for (const { key, perMinute } of limits) {
    if ((await addToCounter(key, 1, WINDOW_SECONDS)) <= perMinute) continue;
    const message = {
      en: "Too many requests. Wait a minute and try again.",
      es: "Demasiadas solicitudes. Espera un minuto y vuelve a intentarlo.",
    };
    throw new AppError("rate_limited", message, { retryAfterSeconds: WINDOW_SECONDS });
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { singleton } from "@/lib/platform/singleton";
import { attempt, type Outcome, type Request } from "./attempt";
import { simplerRequest } from "./middleware/simpler-request";
import type { Endpoint } from "./provider-config";
import { type ProviderError, toProviderError } from "./providers/provider-error";
import { type Timings, timingsOf } from "./timings";

export type SendOptions = {
  timings?: Partial<Timings>;
  /** Told why a second model is being asked, since the customer sees no failure and so neither would the admin. */
  onFallback?: (error: ProviderError) => void;
};

/** A model, and the one that takes over when it fails. Usage names the model unless it is the `usual` one. */
export type Route = { first: Endpoint; second?: Endpoint; usual: string };

/** A model that has just failed is asked last for a minute, so that not every call waits for it to fail again. */
const down = () => singleton("models that are down", () => new LRUCache<string, true>({ max: 10_000, ttl: 60_000 }));
const keyOf = ({ workspaceId, kind, baseUrl, model }: Endpoint) => JSON.stringify([workspaceId, kind, baseUrl, model]);

/**
 * Gets a request answered. As long as no text has been shown, a failure leads to a simpler request, to the other model,
 * or to a wait and a retry. Throws a `ProviderError`, or the signal's reason.
 */
export async function* send(
  { first, second, usual }: Route,
  original: Request,
  { isShown, ...options }: SendOptions & { isShown: boolean },
): AsyncGenerator<string, Outcome> {
  const { signal } = original;
  let [endpoint, spare]: [Endpoint, Endpoint?] = second && down().has(keyOf(first)) ? [second, first] : [first, second];
  let [request, retries, since] = [original, 0, Date.now()];
  for (;;) {
    signal?.throwIfAborted();
    const timings = timingsOf(endpoint, options.timings);
    const deadline = since + timings.patienceMs;
    const silenceMs = retries > 0 ? Math.min(timings.silenceMs, deadline - Date.now()) : timings.silenceMs;
    const running: AsyncIterator<string, Outcome> = attempt(endpoint, request, { ...timings, silenceMs });
    let spoke = false;
    try {
      for (;;) {
        const { done, value } = await running.next();
        if (done)
          return endpoint.model === usual ? value : { ...value, usage: { ...value.usage, model: endpoint.model } };
        spoke = isShown;
        if (isShown) yield value;
      }
    } catch (thrown) {
      signal?.throwIfAborted();
      const error = toProviderError(thrown, endpoint.apiKey);
      const { retryable, retryAfterMs = 0, status, tooLong } = error.facts;
      const simpler = simplerRequest(request, error);
      // A 400 is about this one request.
      if (spare && endpoint === first && !simpler && !tooLong && status !== 400) down().set(keyOf(first), true);
      // Asking again, even with less history, would repeat what has been said.
      if (spoke) error.facts.tooLong = false;
      if (spoke || tooLong) throw error;
      if (simpler) request = simpler;
      else if (spare) {
        if (endpoint === first) options.onFallback?.(error);
        [endpoint, spare, request, since] = [spare, undefined, original, Date.now()];
      } else {
        const wait = Math.max(timings.backoffMs[retries++] ?? Number.POSITIVE_INFINITY, retryAfterMs);
        if (!retryable || retryAfterMs > timings.maxRetryAfterMs || Date.now() + wait >= deadline) throw error;
        await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
      }
    } finally {
      await running.return?.();
    }
  }
}

export async function drain<Result>(running: AsyncIterator<string, Result>): Promise<Result> {
  for (;;) {
    const next = await running.next();
    if (next.done) return next.value;
  }
}

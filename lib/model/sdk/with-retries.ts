import { setTimeout as sleep } from "node:timers/promises";
import { toProviderError } from "./provider-error";

export type Timings = {
  /** The longest that a provider may go without sending a byte. */
  silenceMs: number;
  /** What failed attempts and the waits between them may add up to. */
  patienceMs: number;
  /** The wait before each retry. */
  backoffMs: number[];
  /** A provider that asks for a longer wait is not tried again: a customer is waiting. */
  maxRetryAfterMs: number;
  /** Ends a response that keeps trickling and never finishes. */
  responseMs: number;
  /** How long the start of a reply waits when it is not known whether its model begins by reasoning. */
  doubtMs: number;
};

export const defaultTimings: Timings = {
  silenceMs: 30_000,
  patienceMs: 44_000,
  backoffMs: [500, 1500],
  maxRetryAfterMs: 10_000,
  responseMs: 600_000,
  doubtMs: 500,
};

/** Runs `attempt` again while that can help and nothing was yielded. Throws a `ProviderError`, or the signal's reason. */
export async function* withRetries<Result>(
  attempt: (silenceMs: number) => AsyncIterator<string, Result>,
  { timings, signal, apiKey }: { timings: Timings; signal?: AbortSignal; apiKey?: string },
): AsyncGenerator<string, Result> {
  const deadline = Date.now() + timings.patienceMs;
  for (let retries = 0; ; retries++) {
    signal?.throwIfAborted();
    const running = attempt(Math.min(timings.silenceMs, deadline - Date.now()));
    let spoke = false;
    try {
      for (;;) {
        const next = await running.next();
        if (next.done) return next.value;
        spoke = true;
        yield next.value;
      }
    } catch (thrown) {
      signal?.throwIfAborted();
      const error = toProviderError(thrown, apiKey);
      const { retryable, retryAfterMs = 0 } = error.facts;
      // Asking again with less history would repeat what has been said.
      if (spoke) error.facts.tooLong = false;
      const wait = Math.max(timings.backoffMs[retries] ?? Number.POSITIVE_INFINITY, retryAfterMs);
      if (spoke || !retryable || retryAfterMs > timings.maxRetryAfterMs || Date.now() + wait >= deadline) throw error;
      await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
    } finally {
      await running.return?.();
    }
  }
}

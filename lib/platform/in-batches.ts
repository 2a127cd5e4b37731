import { setImmediate } from "node:timers/promises";

/** Repeats `batch` until it finds nothing to do, and returns the total. */
export async function inBatches(batch: () => Promise<number>, signal?: AbortSignal): Promise<number> {
  let total = 0;
  while (!signal?.aborted) {
    const done = await batch();
    if (done === 0) break;
    total += done;
    // The embedded database never yields to the event loop, so yield here or requests would wait for the last batch.
    await setImmediate();
  }
  return total;
}

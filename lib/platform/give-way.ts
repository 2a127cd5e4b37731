import { setImmediate, setTimeout } from "node:timers/promises";
import { singleton } from "./singleton";

const BUSY_MS = 2000;
/** While customers are being served, background work takes a tenth of the time. */
const REST_PER_WORK = 9;
const MAX_REST_MS = 2000;

const customers = () => singleton("customers", () => ({ servedAt: Number.NEGATIVE_INFINITY }));

export function noteCustomerServed(): void {
  customers().servedAt = performance.now();
}

/** Does one small step of a long job, and then rests if this process has customers to serve. */
export async function givingWay<Result>(step: () => Promise<Result>, signal: AbortSignal): Promise<Result> {
  signal.throwIfAborted();
  const start = performance.now();
  const result = await step();
  // The embedded database never yields, so a customer's request may be waiting unseen.
  await setImmediate();
  const now = performance.now();
  if (now - customers().servedAt < BUSY_MS)
    await setTimeout(Math.min((now - start) * REST_PER_WORK, MAX_REST_MS), undefined, { signal });
  return result;
}

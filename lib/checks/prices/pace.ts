import { setImmediate } from "node:timers/promises";

/** Work that may be long. It yields wherever it can be interrupted. */
export type Work<Result = void> = Generator<void, Result, void>;

const SLICE_MS = 8;

/** Does the work in slices, so that one conversation's large source never keeps the others waiting. */
export async function paced<Result>(work: Work<Result>): Promise<Result> {
  let since = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() - since < SLICE_MS) continue;
    await setImmediate();
    since = performance.now();
  }
}

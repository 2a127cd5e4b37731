import { log } from "./log";

/** Runs `work` again and again, never overlapping. Returns how to stop, which waits for a run in progress. */
export function every(ms: number, name: string, work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= work()
      .catch((err) => log().error({ err }, `${name} failed`))
      .finally(() => {
        running = undefined;
      });
  }, ms).unref();
  return async () => {
    clearInterval(timer);
    await running;
  };
}

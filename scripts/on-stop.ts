import { fail } from "./run";

const GRACE_MS = 20_000;

/** Exits after `stop` on a signal, or when npm, which cannot pass on every way of dying, is gone. */
export function onStop(stop: () => Promise<void>): void {
  let stopping = false;
  function begin() {
    // Ctrl+C arrives twice: from the terminal and from npm.
    if (stopping) return;
    stopping = true;
    setTimeout(() => fail(`Stopped with work unfinished after ${GRACE_MS / 1000} seconds.`), GRACE_MS);
    stop().then(
      () => process.exit(0),
      (error) => {
        console.error(error);
        process.exit(1);
      },
    );
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, begin);

  const parent = process.ppid;
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== parent && begin(), 250).unref();
}

/**
 * Runs `work` in just one of the browser's tabs: the last to have had the focus. Over HTTP/1.1 a browser opens six
 * connections to a server, so a stream in every tab would soon leave none. `work` returns how to stop it.
 */
export function inOneTab(name: string, work: () => () => void, until: AbortSignal): void {
  let stop: (() => void) | undefined;
  function run(shouldRun: boolean) {
    if (shouldRun === (stop !== undefined)) return;
    stop?.();
    stop = shouldRun ? work() : undefined;
  }
  until.addEventListener("abort", () => run(false));

  // Plain HTTP has no locks, but no desktop alerts either, so a hidden tab has no need to listen.
  if (!navigator.locks) {
    document.addEventListener("visibilitychange", () => run(!document.hidden), { signal: until });
    run(!document.hidden);
    return;
  }

  let claim = new AbortController();
  function ask(steal: boolean) {
    claim.abort();
    claim = new AbortController();
    const { signal } = claim;
    const hold = async () => {
      if (signal.aborted) return;
      run(true);
      await new Promise((release) => signal.addEventListener("abort", release));
    };
    navigator.locks.request(name, steal ? { steal } : { signal }, hold).catch((error: Error) => {
      if (signal.aborted) return;
      // `AbortError` means that another tab took the lock, so queue for it again. Any other error means that locks do
      // not work here, so this tab does the work itself.
      run(error.name !== "AbortError");
      if (error.name === "AbortError") ask(false);
    });
  }
  until.addEventListener("abort", () => claim.abort());
  addEventListener("focus", () => stop || ask(true), { signal: until });
  ask(!document.hidden);
}

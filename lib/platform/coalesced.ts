/** Runs `work` one run at a time. Calls made before a run has begun share it. */
export function coalesced(work: () => Promise<void>, onError: () => void): () => void {
  let running = Promise.resolve();
  let isQueued = false;
  return () => {
    if (isQueued) return;
    isQueued = true;
    running = running
      .then(() => {
        isQueued = false;
        return work();
      })
      .catch(onError);
  };
}

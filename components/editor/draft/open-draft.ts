import { DraftStore } from "./draft-store";
import { remoteOf } from "./remote";

// Stores outlive the editor, so an edit still saves, or is still there, after going to another page.
const stores = new Map<string, DraftStore>();

function warnIfUnsaved(event: BeforeUnloadEvent): void {
  for (const store of stores.values()) {
    const { waiting, refused, conflicts } = store.getState();
    if (waiting.length + refused.length + conflicts.length > 0) event.preventDefault();
  }
  flushAll();
}

export const flushAll = () => Promise.all([...stores.values()].map((store) => store.flush()));

export async function openDraft(agentId: string): Promise<DraftStore> {
  const remote = remoteOf(agentId);
  const saved = await remote.load();
  const store = stores.get(agentId) ?? new DraftStore(saved, remote);
  stores.set(agentId, store);
  addEventListener("beforeunload", warnIfUnsaved);
  addEventListener("online", flushAll);
  document.addEventListener("visibilitychange", flushAll);
  return store;
}

export function forgetDraft(agentId: string): void {
  stores.delete(agentId);
}

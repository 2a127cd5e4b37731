import { createContext, use, useMemo, useSyncExternalStore } from "react";
import { draftActions } from "./draft/draft-actions";
import type { DraftStore } from "./draft/draft-store";

export const DraftContext = createContext<DraftStore | null>(null);

/** For the editor's frame, which shows how saving is going. Tabs use `useDraft`. */
export function useDraftStore() {
  const store = use(DraftContext);
  if (!store) throw new Error("The draft is only available inside the agent editor.");
  return { store, ...useSyncExternalStore(store.subscribe, store.getState, store.getState) };
}

/** The agent being edited. Edits show at once and save themselves; `revision` rises with each save. */
export function useDraft() {
  const { store, saved, draft } = useDraftStore();
  const actions = useMemo(() => draftActions(store), [store]);
  return { agentId: saved.id, revision: saved.revision, draft, ...actions };
}

import { queryOptions } from "@tanstack/react-query";
import { createContext, use, useMemo, useSyncExternalStore } from "react";
import { draftActions } from "./draft/draft-actions";
import type { DraftStore } from "./draft/draft-store";
import { openDraft } from "./draft/open-draft";
import { providerQuery } from "./use-provider-status";

export const draftQuery = (agentId: string) =>
  queryOptions({
    queryKey: ["draft", agentId],
    async queryFn({ client }) {
      // Load the provider's status with the draft, or its notice would appear late and push the page down.
      const [draft] = await Promise.all([openDraft(agentId), client.prefetchQuery({ ...providerQuery, retry: false })]);
      return draft;
    },
    staleTime: "static",
    gcTime: 0,
  });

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

import { api } from "@/components/api/api";
import type { DraftStore } from "../draft/draft-store";

/** Publishes the revision that the admin has seen, once the waiting edits are saved. */
export const publishDraft = (store: DraftStore, body: { note?: string; override?: { reason: string } }) =>
  store.perform((revision) =>
    api.post<{ version: number }>(`/agents/${store.getState().saved.id}/publish`, body, {
      headers: { "if-match": `${revision}` },
    }),
  );

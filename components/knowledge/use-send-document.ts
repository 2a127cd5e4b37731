import { api, type RequestOptions } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import type { DocumentDetail } from "@/lib/knowledge/views";

export const knowledgeHref = (agentId: string, documentId?: string) =>
  `/agents/${agentId}/knowledge${documentId ? `?item=${documentId}` : ""}`;

/** Adds a document or, given its id, replaces it. Not through `perform`: a slow upload must not hold up other edits. */
export function useSendDocument() {
  const { store, saved } = useDraftStore();
  const path = `/agents/${saved.id}/documents`;
  return (body: object, documentId?: string, options?: RequestOptions) =>
    (documentId
      ? api.put<DocumentDetail>(`${path}/${documentId}`, body, options)
      : api.post<DocumentDetail>(path, body, options)
    ).finally(() => store.refresh().catch(() => undefined));
}

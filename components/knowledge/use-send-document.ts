import { api, type RequestOptions } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { toast } from "@/components/ui/toast";
import type { AddedDocument, DocumentDetail } from "@/lib/knowledge/views";

export const knowledgeHref = (agentId: string, documentId?: string) =>
  `/agents/${agentId}/knowledge${documentId ? `?item=${documentId}` : ""}`;

/** Adds a document or, given its id, replaces it. Not through `perform`: a slow upload must not hold up other edits. */
export function useSendDocument() {
  const { store, saved } = useDraftStore();
  const path = `/agents/${saved.id}/documents`;
  const t = useMessages("knowledge");
  async function add(body: object, options?: RequestOptions) {
    const added = await api.post<AddedDocument>(path, body, options);
    if (added.replaced) toast(t.replaced({ title: added.title }));
    return added;
  }
  return (body: object, documentId?: string, options?: RequestOptions) =>
    (documentId ? api.put<DocumentDetail>(`${path}/${documentId}`, body, options) : add(body, options)).finally(() =>
      store.refresh().catch(() => undefined),
    );
}

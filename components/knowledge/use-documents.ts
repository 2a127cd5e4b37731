import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { loadAll } from "@/components/api/load-all";
import { useDraftStore } from "@/components/editor/use-draft";
import { useLanguage } from "@/components/i18n/use-messages";
import { ownDocuments } from "@/lib/definition/source-pages";
import type { DocumentView } from "@/lib/knowledge/views";

const POLL_MS = 1000;

const countProcessing = (documents: DocumentView[] = []) =>
  documents.filter(({ status }) => status === "processing").length;

/** All the draft's documents. It follows the draft, and keeps asking while any of them is being processed. */
export function useDocuments() {
  const client = useQueryClient();
  const { id, draft, publishedVersion } = useDraftStore().saved;
  const revisions = ownDocuments(draft.documents)
    .map(({ revisionId }) => revisionId)
    .join();
  return useQuery({
    queryKey: ["agents", id, "documents", revisions, publishedVersion, useLanguage()],
    async queryFn({ queryKey }) {
      if (!revisions) return [];
      const documents = await loadAll<DocumentView>(`/agents/${id}/documents`);
      // A document's status changes what can be published, with no change to the draft.
      if (
        countProcessing(documents) !== countProcessing(client.getQueryData(queryKey)) ||
        !client.getQueryData(queryKey)
      ) {
        void client.invalidateQueries({ queryKey: ["agents", id, "problems"] });
      }
      return documents;
    },
    placeholderData: keepPreviousData,
    refetchOnMount: false,
    refetchInterval: ({ state }) => countProcessing(state.data) > 0 && POLL_MS,
    gcTime: 0,
  });
}

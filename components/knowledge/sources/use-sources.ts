import { keepPreviousData, useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import { useLanguage } from "@/components/i18n/use-messages";
import type { SourceView } from "@/lib/knowledge/sources/views";
import type { Page } from "@/lib/protocol/conversation";

const POLL_MS = 1000;

const syncsOf = (sources: SourceView[] = []) => sources.flatMap(({ syncedAt }) => syncedAt ?? []).join();

/** The agent's sites. It keeps asking while one is being read, and brings the draft up to date when that ends. */
export function useSources() {
  const client = useQueryClient();
  const { store, saved } = useDraftStore();
  const { id, draft, publishedVersion, hasUnpublishedChanges } = saved;
  return useQuery({
    queryKey: ["agents", id, "sources", draft.documents.length, publishedVersion, hasUnpublishedChanges, useLanguage()],
    async queryFn({ queryKey }) {
      const { data } = await api.get<Page<SourceView>>(`/agents/${id}/sources`);
      if (syncsOf(data) !== syncsOf(client.getQueryData(queryKey))) await store.refresh().catch(() => undefined);
      return data;
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => Boolean(state.data?.some(({ status }) => status === "processing")) && POLL_MS,
    gcTime: 0,
  });
}

/** A request to the agent's `/sources`, which is pending until the list shows what it did. */
export function useSourceRequest<Input = void>(request: (path: string, input: Input) => Promise<unknown>) {
  const client = useQueryClient();
  const { id } = useDraftStore().saved;
  return useMutation({
    mutationFn: (input: Input) => request(`/agents/${id}/sources`, input),
    onSuccess: () => client.invalidateQueries({ queryKey: ["agents", id, "sources"] }),
  });
}

/** An address as people say it. */
export const shortAddress = (url: string) => url.replace(/^https?:\/\/(www\.)?|\/$/g, "");

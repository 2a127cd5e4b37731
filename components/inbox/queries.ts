import { queryOptions, useInfiniteQuery, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { api } from "@/components/api/api";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import type { Choices } from "@/lib/inbox/list/list-choices";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import type { SavedReply } from "@/lib/inbox/saved-replies";
import type { Counts } from "@/lib/inbox/vocabulary";
import type { Page } from "@/lib/protocol/conversation";
import type { Member } from "@/lib/workspaces/views";

/** Everything under `lists` is read again when any conversation changes. */
export const keys = {
  lists: ["inbox", "lists"],
  conversations: ["inbox", "conversation"],
  conversation: (id: string) => ["inbox", "conversation", id],
  update: (id: string) => ["inbox", "update", id],
  choices: ["inbox", "choices"],
  savedReplies: ["inbox", "saved-replies"],
};

export const useConversations = (query: string) =>
  useInfiniteQuery({
    queryKey: [...keys.lists, query],
    initialPageParam: "",
    queryFn: ({ pageParam }) =>
      api.get<Page<ListedConversation>>(`/conversations?${query}&cursor=${encodeURIComponent(pageParam)}`),
    getNextPageParam: (page) => page.nextCursor,
    // Removes duplicates: a conversation that moved while the pages were being read can be on two of them.
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ data }) => data.map((row) => [row.id, row] as const))).values(),
    ],
  });

export const useCounts = () =>
  useQuery({ queryKey: [...keys.lists, "counts"], queryFn: () => api.get<Counts>("/inbox/counts") });

const conversationQuery = (id: string) =>
  queryOptions({ queryKey: keys.conversation(id), queryFn: () => api.get<TeamConversation>(`/conversations/${id}`) });

export const useConversation = (id: string) => useQuery(conversationQuery(id));

/** Loads a conversation before it is opened, so that working down a queue waits for none. It stays unread. */
export function useReadAhead(id: string | undefined): void {
  const client = useQueryClient();
  useEffect(() => {
    if (id) void client.prefetchQuery(conversationQuery(id));
  }, [client, id]);
}

const staleTime = 30_000;
const whole = async <Item>(path: string) => (await api.get<Page<Item>>(path)).data;

export const useChoices = () =>
  useQuery({ queryKey: keys.choices, queryFn: () => api.get<Choices>("/inbox/choices"), staleTime });

export const useMembers = () =>
  useQuery({ queryKey: ["inbox", "members"], queryFn: () => whole<Member>("/members"), staleTime });

export const useSavedReplies = () =>
  useQuery({ queryKey: keys.savedReplies, queryFn: () => whole<SavedReply>("/saved-replies") });

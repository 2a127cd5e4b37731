import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useSignedIn } from "@/components/shell/use-me";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import { go, queryOf, usePlace } from "./place";
import { keys, useConversations, useReadAhead } from "./queries";

/**
 * The conversations above and below the open one. Replying takes that one out of the waiting list, and colleagues take
 * others, so its place is found from `seen`, the list as it last held it. One that it never held stands at the top.
 */
export function around(ids: string[], openId: string, seen: string[]) {
  const index = ids.indexOf(openId);
  if (index >= 0) return { above: ids.slice(0, index), below: ids.slice(index + 1) };
  const wereAbove = seen.slice(0, Math.max(seen.indexOf(openId), 0));
  const place = ids.findLastIndex((id) => wereAbove.includes(id)) + 1;
  return { above: ids.slice(0, place), below: ids.slice(place) };
}

/** The list on screen, and the ways to move through it. */
export function useQueue() {
  const client = useQueryClient();
  const me = useSignedIn().user.id;
  const place = usePlace();
  const query = queryOf(place);
  const list = useConversations(query);
  const rows = list.data ?? [];
  const ids = rows.map(({ id }) => id);

  const seen = useRef({ query, ids });
  useEffect(() => {
    if (ids.includes(place.id)) seen.current = { query, ids };
  });
  const sides = () => around(ids, place.id, seen.current.query === query ? seen.current.ids : []);

  const isFree = ({ id, status, assigneeId, colleagues }: ListedConversation) =>
    status !== "resolved" &&
    colleagues.length === 0 &&
    (status !== "waiting" || !assigneeId || assigneeId === me) &&
    // Skip a conversation that is being resolved: it stays in the list until the server answers.
    client.isMutating({ mutationKey: keys.update(id) }) === 0;

  /** Skips conversations that a colleague has open, or two people would keep landing on the same customer. */
  function nextFree() {
    const { above, below } = sides();
    const free = new Set(rows.filter(isFree).map(({ id }) => id));
    return [...below, ...above].find((id) => free.has(id));
  }
  useReadAhead(place.id && nextFree());

  function open(id = "") {
    go({ id });
    if (id === ids.at(-1) && list.hasNextPage) list.fetchNextPage();
  }

  return {
    list,
    move(step: 1 | -1) {
      const id = step === 1 ? sides().below[0] : sides().above.at(-1);
      if (id) open(id);
    },
    moveOn: () => open(nextFree()),
  };
}

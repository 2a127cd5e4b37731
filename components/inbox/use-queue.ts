import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useSignedIn } from "@/components/settings/use-signed-in";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import { around } from "./around";
import { go, queryOf, usePlace } from "./place";
import { keys, useConversations, useReadAhead } from "./queries";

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
    // One that was just resolved stays listed until the server has answered.
    client.isMutating({ mutationKey: keys.update(id) }) === 0;

  /** Two people who both went on to the very next would keep answering the same customer. */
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

import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { useSignedIn } from "@/components/shell/use-me";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import { go, queryOf, usePlace } from "./place";
import { keys, useConversations, useMembers, useReadAhead } from "./queries";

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

type Row = Pick<ListedConversation, "status" | "assigneeId" | "teamId" | "colleagues">;

/**
 * Whether to lead someone to a conversation once they finish another. Not to one that a colleague has open, or two
 * people would keep landing on the same customer, nor to another team's, which they may have just passed on.
 */
export function isFor({ status, assigneeId, teamId, colleagues }: Row, me: { id: string; teamIds: string[] }) {
  if (status === "resolved" || colleagues.length > 0) return false;
  if (status !== "waiting") return true;
  if (assigneeId) return assigneeId === me.id;
  return !teamId || me.teamIds.length === 0 || me.teamIds.includes(teamId);
}

/** The list on screen, and the ways to move through it. */
export function useQueue() {
  const client = useQueryClient();
  const me = useSignedIn().user.id;
  const myTeams = useMembers().data?.find(({ id }) => id === me)?.teamIds ?? [];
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

  // Searching, or choosing a team, shows that the person wants those conversations, whoever's they are.
  const worker = { id: me, teamIds: place.view === "waiting" && !place.teamId && !place.q ? myTeams : [] };
  const isFree = (row: ListedConversation) =>
    isFor(row, worker) &&
    // Skip a conversation that is being resolved: it stays in the list until the server answers.
    client.isMutating({ mutationKey: keys.update(row.id) }) === 0;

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

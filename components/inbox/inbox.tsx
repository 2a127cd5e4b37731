"use client";

import clsx from "clsx";
import { MessagesSquare } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { views } from "@/lib/inbox/vocabulary";
import { ConversationPane } from "./conversation/conversation-pane";
import { ListPane } from "./list/list-pane";
import { useIsOffline } from "./live/live-inbox";
import { messages } from "./messages";
import { neighbour } from "./neighbour";
import { currentPlace, go, queryOf, usePlace } from "./place";
import { useConversations, useReadAhead } from "./queries";
import { ShortcutsDialog } from "./shortcuts-dialog";
import { useShortcuts } from "./use-shortcuts";

export function Inbox() {
  const t = useMessages(messages);
  const place = usePlace();
  const list = useConversations(queryOf(place));
  const offline = useIsOffline();
  const [showsHelp, setShowsHelp] = useState(false);

  // Next follows the address a moment later, and by then the next key has been pressed.
  const [openId, setOpenId] = useState(place.id);
  useLayoutEffect(() => setOpenId(currentPlace().id));
  function open(id: string) {
    go({ id });
    setOpenId(id);
  }

  const ids = list.data?.map(({ id }) => id) ?? [];
  const index = ids.indexOf(openId);
  const lastIndex = useRef(0);
  useEffect(() => {
    if (index >= 0 || !openId) lastIndex.current = Math.max(index, 0);
  }, [index, openId]);
  useReadAhead(openId && neighbour(ids, openId, lastIndex.current, 1));

  function move(step: 1 | -1) {
    const id = neighbour(ids, currentPlace().id, lastIndex.current, step);
    if (id) open(id);
    if (id === ids.at(-1) && list.hasNextPage) list.fetchNextPage();
  }
  function moveOn(from: string) {
    const next = neighbour(ids, from, lastIndex.current, 1) ?? neighbour(ids, from, lastIndex.current, -1);
    open(next ?? "");
  }
  useShortcuts({
    j: () => move(1),
    k: () => move(-1),
    "?": () => setShowsHelp(true),
    ...Object.fromEntries(views.map((view, index) => [index + 1, () => go({ view })])),
  });

  return (
    <div data-toasts-aside className="flex h-full flex-col">
      <p role="status" className="bg-warning-soft px-3 py-1.5 text-center text-[13px] text-warning empty:hidden">
        {offline && t.offline}
      </p>
      <div className="flex min-h-0 flex-1">
        <ListPane list={list} onHelp={() => setShowsHelp(true)} className={clsx(openId && "max-md:hidden")} />
        {openId ? (
          <ConversationPane key={openId} id={openId} onResolved={() => moveOn(openId)} />
        ) : (
          <div className="flex flex-1 flex-col items-center justify-center p-8 text-center max-md:hidden">
            <MessagesSquare className="size-8 text-line-strong" />
            <p className="mt-3 font-semibold">{t.choose}</p>
            <p className="mt-1 max-w-xs text-muted">{t.chooseHint}</p>
          </div>
        )}
      </div>
      {showsHelp && <ShortcutsDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}

"use client";

import clsx from "clsx";
import { MessagesSquare } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useMessages } from "@/components/i18n/use-messages";
import { views } from "@/lib/inbox/vocabulary";
import { ConversationPane } from "./conversation/conversation-pane";
import { undoLast } from "./conversation/offer-undo";
import { ListPane } from "./list/list-pane";
import { useIsOffline } from "./live/live-inbox";
import { go, usePlace } from "./place";
import { ShortcutsDialog } from "./shortcuts-dialog";
import { useQueue } from "./use-queue";
import { useShortcuts } from "./use-shortcuts";

export function Inbox() {
  const t = useMessages("inbox");
  const openId = usePlace().id;
  const { list, move, moveOn } = useQueue();
  const offline = useIsOffline();
  const [showsHelp, setShowsHelp] = useState(false);
  const panes = useRef<HTMLDivElement>(null);

  /** Opens a conversation and moves the focus into it: to its text box, if the person was writing. */
  function enter(open: () => void) {
    const wasWriting = document.activeElement?.matches("textarea");
    flushSync(open);
    panes.current?.querySelector<HTMLElement>(wasWriting ? "textarea" : "[data-conversation]")?.focus();
  }

  useShortcuts({ u: undoLast }, { waits: true });
  useShortcuts({
    j: () => enter(() => move(1)),
    k: () => enter(() => move(-1)),
    "?": () => setShowsHelp(true),
    ...Object.fromEntries(views.map((view, index) => [index + 1, () => go({ view })])),
  });

  return (
    <div data-toasts-aside className="flex h-full flex-col">
      <p role="status" className="bg-warning-soft px-3 py-1.5 text-center text-[13px] text-warning empty:hidden">
        {offline && t.offline}
      </p>
      <div ref={panes} className="flex min-h-0 flex-1">
        <ListPane list={list} onHelp={() => setShowsHelp(true)} className={clsx(openId && "max-md:hidden")} />
        {openId ? (
          <ConversationPane key={openId} id={openId} onFinished={() => enter(moveOn)} />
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

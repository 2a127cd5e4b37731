"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Bell as BellIcon, BellRing } from "lucide-react";
import { usePathname, useRouter, useSearchParams } from "next/navigation";
import { Popover } from "radix-ui";
import { useEffect, useState } from "react";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { recordsKey } from "@/components/records/queries";
import { toast } from "@/components/ui/toast";
import { useMediaQuery } from "@/components/ui/use-media-query";
import { headline, pathOf } from "@/lib/notifications/headline";
import { BellPanel } from "./bell-panel";
import { showAlert } from "./desktop-alerts";
import { useBell } from "./use-bell";

const isLooking = () => !document.hidden && document.hasFocus();

export function Bell() {
  const t = useMessages("notifications");
  const language = useLanguage();
  const router = useRouter();
  const client = useQueryClient();
  const isSidebar = useMediaQuery("(min-width: 64rem)");
  const [isOpen, setOpen] = useState(false);
  const [, section, segment] = usePathname().split("/");
  const filteredTo = useSearchParams().get("conversationId");
  const onScreen = section === "inbox" ? segment : undefined;

  const { query, markRead } = useBell((notification) => {
    const { id, kind, conversationId, detail } = notification;
    const title = headline(notification, language);
    const open = () => router.push(pathOf(notification));
    if (kind === "record") void client.invalidateQueries(recordsKey);
    if (!isLooking()) showAlert(title, { body: detail, tag: id }, open);
    // In the inbox a handoff shows in the queue, and its toast would only cover that or push an Undo away.
    const isShown = conversationId === onScreen || (section === "inbox" && kind === "handoff");
    if (!document.hidden && !isShown) toast(title, { icon: BellRing, action: { label: t.open, run: open } });
  });

  // Having a conversation or its records on screen marks its notifications as read.
  const shown = section === "records" ? filteredTo : onScreen;
  const seen = query.data?.data.find(({ read, conversationId }) => !read && conversationId === shown);
  useEffect(() => {
    if (!seen) return;
    const mark = () => isLooking() && markRead({ conversationId: seen.conversationId });
    mark();
    addEventListener("focus", mark);
    return () => removeEventListener("focus", mark);
  }, [seen, markRead]);

  const unread = query.data?.unread ?? 0;
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger
        aria-label={t.bell({ unread })}
        className="relative flex h-9 shrink-0 items-center gap-2.5 rounded-md px-2.5 font-medium text-muted hover:bg-line/40 hover:text-ink lg:-mb-2 lg:h-8"
      >
        <BellIcon className="size-4" />
        <span className="max-lg:hidden">{t.title}</span>{" "}
        {unread > 0 && (
          <span className="top-0 right-0 min-w-4.5 rounded-full bg-accent px-1 text-center text-[11px]/4.5 text-white tabular-nums max-lg:absolute lg:ml-auto">
            {unread > 99 ? "99+" : unread}
          </span>
        )}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          aria-label={t.title}
          side={isSidebar ? "right" : "bottom"}
          align="end"
          sideOffset={6}
          collisionPadding={8}
          className="panel z-50 flex max-h-[min(34rem,var(--radix-popover-content-available-height))] w-[min(24rem,calc(100vw-1rem))] flex-col shadow-pop outline-none motion-safe:animate-appear"
        >
          <BellPanel query={query} markRead={markRead} close={() => setOpen(false)} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

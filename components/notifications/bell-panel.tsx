import type { UseQueryResult } from "@tanstack/react-query";
import clsx from "clsx";
import { BellRing } from "lucide-react";
import Link from "next/link";
import { useFormat } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { headline, pathOf } from "@/lib/notifications/headline";
import type { BellNotification, BellState } from "@/lib/notifications/views";
import { askForAlerts, useAlertPermission } from "./desktop-alerts";

type Props = {
  query: UseQueryResult<BellState>;
  markRead: (which: { conversationId?: string }) => void;
  close: () => void;
};

export function BellPanel({ query, markRead, close }: Props) {
  const t = useMessages("notifications");
  const permission = useAlertPermission();
  return (
    <>
      <div className="flex h-11 shrink-0 items-center justify-between border-b pr-2 pl-3">
        <h2 className="font-semibold">{t.title}</h2>
        <Button size="sm" variant="ghost" disabled={!query.data?.unread} onClick={() => markRead({})}>
          {t.markAll}
        </Button>
      </div>
      <QueryBoundary query={query} className="m-3">
        {({ data }) =>
          data.length === 0 ? (
            <p className="text-pretty px-6 py-8 text-center text-muted">{t.empty}</p>
          ) : (
            <ul className="relative min-h-0 overflow-y-auto p-1">
              {data.map((notification) => (
                <Item key={notification.id} notification={notification} onOpen={close} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <div className="flex shrink-0 flex-wrap justify-between gap-1 border-t p-2">
        {permission === "default" && (
          <Button size="sm" icon={BellRing} onClick={askForAlerts}>
            {t.browser.enable}
          </Button>
        )}
        <ButtonLink size="sm" variant="ghost" href="/settings/notifications" onClick={close}>
          {t.choose}
        </ButtonLink>
      </div>
    </>
  );
}

function Item({ notification, onOpen }: { notification: BellNotification; onOpen: () => void }) {
  const t = useMessages("notifications");
  const language = useLanguage();
  const format = useFormat();
  const { detail, read, createdAt } = notification;
  return (
    <li>
      <Link
        href={pathOf(notification)}
        prefetch={false}
        onClick={onOpen}
        className="flex gap-2.5 rounded-md p-2 hover:bg-subtle"
      >
        <span className={clsx("mt-1.5 size-2 shrink-0 rounded-full", !read && "bg-accent")}>
          {!read && <span className="sr-only">{t.unread}</span>}
        </span>
        <span className="wrap-anywhere min-w-0">
          <span className={clsx("block", !read && "font-medium")}>{headline(notification, language)}</span>
          <span className="line-clamp-2 text-[13px] text-muted">{detail}</span>
          <time dateTime={createdAt} className="text-muted text-xs">
            {format.dateTime(createdAt)}
          </time>
        </span>
      </Link>
    </li>
  );
}

"use client";

import clsx from "clsx";
import { Bot, ClipboardList, Inbox, type LucideIcon, Settings, Workflow } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { InboxCount } from "@/components/inbox/inbox-count";
import { LiveInbox } from "@/components/inbox/live/live-inbox";
import { Bell } from "@/components/notifications/bell";
import { Palette } from "@/components/palette/palette";
import { RecordsCount } from "@/components/records/records-count";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { useMe } from "./use-me";
import { UserMenu } from "./user-menu";
import { WorkspaceSwitcher } from "./workspace-switcher";

/** A sidebar on wide screens and a top bar on narrow ones. */
export function Shell({ children }: { children: ReactNode }) {
  const t = useMessages("shell");
  const inbox = useMessages("inbox").title;
  const records = useMessages("records").title;
  const query = useMe();
  const me = query.data;
  const isAdmin = me && me.role !== "teammate";
  const pathname = usePathname();
  // Away from the agent's own tabs, an owner on a phone needs words to find the way back.
  const isWorded = Boolean(me?.simpleMode) && !/^\/(agents\/|start)/.test(pathname);
  return (
    <div className="flex h-dvh flex-col lg:flex-row">
      <a href="#content" className="panel fixed top-2 left-2 z-50 not-focus:-translate-y-20 px-3 py-2">
        {t.skip}
      </a>
      <header
        data-worded={isWorded || undefined}
        className="group/bar flex shrink-0 gap-1 p-2 max-lg:items-center max-sm:data-worded:flex-wrap max-sm:data-worded:*:first:flex-1 lg:w-52 lg:flex-col lg:gap-3 lg:py-3"
      >
        <WorkspaceSwitcher me={me} />
        <nav
          aria-label={t.navigation}
          className="flex gap-0.5 max-lg:ml-auto max-sm:group-data-worded/bar:order-last max-sm:group-data-worded/bar:w-full max-sm:group-data-worded/bar:justify-between lg:flex-1 lg:flex-col"
        >
          {me && <Palette />}
          {me && <NavLink href="/inbox" icon={Inbox} label={inbox} count={<InboxCount />} />}
          {me && <NavLink href="/records" icon={ClipboardList} label={records} count={<RecordsCount />} />}
          {isAdmin && <NavLink href="/agents" icon={Bot} label={t.agents} />}
          {isAdmin && !me.simpleMode && <NavLink href="/workflow" icon={Workflow} label={t.workflow} />}
          {me && <NavLink href={`/settings/${isAdmin ? "provider" : "account"}`} icon={Settings} label={t.settings} />}
        </nav>
        {me && <Bell />}
        {!query.isPending && <UserMenu user={me?.user} />}
      </header>
      <main
        id="content"
        className="relative min-h-0 min-w-0 flex-1 overflow-y-auto border-t bg-surface lg:my-2 lg:mr-2 lg:rounded-xl lg:border lg:shadow-xs"
      >
        <QueryBoundary query={query} className="m-8">
          {() => <LiveInbox>{children}</LiveInbox>}
        </QueryBoundary>
      </main>
    </div>
  );
}

type NavLinkProps = { href: string; icon: LucideIcon; label: string; count?: ReactNode };

function NavLink({ href, icon: Icon, label, count }: NavLinkProps) {
  const current = usePathname().split("/")[1] === href.split("/")[1];
  return (
    <Link
      href={href}
      aria-current={current ? "true" : undefined}
      className={clsx(
        "relative flex h-9 items-center gap-2.5 rounded-md px-2.5 font-medium max-sm:group-data-worded/bar:min-w-0 max-sm:group-data-worded/bar:px-1.5 lg:h-8",
        current ? "bg-line/70" : "text-muted hover:bg-line/40 hover:text-ink",
      )}
    >
      <Icon className="size-4 max-sm:group-data-worded/bar:hidden" />
      <span className="truncate max-sm:not-group-data-worded/bar:sr-only">{label}</span>
      {count}
    </Link>
  );
}

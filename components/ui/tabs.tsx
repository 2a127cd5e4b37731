"use client";

import clsx from "clsx";
import { Check, List } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "./badge";
import { IconButton } from "./button";
import { Menu, MenuLink } from "./menu";

export type Tab = { href: string; label: string; problems?: number };

const TABS_ON_A_PHONE = 4;

const reveal = (link: HTMLElement | null) => void link?.scrollIntoView({ block: "nearest", inline: "center" });

export const currentTab = (tabs: Tab[], pathname: string) =>
  tabs.find(({ href }) => `${pathname}/`.startsWith(`${href}/`));

export const tabClass = (isCurrent: boolean) =>
  clsx(
    "relative flex h-10 shrink-0 items-center gap-1.5 border-b-2 px-2 font-medium -outline-offset-2 max-2xl:text-[13px] sm:max-2xl:px-1.5",
    isCurrent ? "border-accent-ink" : "border-transparent text-muted hover:text-ink",
  );

/** Tabs that are pages. A phone scrolls them and lists them in a menu; a wider screen wraps them, since a mouse cannot swipe. */
export function Tabs({ label, tabs, className }: { label: string; tabs: Tab[]; className?: string }) {
  const t = useMessages("ui");
  const current = currentTab(tabs, usePathname());
  return (
    <nav aria-label={label} className={clsx("flex shrink-0 items-center border-b", className)}>
      <div className="flex min-w-0 flex-1 overflow-x-auto [scrollbar-width:none] max-sm:mask-r-from-90% max-sm:pr-8 sm:flex-wrap">
        {tabs.map((tab) => (
          <TabLink key={tab.href} tab={tab} isCurrent={tab === current} />
        ))}
      </div>
      {tabs.length > TABS_ON_A_PHONE && (
        <Menu trigger={<IconButton icon={List} label={t.allSections} className="sm:hidden" />}>
          <TabItems tabs={tabs} current={current} />
        </Menu>
      )}
    </nav>
  );
}

export function TabLink({ tab, isCurrent }: { tab: Tab; isCurrent: boolean }) {
  return (
    <Link
      href={tab.href}
      ref={isCurrent ? reveal : undefined}
      aria-current={isCurrent ? "page" : undefined}
      className={tabClass(isCurrent)}
    >
      {tab.label}
      <TabProblems floats count={tab.problems} />
    </Link>
  );
}

/** Tabs as the rows of a `Menu`. */
export function TabItems({ tabs, current }: { tabs: Tab[]; current?: Tab }) {
  return tabs.map((tab) => (
    <MenuLink key={tab.href} href={tab.href} aria-current={tab === current ? "page" : undefined}>
      {tab.label}
      <TabProblems count={tab.problems} />
      {tab === current && <Check className="ml-auto size-4 text-accent-ink" />}
    </MenuLink>
  ));
}

/** On a tab it `floats`, so that a problem that appears while typing does not move the page. */
export function TabProblems({ count, floats }: { count?: number; floats?: boolean }) {
  const t = useMessages("ui");
  if (!count) return null;
  return (
    <Badge tone="danger" className={clsx(floats && "absolute top-0 right-0 h-3.5! px-1! text-[11px]!")}>
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t.problems({ count })}</span>
    </Badge>
  );
}

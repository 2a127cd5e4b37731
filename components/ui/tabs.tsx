"use client";

import clsx from "clsx";
import { Check, ChevronDown, List, type LucideIcon } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "./badge";
import { IconButton } from "./button";
import { Menu, MenuLink } from "./menu";

/** Tabs with the same `group` share a menu of that name. */
export type Tab = { href: string; label: string; problems?: number; group?: string };

const TABS_ON_A_PHONE = 4;

const reveal = (link: HTMLElement | null) => void link?.scrollIntoView({ block: "nearest", inline: "center" });

export const currentTab = (tabs: Tab[], pathname: string) =>
  tabs.find(({ href }) => `${pathname}/`.startsWith(`${href}/`));

const tabClass = (isCurrent: boolean) =>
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
        {tabs.map((tab) => {
          if (!tab.group) return <TabLink key={tab.href} tab={tab} isCurrent={tab === current} />;
          const members = tabs.filter(({ group }) => group === tab.group);
          return tab === members[0] && <TabMenu key={tab.href} label={tab.group} tabs={members} current={current} />;
        })}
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

type MenuProps = { label: string; icon?: LucideIcon; tabs: Tab[]; current?: Tab };

/** Several tabs in the place of one. On a phone, one with an `icon` shows only that. */
export function TabMenu({ label, icon: Icon, tabs, current }: MenuProps) {
  const open = tabs.find((tab) => tab === current);
  const trigger = (
    <button type="button" aria-current={Boolean(open)} className={tabClass(Boolean(open))}>
      {Icon && <Icon className="size-4" />}
      <span ref={open && reveal} className={clsx(Icon && "max-sm:sr-only")}>
        {open ? `${label}: ${open.label}` : label}
      </span>
      <ChevronDown className="-ml-0.5 size-3.5" />
      <TabProblems floats count={tabs.reduce((sum, { problems = 0 }) => sum + problems, 0)} />
    </button>
  );
  return (
    <Menu align="start" trigger={trigger}>
      <TabItems tabs={tabs} current={current} />
    </Menu>
  );
}

/** Tabs as the rows of a `Menu`. */
function TabItems({ tabs, current }: { tabs: Tab[]; current?: Tab }) {
  return tabs.map((tab) => (
    <MenuLink key={tab.href} href={tab.href} aria-current={tab === current ? "page" : undefined}>
      {tab.label}
      <TabProblems count={tab.problems} />
      {tab === current && <Check className="ml-auto size-4 text-accent-ink" />}
    </MenuLink>
  ));
}

/** On a tab it `floats`, so that a problem that appears while typing does not move the page. */
function TabProblems({ count, floats }: { count?: number; floats?: boolean }) {
  const t = useMessages("ui");
  if (!count) return null;
  return (
    <Badge tone="danger" className={clsx(floats && "absolute top-0 right-0 h-3.5! px-1! text-[11px]!")}>
      <span aria-hidden>{count}</span>
      <span className="sr-only">{t.problems({ count })}</span>
    </Badge>
  );
}

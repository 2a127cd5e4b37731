"use client";

import clsx from "clsx";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "./badge";
import { messages } from "./messages";

export type Tab = { href: string; label: string; problems?: number };

const reveal = (link: HTMLElement | null) => void link?.scrollIntoView({ block: "nearest", inline: "center" });

/** Tabs that are pages. A phone scrolls them; a wider screen wraps them, since a mouse cannot swipe. */
export function Tabs({ label, tabs, className }: { label: string; tabs: Tab[]; className?: string }) {
  const t = useMessages(messages);
  const pathname = usePathname();
  return (
    <nav
      aria-label={label}
      className={clsx(
        "flex shrink-0 overflow-x-auto border-b sm:flex-wrap [scrollbar-width:thin] max-sm:mask-r-from-85% max-sm:pr-12",
        className,
      )}
    >
      {tabs.map(({ href, label, problems }) => {
        const current = `${pathname}/`.startsWith(`${href}/`);
        return (
          <Link
            key={href}
            href={href}
            ref={current ? reveal : undefined}
            aria-current={current ? "page" : undefined}
            className={clsx(
              "relative flex h-10 shrink-0 items-center gap-1.5 border-b-2 px-2 font-medium -outline-offset-2 max-sm:text-[13px] 2xl:px-3",
              current ? "border-accent-ink" : "border-transparent text-muted hover:text-ink",
            )}
          >
            {label}
            {problems ? (
              <Badge tone="danger">
                <span aria-hidden>{problems}</span>
                <span className="sr-only">{t.problems(problems)}</span>
              </Badge>
            ) : null}
          </Link>
        );
      })}
    </nav>
  );
}

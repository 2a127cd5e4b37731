"use client";

import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { EmptyState } from "@/components/ui/empty-state";
import { PageBody, PageHeader } from "@/components/ui/section";
import { messages } from "./messages";
import { useMe } from "./use-me";

/** A courtesy: it is the routes that refuse a teammate. */
export function AdminsOnly({ children }: { children: ReactNode }) {
  const t = useMessages(messages).teammate;
  const me = useMe().data;
  if (me?.role !== "teammate") return children;
  return (
    <PageBody>
      <PageHeader title={t.title(me.user.name)} />
      <EmptyState icon={Inbox} title={t.heading} description={t.body} />
    </PageBody>
  );
}

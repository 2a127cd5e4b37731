"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Callout } from "@/components/ui/callout";
import { PageBody, PageHeader } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import type { Me } from "@/lib/workspaces/views";

/** Hiding tabs is only for convenience. The API routes are what enforce roles. */
export const mayOpenSettings = ({ role, user }: Me, tab: string | null): boolean =>
  tab === "operator" ? user.operator : tab === "account" || tab === "notifications" || role !== "teammate";

export function SettingsFrame({ children }: { children: ReactNode }) {
  const t = useMessages("settings");
  const me = useSignedIn();
  const current = useSelectedLayoutSegment();
  const tabs = Object.entries(t.tabs)
    .filter(([tab]) => mayOpenSettings(me, tab))
    .map(([tab, label]) => ({ href: `/settings/${tab}`, label }));
  return (
    <PageBody>
      <div className="space-y-3">
        <PageHeader title={t.title} />
        <Tabs label={t.title} tabs={tabs} />
      </div>
      {mayOpenSettings(me, current) ? (
        children
      ) : (
        <Callout>{current === "operator" ? t.operatorOnly : t.adminsOnly}</Callout>
      )}
    </PageBody>
  );
}

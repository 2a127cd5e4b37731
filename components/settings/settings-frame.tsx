"use client";

import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useSignedIn } from "@/components/shell/use-me";
import { Callout } from "@/components/ui/callout";
import { PageBody, PageHeader } from "@/components/ui/section";
import { Tabs } from "@/components/ui/tabs";
import { mayOpenSettings, settingsTabs } from "./tabs";

export function SettingsFrame({ children }: { children: ReactNode }) {
  const t = useMessages("settings");
  const me = useSignedIn();
  const current = useSelectedLayoutSegment();
  return (
    <PageBody>
      <div className="space-y-3">
        <PageHeader title={t.title} />
        <Tabs label={t.title} tabs={settingsTabs(me, t)} />
      </div>
      {mayOpenSettings(me, current) ? (
        children
      ) : (
        <Callout>{current === "operator" ? t.operatorOnly : t.adminsOnly}</Callout>
      )}
    </PageBody>
  );
}

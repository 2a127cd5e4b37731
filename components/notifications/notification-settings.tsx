"use client";

import { BellRing } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { useSignedIn } from "@/components/shell/use-me";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { PreferencesView } from "@/lib/notifications/views";
import { DeliveryLog } from "./deliveries/delivery-log";
import { askForAlerts, useAlertPermission } from "./desktop-alerts";
import { PreferencesForm } from "./preferences-form";

export function NotificationSettings() {
  const t = useMessages("notifications");
  const { role } = useSignedIn();
  const query = useResource<PreferencesView>("/notifications/preferences");
  const permission = useAlertPermission();
  return (
    <>
      <Section title={t.mine} description={t.mineHint}>
        <QueryBoundary query={query}>{(saved) => <PreferencesForm saved={saved} />}</QueryBoundary>
      </Section>
      <Section title={t.browser.title} description={t.browser.description}>
        {permission === "default" ? (
          <Button icon={BellRing} onClick={askForAlerts}>
            {t.browser.enable}
          </Button>
        ) : (
          permission && (
            <Callout tone={permission === "granted" ? "success" : "neutral"}>{t.browser[permission]}</Callout>
          )
        )}
      </Section>
      {role !== "teammate" && query.data?.emailAvailable && <DeliveryLog channel="email" />}
    </>
  );
}

"use client";

import { Plus, Webhook as WebhookIcon } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { Webhook } from "@/lib/notifications/views";
import type { Page } from "@/lib/protocol/conversation";
import { DeliveryLog } from "../deliveries/delivery-log";
import { WebhookDialog } from "./webhook-dialog";
import { WebhookRow } from "./webhook-row";

export function Webhooks() {
  const t = useMessages("notificationsWebhooks");
  const query = useResource<Page<Webhook>>("/webhooks");
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      <Section
        title={t.title}
        description={t.description}
        action={
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t.add}
          </Button>
        }
      >
        <QueryBoundary query={query}>
          {({ data }) =>
            data.length === 0 ? (
              <EmptyState icon={WebhookIcon} title={t.empty} description={t.emptyHint} />
            ) : (
              <ul aria-label={t.title} className="panel divide-y">
                {data.map((webhook) => (
                  <WebhookRow key={webhook.id} webhook={webhook} />
                ))}
              </ul>
            )
          }
        </QueryBoundary>
        {isAdding && <WebhookDialog onClose={() => setAdding(false)} />}
      </Section>
      {!!query.data?.data.length && <DeliveryLog channel="webhook" />}
    </>
  );
}

import { api } from "@/components/api/api";
import { TextField, useFieldError, type Values } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { FormDialog } from "@/components/settings/form-dialog";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { CopyField } from "@/components/ui/copy-field";
import { FieldGroup } from "@/components/ui/field";
import type { Webhook, WebhookWithSecret } from "@/lib/notifications/views";
import { webhookEvents } from "@/lib/protocol/team";

export function NewSecret({ secret }: { secret: string }) {
  const t = useMessages("notificationsWebhooks");
  return (
    <>
      <CopyField label={t.secret} hint={t.secretHint} value={secret} />
      <Callout tone="warning">{t.once}</Callout>
    </>
  );
}

function EventsField({ chosen }: { chosen: readonly string[] }) {
  const t = useMessages("notificationsWebhooks");
  const { events } = useMessages("notificationsDeliveries");
  return (
    <FieldGroup label={t.events} error={useFieldError("events")}>
      {/* Gives the form a field named `events`, so that an error about them is shown here and not at the bottom. */}
      <input type="hidden" name="events" />
      {webhookEvents.map((event) => (
        <Checkbox key={event} name={event} label={events[event]} defaultChecked={chosen.includes(event)} />
      ))}
    </FieldGroup>
  );
}

/** Adds one, unless it is given one to edit. */
export function WebhookDialog({ webhook, onClose }: { webhook?: Webhook; onClose: () => void }) {
  const t = useMessages("notificationsWebhooks");
  function send(values: Values) {
    const body = { url: values.url, events: webhookEvents.filter((event) => values[event]) };
    return webhook
      ? api.patch<WebhookWithSecret>(`/webhooks/${webhook.id}`, body)
      : api.post<WebhookWithSecret>("/webhooks", body);
  }
  return (
    <FormDialog
      title={webhook ? t.editTitle : t.add}
      submitLabel={t.save}
      send={send}
      outcome={webhook ? undefined : ({ secret }) => <NewSecret secret={secret} />}
      onClose={onClose}
    >
      <TextField
        name="url"
        label={t.url}
        hint={t.urlHint}
        defaultValue={webhook?.url}
        placeholder="https://example.com/cauce"
        inputMode="url"
        autoComplete="off"
      />
      <EventsField chosen={webhook?.events ?? webhookEvents} />
    </FormDialog>
  );
}

import { useMutation } from "@tanstack/react-query";
import { KeyRound, Pencil, Send } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { FormDialog } from "@/components/settings/form-dialog";
import { RemoveButton } from "@/components/settings/remove-button";
import { useChange } from "@/components/settings/use-resource";
import { Button, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import type { Delivery, Webhook, WebhookWithSecret } from "@/lib/notifications/views";
import { NewSecret, WebhookDialog } from "./webhook-dialog";

export function WebhookRow({ webhook }: { webhook: Webhook }) {
  const t = useMessages("notificationsWebhooks");
  const { events } = useMessages("notificationsDeliveries");
  const change = useChange();
  const [dialog, setDialog] = useState<"edit" | "secret">();
  const close = () => setDialog(undefined);
  const { url } = webhook;
  const path = `/webhooks/${webhook.id}`;
  const onError = ({ message }: { message: string }) => toast(message, { tone: "danger" });
  const toggle = useMutation({ mutationFn: (enabled: boolean) => change(api.patch(path, { enabled })), onError });
  const test = useMutation({
    mutationFn: () => change(api.post<Delivery>(`${path}/test`)),
    onSuccess: ({ lastError }) => (lastError ? onError({ message: lastError }) : toast(t.tested)),
    onError,
  });
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2.5">
      <Switch
        hideLabel
        label={t.enabled({ url })}
        checked={toggle.isPending ? toggle.variables : webhook.enabled}
        onCheckedChange={(enabled) => toggle.mutate(enabled)}
      />
      <div className="min-w-0 flex-1 basis-56">
        <p className="wrap-anywhere font-medium">{url}</p>
        <p className="text-[13px] text-muted">{webhook.events.map((event) => events[event]).join(" · ")}</p>
      </div>
      <div className="ml-auto flex items-center gap-1">
        <Button size="sm" icon={Send} loading={test.isPending} onClick={() => test.mutate()}>
          {t.test}
        </Button>
        <IconButton size="sm" icon={Pencil} label={`${t.edit}: ${url}`} onClick={() => setDialog("edit")} />
        <IconButton size="sm" icon={KeyRound} label={`${t.newSecret}: ${url}`} onClick={() => setDialog("secret")} />
        <RemoveButton path={path} verb={t.remove} name={url} consequence={t.consequence} />
      </div>
      {dialog === "edit" && <WebhookDialog webhook={webhook} onClose={close} />}
      {dialog === "secret" && (
        <FormDialog
          title={t.newSecret}
          submitLabel={t.newSecret}
          send={() => api.post<WebhookWithSecret>(`${path}/secret`)}
          outcome={({ secret }) => <NewSecret secret={secret} />}
          onClose={close}
        >
          <Callout tone="warning">{t.newSecretHint}</Callout>
        </FormDialog>
      )}
    </li>
  );
}

import { useMutation, useQueryClient } from "@tanstack/react-query";
import { Ban, Check, CheckCheck, CircleAlert, Clock, Pencil, RotateCcw, Send } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useFieldError } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { FormDialog } from "@/components/settings/form-dialog";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import type { Delivery } from "@/lib/channels/views";
import { textOf } from "@/lib/protocol/parts";
import { refresh } from "../live/refresh";
import type { TeamMessage } from "./timeline";

const marks = {
  held: { icon: Pencil, tone: "warning" },
  queued: { icon: Clock, tone: "neutral" },
  sent: { icon: Check, tone: "neutral" },
  delivered: { icon: CheckCheck, tone: "neutral" },
  read: { icon: CheckCheck, tone: "accent" },
  failed: { icon: CircleAlert, tone: "danger" },
  discarded: { icon: Ban, tone: "warning" },
} as const;

export function DeliveryMark({ status }: Pick<Delivery, "status">) {
  return <Badge {...marks[status]}>{useMessages("inboxChannels").delivery[status]}</Badge>;
}

type Props = { conversationId: string; message: TeamMessage; delivery: Delivery; canRetry: boolean };

/** What a teammate must know or do about a message that has not left. */
export function DeliveryNote({ conversationId, message, delivery: { status, error, fromPart }, canRetry }: Props) {
  const t = useMessages("inboxChannels");
  const client = useQueryClient();
  const path = `/conversations/${conversationId}/messages/${message.id}`;
  const onSettled = () => refresh(client, [conversationId]);
  const retry = useMutation({ mutationFn: () => api.post(`${path}/retry`), onSettled });

  if (status === "held") {
    const text = textOf(message.parts.slice(fromPart));
    return <Draft key={fromPart} path={`${path}/draft`} text={text} onSettled={onSettled} />;
  }
  if (status === "queued" && error) return <Callout tone="warning">{t.retrying({ error })}</Callout>;
  if (status !== "failed") return null;
  const again = (
    <Button size="sm" icon={RotateCcw} loading={retry.isPending} onClick={() => retry.mutate()}>
      {t.retry}
    </Button>
  );
  return (
    <Callout tone="danger" action={canRetry && again}>
      {retry.error?.message ?? error}
    </Callout>
  );
}

function Draft({ path, text, onSettled }: { path: string; text: string; onSettled: () => Promise<unknown> }) {
  const t = useMessages("inboxChannels").draft;
  const [asking, setAsking] = useState<"edit" | "discard">();
  const send = useMutation({ mutationFn: () => api.post(path, {}), onSettled });
  const close = () => setAsking(undefined);
  const buttons = (
    <div className="flex flex-wrap gap-1.5">
      <Button size="sm" onClick={() => setAsking("discard")}>
        {t.discard}
      </Button>
      <Button size="sm" icon={Pencil} onClick={() => setAsking("edit")}>
        {t.edit}
      </Button>
      <Button
        size="sm"
        variant="primary"
        icon={Send}
        data-decides
        loading={send.isPending}
        onClick={() => send.mutate()}
      >
        {t.send}
      </Button>
    </div>
  );
  return (
    <>
      <Callout tone={send.error ? "danger" : "warning"} action={buttons}>
        {send.error?.message ?? t.waiting}
      </Callout>
      {asking === "edit" && (
        <FormDialog
          title={t.editTitle}
          description={t.editHint}
          submitLabel={t.send}
          send={(values) => api.post(path, values)}
          onClose={close}
        >
          <DraftText text={text} />
        </FormDialog>
      )}
      <ConfirmDialog
        open={asking === "discard"}
        onOpenChange={close}
        title={t.discardTitle}
        description={t.discardHint}
        confirmLabel={t.discard}
        onConfirm={() => api.delete(path).finally(onSettled)}
      />
    </>
  );
}

function DraftText({ text }: { text: string }) {
  return (
    <Field label={useMessages("inboxChannels").draft.text} error={useFieldError("text")}>
      <Textarea name="text" rows={8} defaultValue={text} />
    </Field>
  );
}

import { useState } from "react";
import { api } from "@/components/api/api";
import { Form, TextField, useSubmission } from "@/components/auth/form";
import { useMessages } from "@/components/i18n/use-messages";
import { useChange } from "@/components/settings/use-resource";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Switch } from "@/components/ui/switch";
import { toast } from "@/components/ui/toast";
import type { Retention, RetentionPreview } from "@/lib/privacy/views";

export function RetentionForm({ saved }: { saved: Retention }) {
  const t = useMessages("data").retention;
  const change = useChange();
  const [isOn, setOn] = useState(saved.days !== null);
  const [asking, setAsking] = useState<RetentionPreview & { days: number }>();
  async function save(days: number | null) {
    await change(api.put("/retention", { days }));
    toast(t.saved);
  }
  const submission = useSubmission(async (values) => {
    const days = Number(values.days);
    setAsking({ days, ...(await api.get<RetentionPreview>(`/retention/preview?days=${days}`)) });
  });
  // Switching off deletes nothing, so it does not wait for Save.
  function toggle(on: boolean) {
    setOn(on);
    if (on || saved.days === null) return;
    save(null).catch((error: Error) => {
      setOn(true);
      toast(error.message, { tone: "danger" });
    });
  }
  return (
    <>
      <Switch label={t.automatic} checked={isOn} onCheckedChange={toggle} />
      {isOn && (
        <div className="max-w-64">
          <Form submission={submission} submitLabel={t.save}>
            <TextField name="days" type="number" min={1} label={t.days} defaultValue={saved.days ?? 365} />
          </Form>
        </div>
      )}
      {asking && (
        <ConfirmDialog
          open
          onOpenChange={() => setAsking(undefined)}
          title={t.confirmTitle({ days: asking.days })}
          tone={asking.conversations ? "danger" : "primary"}
          confirmLabel={asking.conversations ? t.confirm : t.save}
          onConfirm={() => save(asking.days)}
        >
          <Callout tone={asking.conversations ? "warning" : "neutral"}>
            {asking.conversations ? t.some({ count: asking.conversations }) : t.none}
          </Callout>
          {asking.stillWaiting > 0 && <p>{t.spared({ count: asking.stillWaiting })}</p>}
          <p className="text-muted">{t.later}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

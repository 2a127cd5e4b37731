import { useState } from "react";
import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { AgentView } from "@/lib/agents/agent-view";
import { useOpenAgent } from "./use-open-agent";

export function DuplicateDialog({ agent, onClose }: { agent: { id: string; name: string }; onClose: () => void }) {
  const t = useMessages("transfer").duplicate;
  const { cancel } = useMessages("ui");
  const [name, setName] = useState(t.copyOf({ name: agent.name }).slice(0, 200));
  const { submit, error, isBusy } = useOpenAgent(
    () => api.post<AgentView>(`/agents/${agent.id}/duplicate`, { name }),
    t.done,
  );
  return (
    <Dialog
      open
      size="sm"
      onOpenChange={onClose}
      title={t.title}
      description={t.description}
      onSubmit={submit}
      footer={
        <>
          <Button onClick={onClose}>{cancel}</Button>
          <Button type="submit" variant="primary" loading={isBusy}>
            {t.action}
          </Button>
        </>
      }
    >
      <Field label={t.name}>
        <Input maxLength={200} value={name} onChange={({ target }) => setName(target.value)} />
      </Field>
      {error && <Callout tone="danger">{error.message}</Callout>}
    </Dialog>
  );
}

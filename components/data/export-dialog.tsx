import { Download } from "lucide-react";
import { useState } from "react";
import { useAllAgents } from "@/components/agents/use-all-agents";
import { localDelimiter, startDownload } from "@/components/api/start-download";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";

export const exportKinds = ["conversations", "decisions", "records"] as const;
export type ExportKind = (typeof exportKinds)[number];

export type Customer = { conversationId: string } | { userId: string };

type Choices = { agentId: string; from: string; to: string; format: string };

function searchOf({ from, to, ...choices }: Choices, customer?: Customer): URLSearchParams {
  return new URLSearchParams({
    ...choices,
    ...customer,
    // Days in the reader's own time zone.
    from: from && new Date(`${from}T00:00`).toISOString(),
    to: to && new Date(`${to}T24:00`).toISOString(),
    delimiter: localDelimiter(),
  });
}

type Props = { kind: ExportKind; agentId?: string; customer?: Customer; onClose: () => void };

export function ExportDialog({ kind, agentId = "", customer, onClose }: Props) {
  const t = useMessages("data").export;
  const { cancel } = useMessages("ui");
  const agents = useAllAgents();
  const [choices, setChoices] = useState<Choices>({ agentId, from: "", to: "", format: "csv" });
  const bind = (name: keyof Choices) => ({
    value: choices[name],
    onChange: ({ target }: { target: { value: string } }) => setChoices({ ...choices, [name]: target.value }),
  });
  const isBackwards = choices.to !== "" && choices.to < choices.from;
  const day = { type: "date", min: "2000-01-01", max: "2998-12-31" };
  return (
    <Dialog
      open
      size="sm"
      title={t.titles[kind]}
      description={t.hints[kind]}
      onOpenChange={onClose}
      onSubmit={() => {
        startDownload(`/exports/${kind}?${searchOf(choices, customer)}`);
        onClose();
      }}
      footer={
        <>
          <Button onClick={onClose}>{cancel}</Button>
          <Button type="submit" variant="primary" icon={Download} disabled={isBackwards}>
            {t.download}
          </Button>
        </>
      }
    >
      {customer && <Callout>{t.oneCustomer}</Callout>}
      <Field label={t.agent} error={agents.error?.message}>
        <Select {...bind("agentId")}>
          <option value="">{t.allAgents}</option>
          {agents.data?.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      <div className="grid grid-cols-2 gap-3">
        <Field label={t.from} optional>
          <Input {...day} {...bind("from")} />
        </Field>
        <Field label={t.to} optional error={isBackwards ? t.backwards : undefined}>
          <Input {...day} {...bind("to")} />
        </Field>
      </div>
      <Field label={t.format}>
        <Select {...bind("format")}>
          {Object.entries(t.formats).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
    </Dialog>
  );
}

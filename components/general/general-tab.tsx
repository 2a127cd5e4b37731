"use client";

import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { DeleteAgentDialog } from "@/components/agents/delete-agent-dialog";
import { LanguageSelect } from "@/components/agents/language-select";
import { TemplateInput } from "@/components/editor/template-input";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { Switch } from "@/components/ui/switch";
import { DEFAULT_DAILY_TOKENS } from "@/lib/definition/schema/definition";
import { CountryField } from "./country-field";
import { TimeZoneField } from "./time-zone-field";

export function GeneralTab() {
  return (
    <>
      <Identity />
      <Satisfaction />
      <Spending />
      <Deletion />
    </>
  );
}

function Identity() {
  const t = useMessages("general");
  const { draft, patch } = useDraft();
  return (
    <Section title={t.title} description={t.description}>
      <Field label={t.name} error={useProblem("name")}>
        <Input value={draft.name} onChange={(event) => patch({ name: event.target.value })} />
      </Field>
      <div className="grid @lg:grid-cols-2 gap-4">
        <Field label={t.language} hint={t.languageHint} error={useProblem("language")}>
          <LanguageSelect value={draft.language} onChange={(language) => patch({ language })} />
        </Field>
        <TimeZoneField />
        <CountryField />
      </div>
      <Field label={t.prompt} hint={t.promptHint} error={useProblem("prompt")}>
        <TemplateInput
          multiline
          rows={6}
          placeholder={t.promptExample}
          value={draft.prompt}
          onChange={(prompt) => patch({ prompt })}
        />
      </Field>
    </Section>
  );
}

function Satisfaction() {
  const t = useMessages("general");
  const label = useMessages("fields").askSatisfaction;
  const { draft, patch } = useDraft();
  return (
    <Section title={t.satisfaction} description={t.satisfactionDescription}>
      <Switch
        label={label}
        checked={draft.askSatisfaction ?? true}
        onCheckedChange={(isOn) => patch({ askSatisfaction: isOn ? null : false })}
      />
    </Section>
  );
}

function Spending() {
  const t = useMessages("general");
  const standard = useFormat().number(DEFAULT_DAILY_TOKENS);
  const { draft, patch } = useDraft();
  return (
    <Section title={t.spending} description={t.spendingDescription}>
      <Field label={t.budget} hint={t.budgetHint({ standard })} error={useProblem("dailyTokenBudget")}>
        <Input
          inputMode="numeric"
          className="max-w-48"
          maxLength={15}
          placeholder={standard}
          value={draft.dailyTokenBudget ?? ""}
          onChange={(event) => {
            // Not a number input, which reads "500.000" as five hundred.
            const digits = event.target.value.replace(/\D/g, "");
            patch({ dailyTokenBudget: digits ? Number(digits) : null });
          }}
        />
      </Field>
    </Section>
  );
}

function Deletion() {
  const t = useMessages("general");
  const router = useRouter();
  const { agentId, draft } = useDraft();
  const [asking, setAsking] = useState(false);
  const button = (
    <Button icon={Trash2} onClick={() => setAsking(true)}>
      {t.delete}
    </Button>
  );
  return (
    <Section title={t.danger} description={t.dangerDescription} action={button}>
      {asking && (
        <DeleteAgentDialog
          agent={{ id: agentId, name: draft.name }}
          onClose={() => setAsking(false)}
          onDeleted={() => router.replace("/agents")}
        />
      )}
    </Section>
  );
}

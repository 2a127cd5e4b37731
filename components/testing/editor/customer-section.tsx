import { Bot, ListOrdered, Plus } from "lucide-react";
import { useState } from "react";
import { RowList } from "@/components/cards/row-list";
import { useProviderStatus } from "@/components/editor/use-provider-status";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ChoiceCards } from "@/components/ui/choice";
import { Field, FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Textarea } from "@/components/ui/textarea";
import { type CaseContent, type CustomerTurn, MAX_PLAYED_TURNS, MAX_TURNS } from "@/lib/definition/test-case";
import { Circumstances } from "./circumstances";
import { PickField } from "./pick-field";
import type { SectionProps } from "./section-props";
import { TurnFields } from "./turn-fields";

type Customer = CaseContent["customer"];

const newTurn: CustomerTurn = { type: "message", text: "" };

export function CustomerSection(props: SectionProps) {
  const t = useMessages("testingEditor");
  const { content, onChange, errorAt } = props;
  const { customer } = content;
  const hasNoModel = useProviderStatus()?.source === "none";
  // What was written for the other kind is still there on switching back.
  const [other, setOther] = useState<Customer>(
    customer.type === "played" ? { type: "scripted", turns: [newTurn] } : { type: "played", goal: "", maxTurns: 6 },
  );
  const setTurns = (turns: CustomerTurn[]) => onChange({ customer: { type: "scripted", turns } });

  return (
    <Section title={t.customer.title}>
      <ChoiceCards
        label={t.customer.kind}
        hideLabel
        value={customer.type}
        options={[
          { value: "scripted", icon: ListOrdered, ...t.customer.scripted },
          { value: "played", icon: Bot, ...t.customer.played },
        ]}
        onChange={() => {
          setOther(customer);
          onChange({ customer: other });
        }}
      />
      {customer.type === "scripted" ? (
        <div className="space-y-2">
          <RowList rows={customer.turns} onChange={setTurns} titleOf={t.turn}>
            {(turn, index, change) => (
              <TurnFields turn={turn} error={errorAt(`customer.turns.${index}.text`)} onChange={change} />
            )}
          </RowList>
          <Button
            icon={Plus}
            disabled={customer.turns.length >= MAX_TURNS}
            onClick={() => setTurns([...customer.turns, newTurn])}
          >
            {t.customer.addTurn}
          </Button>
          <FieldError message={errorAt("customer.turns")} />
        </div>
      ) : (
        <>
          {hasNoModel && <Callout tone="warning">{t.needsModel}</Callout>}
          <Field label={t.customer.goal} error={errorAt("customer.goal")}>
            <Textarea
              placeholder={t.customer.goalExample}
              value={customer.goal}
              onChange={({ target }) => onChange({ customer: { ...customer, goal: target.value } })}
            />
          </Field>
          <PickField
            label={t.customer.maxTurns}
            className="w-48"
            value={`${customer.maxTurns}`}
            options={Array.from({ length: MAX_PLAYED_TURNS }, (_, index) => [`${index + 1}`, `${index + 1}`])}
            onChange={(turns) => onChange({ customer: { ...customer, maxTurns: Number(turns) } })}
          />
        </>
      )}
      <Circumstances {...props} />
    </Section>
  );
}

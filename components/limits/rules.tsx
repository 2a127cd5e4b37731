import { ChevronDown, Plus, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { RowList } from "@/components/cards/row-list";
import { TemplateInput } from "@/components/editor/template-input";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { MakeCaseButton } from "@/components/testing/make-case-button";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Field, FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem } from "@/components/ui/menu";
import { Section } from "@/components/ui/section";
import type { Definition } from "@/lib/definition/schema/definition";
import { OutcomeFields } from "./outcome-fields";
import { readyMadeRules } from "./ready-made";

type Rule = NonNullable<Definition["limits"]["rules"]>[number];

export function Rules() {
  const t = useMessages("limits").rules;
  const { draft, patch } = useDraft();
  const { rules = [] } = draft.limits;
  const [added, setAdded] = useState<number>();
  const setRules = (rules: Rule[]) => patch({ limits: { rules } });
  // In the agent's language, since the review's reasons follow the rule's.
  const readyMade = readyMadeRules(draft.language);

  const buttons = (
    <div className="flex flex-wrap gap-2">
      <Button
        icon={Plus}
        onClick={() => {
          setAdded(rules.length);
          setRules([...rules, { name: "", rule: "" }]);
        }}
      >
        {t.add}
      </Button>
      <Menu align="start" trigger={<Button icon={ChevronDown}>{t.readyMade}</Button>}>
        {readyMade.map((rule) => (
          <MenuItem
            key={rule.name}
            disabled={rules.some(({ name }) => name === rule.name)}
            onSelect={() => setRules([...rules, rule])}
          >
            <span>
              <span className="block font-medium">{rule.name}</span>
              <span className="text-[13px] text-muted">{rule.rule}</span>
            </span>
          </MenuItem>
        ))}
      </Menu>
    </div>
  );
  return (
    <Section title={t.title} description={t.description}>
      <RowList rows={rules} onChange={setRules} titleOf={t.row}>
        {(rule, index, change) => <Fields rule={rule} index={index} isNew={index === added} onChange={change} />}
      </RowList>
      {rules.length === 0 && <EmptyState icon={ShieldCheck} title={t.emptyTitle} description={t.empty} />}
      {buttons}
      <FieldError message={useProblem("limits.rules", { exact: true })} />
    </Section>
  );
}

type Props = { rule: Rule; index: number; isNew: boolean; onChange: (rule: Rule) => void };

function Fields({ rule, index, isNew, onChange }: Props) {
  const t = useMessages("limits");
  const { agentId, flush } = useDraft();
  const path = `limits.rules.${index}`;
  return (
    <>
      <div className="col-span-full grid @lg:grid-cols-[1fr_2fr] gap-3">
        <Field label={t.name} error={useProblem(`${path}.name`)}>
          <Input
            autoFocus={isNew}
            placeholder={t.rules.nameExample}
            value={rule.name}
            onChange={(event) => onChange({ ...rule, name: event.target.value })}
          />
        </Field>
        <Field label={t.rules.rule} error={useProblem(`${path}.rule`)}>
          <TemplateInput
            multiline
            rows={1}
            placeholder={t.rules.ruleExample}
            value={rule.rule}
            onChange={(sentence) => onChange({ ...rule, rule: sentence })}
          />
        </Field>
      </div>
      <OutcomeFields isReviewed path={path} limit={rule} onChange={onChange} />
      {rule.name.trim() && rule.rule.trim() && (
        <MakeCaseButton agentId={agentId} source={{ rule: rule.name }} before={flush} className="-ml-1.5 w-fit" />
      )}
    </>
  );
}

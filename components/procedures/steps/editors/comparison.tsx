import { use } from "react";
import { TemplateField } from "@/components/cards/template-field";
import { type KnownVariable, StepScope } from "@/components/editor/template/step-scope";
import { useSharedVariables } from "@/components/editor/template/variable-items";
import { VariablePicker } from "@/components/editor/template/variable-picker";
import { useMessages } from "@/components/i18n/use-messages";
import { Segmented } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { Comparison } from "@/lib/definition/schema/procedure";
import { asText } from "@/lib/definition/template/render";
import { blankComparison } from "../kinds";
import { yesNoChoices } from "../known-variables";
import { takesValue } from "../summary";
import { ValueField } from "./fields";
import { Picker } from "./picker";

const ops = ["eq", "ne", "gt", "gte", "lt", "lte", "contains", "exists", "missing"] as const;

type Leaf = Comparison | { question: string };
type Props<Value> = { leaf: Value; path: string; onChange: (leaf: Leaf) => void };

export function LeafEditor({ leaf, path, onChange }: Props<Leaf>) {
  const t = useMessages("proceduresSteps").condition;
  return (
    <div className="@container space-y-3">
      <Segmented
        hideLabel
        label={t.kind}
        value={"op" in leaf ? "compare" : "ask"}
        options={[
          { value: "compare", label: t.compare },
          { value: "ask", label: t.askModel },
        ]}
        onChange={(kind) => onChange(kind === "ask" ? { question: "" } : blankComparison())}
      />
      {"op" in leaf ? (
        <ComparisonEditor leaf={leaf} path={path} onChange={onChange} />
      ) : (
        <TemplateField
          label={t.question}
          hint={t.questionHint}
          placeholder={t.questionExample}
          path={`${path}.question`}
          value={leaf.question}
          onChange={(question) => onChange({ question })}
        />
      )}
    </div>
  );
}

function optionOf({ name, label, sample }: KnownVariable) {
  const note = label || (typeof sample === "object" ? "" : asText(sample).slice(0, 30));
  return { name, text: note ? `${name} (${note})` : name };
}

function ComparisonEditor({ leaf, path, onChange }: Props<Comparison>) {
  const { condition: t, yes, no } = useMessages("proceduresSteps");
  const shared = Object.values(useSharedVariables()).flat();
  const own = (use(StepScope)?.variables ?? []).flatMap((variable): KnownVariable[] =>
    Array.isArray(variable.sample) ? [variable, { name: `${variable.name} | count`, label: t.count }] : [variable],
  );
  const known: KnownVariable[] = [
    ...own,
    ...shared.filter(({ name }) => !own.some((variable) => variable.name === name)),
  ];
  const chosen = known.find(({ name }) => name === leaf.variable);
  const isYesNo = typeof chosen?.sample === "boolean" || leaf.variable === "team.open";
  const choices = isYesNo ? yesNoChoices(yes, no) : chosen?.choices;
  const isEquality = leaf.op === "eq" || leaf.op === "ne";
  const value = {
    label: t.value,
    path: `${path}.value`,
    onChange: (text: string) => onChange({ ...leaf, value: text || undefined }),
  };
  return (
    <div className="grid @sm:grid-cols-2 gap-3">
      <div className="col-span-full">
        <VariablePicker
          label={t.variable}
          path={`${path}.variable`}
          value={leaf.variable}
          options={known.map(optionOf)}
          onChange={(variable) => onChange({ ...leaf, variable })}
        />
      </div>
      <Field label={t.op}>
        <Select
          value={leaf.op}
          onChange={(event) => onChange({ ...leaf, op: ops[event.target.selectedIndex] ?? "eq" })}
        >
          {ops.map((op) => (
            <option key={op} value={op}>
              {t.ops[op]}
            </option>
          ))}
        </Select>
      </Field>
      {choices && isEquality ? (
        <Picker {...value} value={asText(leaf.value)} options={choices} />
      ) : (
        takesValue(leaf.op) && <ValueField {...value} value={leaf.value} />
      )}
      {leaf.op === "eq" && !choices && <p className="col-span-full -mt-1.5 text-[13px] text-muted">{t.eqHint}</p>}
    </div>
  );
}

import { Trash2 } from "lucide-react";
import { useDraft } from "@/components/editor/use-draft";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { IconButton } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { StringListInput } from "@/components/ui/string-list-input";
import { toast } from "@/components/ui/toast";
import { whyNotParameter } from "@/lib/definition/edits/rename/rename-parameter";
import { type Property, placementOf } from "@/lib/definition/schema/tool";
import { parameterTitle } from "../identifier";
import { KeyField } from "../key-field";
import { useTool, useToolProblem, useToolWords } from "../use-tool";
import { type Parameter, withoutParameter, withParameter } from "./edits";
import { type Kind, kindOf, kinds, withKind } from "./kinds";
import { ValueSource } from "./value-source";

export function ParameterRow({ parameter }: { parameter: Parameter }) {
  const t = useToolWords().parameters;
  const ui = useMessages("ui");
  const language = useLanguage();
  const { draft, rename } = useDraft();
  const { tool, update } = useTool();
  const { name, property } = parameter;
  const kind = kindOf(property);
  const placement = placementOf(tool, name);
  const choicesError = useToolProblem(`parameters.properties.${name}`);
  const change = (changes: Partial<Parameter>) => update((now) => withParameter(now, { ...parameter, ...changes }));
  const describe = (changes: Property) => change({ property: { ...property, ...changes } });

  function remove() {
    update(withoutParameter(tool, name));
    toast(t.removed, { undo: () => change({}) });
  }

  return (
    <fieldset aria-label={property.title || name} className="min-w-0 space-y-3 p-3">
      <div className="grid @lg:grid-cols-3 gap-3">
        <Field label={t.label}>
          <Input
            placeholder={parameterTitle(name)}
            value={property.title ?? ""}
            onChange={(event) => describe({ title: event.target.value || undefined })}
          />
        </Field>
        <KeyField
          label={t.name}
          hint={
            placement &&
            (placement.in === "wholeBody" ? t.sent.wholeBody : t.sent[placement.in]({ name: placement.name ?? name }))
          }
          value={name}
          check={(to) => whyNotParameter(draft, tool, name, to)?.[language]}
          onCommit={(to) => rename({ kind: "parameter", tool: tool.id, from: name, to })}
        />
        <Field label={t.kind} hint={!kind && t.richHint}>
          <Select
            disabled={!kind}
            value={kind ?? ""}
            onChange={(event) => change({ property: withKind(property, event.target.value as Kind) })}
          >
            {!kind && <option value="">{t.rich}</option>}
            {kinds.map((option) => (
              <option key={option} value={option}>
                {t.kinds[option]}
              </option>
            ))}
          </Select>
        </Field>
      </div>
      {kind === "choice" && (
        <Field label={t.choices} error={choicesError}>
          <StringListInput
            placeholder={t.choicesExample}
            value={(property.enum ?? []).map(String)}
            onChange={(choices) => describe({ enum: choices })}
          />
        </Field>
      )}
      <div className="grid @lg:grid-cols-2 gap-3">
        <ValueSource name={name} bound={parameter.bound} onChange={(bound) => change({ bound })} />
        {parameter.bound === undefined && (
          <Field label={t.description} optional>
            <Input
              placeholder={t.descriptionExample}
              value={property.description ?? ""}
              onChange={(event) => describe({ description: event.target.value || undefined })}
            />
          </Field>
        )}
      </div>
      <div className="flex items-center justify-between">
        <Checkbox
          label={t.required}
          checked={parameter.isRequired}
          onCheckedChange={(isRequired) => change({ isRequired })}
        />
        <IconButton icon={Trash2} size="sm" label={ui.remove({ name: property.title || name })} onClick={remove} />
      </div>
    </fieldset>
  );
}

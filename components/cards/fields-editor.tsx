import { Plus, WandSparkles } from "lucide-react";
import { useState } from "react";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, FieldGroup } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { FieldDefinition } from "@/lib/definition/schema/action";
import { type CardInput, fieldFor, nameFromLabel } from "./card-inputs";
import { OptionsEditor } from "./options-editor";
import { RowList } from "./row-list";
import { TargetField } from "./target-field";
import { TemplateField } from "./template-field";

const fieldTypes = ["text", "email", "number", "date", "textarea", "select", "file"] as const;

type Props<Value> = { value: Value; onChange: (value: Value) => void; path: string; inputs: CardInput[] };

export function FieldsEditor({ value: fields, onChange, path, inputs }: Props<FieldDefinition[]>) {
  const t = useMessages("cards").fields;
  const missing = inputs.filter((input) => !input.askedElsewhere && !fields.some(({ name }) => name === input.name));
  return (
    <FieldGroup label={t.title} error={useProblem(path, { exact: true })}>
      <div className="space-y-3">
        <RowList rows={fields} onChange={onChange} titleOf={t.group}>
          {(field, index, change) => (
            <FieldRow value={field} onChange={change} path={`${path}.${index}`} inputs={inputs} />
          )}
        </RowList>
        <div className="flex flex-wrap gap-2">
          {missing.length > 0 && (
            <Button size="sm" icon={WandSparkles} onClick={() => onChange([...fields, ...missing.map(fieldFor)])}>
              {t.fill}
            </Button>
          )}
          <Button size="sm" icon={Plus} onClick={() => onChange([...fields, { name: "", label: "", type: "text" }])}>
            {t.add}
          </Button>
        </div>
      </div>
    </FieldGroup>
  );
}

function FieldRow({ value: field, onChange, path, inputs }: Props<FieldDefinition>) {
  const { fields: t, target } = useMessages("cards");
  const typeError = useProblem(`${path}.type`);

  // An existing field keeps its name, which other texts may use.
  const [isNew] = useState(field.name === "");

  /** A new field's name is derived from its label, unless the admin edited it or it is one of the tool's inputs. */
  function relabel(label: string) {
    const follows =
      isNew && field.name === nameFromLabel(field.label) && !inputs.some(({ name }) => name === field.name);
    onChange({ ...field, label, name: follows ? nameFromLabel(label) : field.name });
  }

  function retarget(name: string, picked?: CardInput) {
    onChange(picked && !field.label ? fieldFor(picked) : { ...field, name });
  }

  return (
    <>
      <TemplateField
        label={t.label}
        path={`${path}.label`}
        extraNames={inputs}
        value={field.label}
        onChange={relabel}
      />
      <Field label={t.type} error={typeError}>
        <Select
          value={field.type}
          onChange={(event) => onChange({ ...field, type: fieldTypes[event.target.selectedIndex] ?? "text" })}
        >
          {fieldTypes.map((type) => (
            <option key={type} value={type}>
              {t.types[type]}
            </option>
          ))}
        </Select>
      </Field>
      <TargetField label={target.field} path={`${path}.name`} name={field.name} inputs={inputs} onChange={retarget} />
      <div className="col-span-full flex flex-wrap gap-x-5 gap-y-1">
        <Checkbox
          label={t.required}
          checked={field.required ?? false}
          onCheckedChange={(required) => onChange({ ...field, required })}
        />
        <Checkbox
          label={t.sensitive}
          checked={field.sensitive ?? false}
          onCheckedChange={(sensitive) => onChange({ ...field, sensitive })}
        />
      </div>
      {field.type === "select" && (
        <OptionsEditor
          options={field.options ?? []}
          onChange={(options) => onChange({ ...field, options })}
          path={`${path}.options`}
          inputs={inputs}
        />
      )}
    </>
  );
}

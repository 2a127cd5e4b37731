import { Plus, WandSparkles } from "lucide-react";
import { useState } from "react";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Picker } from "@/components/procedures/steps/editors/picker";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox";
import { Field, FieldGroup } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { type FieldDefinition, type Form, inPageOrder, MAX_FIELDS } from "@/lib/definition/schema/action";
import { type CardInput, fieldFor, nameFromLabel } from "./card-inputs";
import { MinimumField } from "./minimum-field";
import { OptionsEditor } from "./options-editor";
import { RowList } from "./row-list";
import { ShownWhen } from "./shown-when";
import { TargetField } from "./target-field";
import { TemplateField } from "./template-field";
import { withField } from "./with-field";

const fieldTypes = ["text", "email", "contact", "number", "date", "textarea", "select", "file"] as const;

type Props = { form: Form; onChange: (form: Form) => void; path: string; inputs: CardInput[] };

/** `fields` are those of one page, or all of a form that has none. */
type ListProps = Props & { fields: FieldDefinition[]; error?: string; onFields: (fields: FieldDefinition[]) => void };

export function FieldsEditor({ fields, error, onFields, ...props }: ListProps) {
  const t = useMessages("cards").fields;
  const { form, inputs } = props;
  const missing = inputs.filter(
    (input) => !input.askedElsewhere && !form.fields.some(({ name }) => name === input.name),
  );
  const room = MAX_FIELDS - form.fields.length;
  return (
    <FieldGroup label={t.title} error={error}>
      <div className="space-y-3">
        <RowList rows={fields} onChange={onFields} titleOf={t.group}>
          {(field) => <FieldRow {...props} field={field} />}
        </RowList>
        <div className="flex flex-wrap gap-2">
          {missing.length > 0 && room > 0 && (
            <Button
              size="sm"
              icon={WandSparkles}
              onClick={() => onFields([...fields, ...missing.slice(0, room).map(fieldFor)])}
            >
              {t.fill}
            </Button>
          )}
          <Button
            size="sm"
            icon={Plus}
            disabled={room <= 0}
            onClick={() => onFields([...fields, { name: "", label: "", type: "text" }])}
          >
            {t.add}
          </Button>
        </div>
      </div>
    </FieldGroup>
  );
}

function FieldRow({ field, form, onChange: onForm, path: formPath, inputs }: Props & { field: FieldDefinition }) {
  const { fields: t, target, pages: ofPages } = useMessages("cards");
  const index = form.fields.indexOf(field);
  const path = `${formPath}.fields.${index}`;
  const ordered = inPageOrder(form).map((entry) => entry.field);
  const onChange = (changed: FieldDefinition) => onForm(withField(form, index, changed));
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
    onChange(picked && !field.label ? { ...field, ...fieldFor(picked) } : { ...field, name });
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
      {form.pages && form.pages.length > 1 && (
        <Picker
          label={ofPages.page}
          path={`${path}.page`}
          value={field.page ?? form.pages[0]?.id ?? ""}
          options={form.pages.map(({ id, title }, at) => ({
            value: id,
            label: title || ofPages.group({ number: at + 1 }),
          }))}
          onChange={(page) => onForm({ ...form, fields: [...form.fields.toSpliced(index, 1), { ...field, page }] })}
        />
      )}
      <div className="col-span-full empty:hidden">
        <MinimumField type={field.type} min={field.min} onChange={(min) => onChange({ ...field, min })} />
      </div>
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
      <ShownWhen
        of="field"
        when={field.when}
        path={`${path}.when`}
        form={form}
        earlier={ordered.slice(0, ordered.indexOf(field))}
        inputs={inputs}
        onChange={(when) => onChange({ ...field, when })}
      />
    </>
  );
}

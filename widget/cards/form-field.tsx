/** @jsxImportSource preact */
import type { ComponentChildren } from "preact";
import { fileTypes } from "@/lib/protocol/files";
import type { Labels } from "@/lib/protocol/labels";
import type { Field } from "@/lib/protocol/parts";

type Props = {
  id: string;
  field: Field;
  value: string;
  error?: string;
  t: Labels;
  onChange(value: string, file?: File): void;
  children?: ComponentChildren;
};

export function FormField({ id, field, value, error, t, onChange, children }: Props) {
  const { name, label, type, required, options = [] } = field;
  const control = {
    id,
    name,
    // Browsers do not let a script set a file input's value.
    ...(type !== "file" && { value }),
    required,
    autocomplete: field.sensitive ? "off" : undefined,
    "aria-invalid": Boolean(error),
    "aria-describedby": error && `${id}-error`,
    onInput: ({ currentTarget }: { currentTarget: { value: string; files?: FileList | null } }) =>
      onChange(currentTarget.value, currentTarget.files?.[0]),
  };
  return (
    <div class="field">
      <label for={id}>
        {label}
        {required && <span aria-hidden="true"> *</span>}
      </label>
      {type === "textarea" ? (
        <textarea rows={3} {...control} />
      ) : type === "select" ? (
        <select {...control}>
          <option value="">{t.choose}</option>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : (
        <input type={type as "text"} step="any" min={field.min} accept={fileTypes.join()} {...control} />
      )}
      {children}
      {error && (
        <p id={`${id}-error`} class="error">
          {error}
        </p>
      )}
    </div>
  );
}

import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Field, type FieldProps } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

type Props = Pick<FieldProps, "label" | "hint"> & {
  path: string;
  value: string;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
};

/** One of a list. A value that is no longer in it stays in view, beside its problem. */
export function Picker({ path, value, options, onChange, ...field }: Props) {
  const t = useMessages("editorTemplate").picker;
  return (
    <Field {...field} error={useProblem(path)}>
      <Select value={value} onChange={(event) => onChange(event.target.value)}>
        {!options.some((option) => option.value === value) && (
          <option value={value} disabled>
            {value || t.choose}
          </option>
        )}
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

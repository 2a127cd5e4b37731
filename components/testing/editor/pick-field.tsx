import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";

type Props<Value> = {
  label: string;
  value: Value;
  options: (readonly [value: Value, label: string])[];
  error?: string;
  className?: string;
  onChange: (value: Value) => void;
};

/** A labelled list. A value that is no longer among its options is still shown, as it is stored. */
export function PickField<Value extends string>({ value, options, onChange, ...field }: Props<Value>) {
  const listed = options.some(([one]) => one === value) ? options : [...options, [value, value] as const];
  return (
    <Field {...field}>
      <Select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {listed.map(([one, label]) => (
          <option key={one} value={one}>
            {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export const entriesOf = <Key extends string>(labels: Record<Key, string>) => Object.entries(labels) as [Key, string][];

import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { asText } from "@/lib/definition/template/render";

type Props<Value> = {
  /** The label of each name on offer, and how its value is written. */
  labels: [name: string, label: string, hint?: string][];
  values: Record<string, Value> | undefined;
  placeholder?: string;
  onChange: (values: Record<string, Value | string> | undefined) => void;
};

/** A box for each name on offer, and for any other that already has a value. An empty box sets nothing. */
export function NamedValues<Value>({ labels, values = {}, placeholder, onChange }: Props<Value>) {
  const given = new Map<string, Value | string>(Object.entries(values));
  const offered = new Map(labels.map(([name, label, hint]) => [name, { label, hint }]));
  function set(name: string, text: string) {
    const kept = [...new Map(given).set(name, text)].filter(([, value]) => value !== "");
    onChange(kept.length > 0 ? Object.fromEntries(kept) : undefined);
  }
  return (
    <div className="col-span-full grid @sm:grid-cols-2 gap-3">
      {[...new Set([...offered.keys(), ...given.keys()])].map((name) => (
        <Field key={name} label={offered.get(name)?.label || name} hint={offered.get(name)?.hint}>
          <Input
            placeholder={placeholder}
            value={asText(given.get(name))}
            onChange={({ target }) => set(name, target.value)}
          />
        </Field>
      ))}
    </div>
  );
}

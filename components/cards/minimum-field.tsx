import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import type { FieldDefinition } from "@/lib/definition/schema/action";

type Min = FieldDefinition["min"];
type Props = { type: string; min: Min; onChange: (min: Min) => void };

/** The `min` of a field or a question. Only a date or a number can have one. */
export function MinimumField({ type, min, onChange }: Props) {
  const t = useMessages("cards").fields;
  if (type === "date") {
    return (
      <Checkbox
        label={t.fromToday}
        checked={min === "today"}
        onCheckedChange={(on) => onChange(on ? "today" : undefined)}
      />
    );
  }
  if (type !== "number") return null;
  return (
    <Field optional label={t.atLeast}>
      <Input
        type="number"
        step="any"
        className="max-w-36"
        value={typeof min === "number" ? min : ""}
        onChange={({ target }) => onChange(Number.isFinite(target.valueAsNumber) ? target.valueAsNumber : undefined)}
      />
    </Field>
  );
}

import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { Textarea } from "@/components/ui/textarea";
import { parameterTitle } from "../identifier";
import { kindOf } from "../parameters/kinds";
import { type TrialInput, takesJson } from "./trial";

type Props = { input: TrialInput; value: string; error?: string; onChange: (text: string) => void };

export function TrialField({ input: { path, property, isRequired }, value, error, onChange }: Props) {
  const t = useMessages("toolsTry");
  const builtIn: Record<string, string> = useMessages("editorTemplate").names;
  const name = path.slice(1).join(".");
  const kind = kindOf(property);
  const control = { value, onChange: (event: { target: { value: string } }) => onChange(event.target.value) };
  const choices =
    kind === "boolean" ? Object.entries(t.booleans) : property.enum?.map((choice) => [String(choice), String(choice)]);
  const multilineHint = kind === "list" ? t.onePerLine : takesJson(property) && t.json;
  return (
    <Field
      label={path[0] === "variables" ? (builtIn[name] ?? name) : parameterTitle(name, property)}
      optional={!isRequired}
      hint={multilineHint}
      error={error}
    >
      {choices ? (
        <Select {...control}>
          <option value="">—</option>
          {choices.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </Select>
      ) : multilineHint ? (
        <Textarea rows={2} {...control} />
      ) : (
        <Input
          type={
            kind === "date" || kind === "email" ? kind : kind === "number" || kind === "integer" ? "number" : "text"
          }
          step="any"
          {...control}
        />
      )}
    </Field>
  );
}

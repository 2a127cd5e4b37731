import { use, useState } from "react";
import { NameField } from "@/components/editor/template/name-field";
import { StepScope } from "@/components/editor/template/step-scope";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import type { CardInput } from "./card-inputs";

type Props = {
  label: string;
  path: string;
  name: string;
  inputs: CardInput[];
  onChange: (name: string, picked?: CardInput) => void;
};

/** Where an answer goes: one of the known inputs, or a name of the admin's own. */
export function TargetField({ label, path, name, inputs, onChange }: Props) {
  const t = useMessages("cards").target;
  const isStep = use(StepScope) !== null;
  const error = useProblem(path);
  // Keeps the text box open while typing: on the way to "email2", the text briefly matches the known input "email".
  const [isTyping, setIsTyping] = useState(false);
  const isOwn = isTyping || !inputs.some((input) => input.name === name);

  function pick(value: string) {
    const picked = inputs.find((input) => input.name === value);
    onChange(value, picked);
  }

  if (isStep) return <NameField label={t.variable} path={path} value={name} onChange={onChange} />;
  return (
    <>
      {inputs.length > 0 && (
        <Field label={label} error={isOwn ? undefined : error}>
          <Select value={isOwn ? "" : name} onChange={(event) => pick(event.target.value)}>
            {inputs.map((input) => (
              <option key={input.name} value={input.name}>
                {input.label}
              </option>
            ))}
            <option value="">{t.other}</option>
          </Select>
        </Field>
      )}
      {isOwn && (
        <Field label={t.name} error={error}>
          <Input
            value={name}
            maxLength={64}
            spellCheck={false}
            autoCapitalize="off"
            onFocus={() => setIsTyping(true)}
            onBlur={() => setIsTyping(false)}
            onChange={(event) => onChange(event.target.value)}
          />
        </Field>
      )}
    </>
  );
}

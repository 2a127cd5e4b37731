import { type ReactNode, useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { useProblem } from "../use-problems";

const OTHER = "{other}";

type Props = {
  label: string;
  hint?: ReactNode;
  path: string;
  value: string;
  options: { name: string; text: string }[];
  onChange: (name: string) => void;
};

/** A variable from a list, or a path written out for what no sample shows. */
export function VariablePicker({ label, hint, path, value, options, onChange }: Props) {
  const t = useMessages("editorTemplate").picker;
  const error = useProblem(path);
  // Keeps the text box open while typing: on the way to "order.total", the text briefly matches the option "order".
  const [isWriting, setIsWriting] = useState(false);
  const isOwn = isWriting || (value !== "" && !options.some(({ name }) => name === value));

  function pick(name: string) {
    setIsWriting(name === OTHER);
    if (name !== OTHER) onChange(name);
  }

  return (
    <div className="min-w-0 space-y-2">
      <Field label={label} hint={!isOwn && hint} error={isOwn ? undefined : error}>
        <Select value={isOwn ? OTHER : value} onChange={(event) => pick(event.target.value)}>
          <option value="" disabled>
            {t.choose}
          </option>
          {options.map(({ name, text }) => (
            <option key={name} value={name}>
              {text}
            </option>
          ))}
          <option value={OTHER}>{t.other}</option>
        </Select>
      </Field>
      {isOwn && (
        <Field hideLabel label={t.path} hint={t.pathHint} error={error}>
          <Input
            value={value}
            maxLength={1000}
            spellCheck={false}
            autoCapitalize="off"
            className="font-mono"
            onFocus={() => setIsWriting(true)}
            onChange={(event) => onChange(event.target.value)}
          />
        </Field>
      )}
    </div>
  );
}

import { useState } from "react";
import { Field, type FieldProps } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

export const asCode = { autoCapitalize: "none", autoComplete: "off", spellCheck: false, className: "font-mono" };

type Props = Omit<FieldProps, "children"> & {
  value: string;
  /** Why the text cannot be used, if it cannot. */
  check: (text: string) => string | undefined;
  onCommit: (text: string) => void;
};

/** A name that others refer to. It changes when the admin is done, so that no half-typed one overwrites another. */
export function KeyField({ value, check, onCommit, error, ...field }: Props) {
  const [typed, setTyped] = useState<string>();
  const text = typed?.trim() ?? value;
  const refusal = text === value ? undefined : check(text);

  function commit() {
    if (refusal) return;
    if (text !== value) onCommit(text);
    setTyped(undefined);
  }

  return (
    <Field {...field} error={refusal ?? error}>
      <Input
        {...asCode}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
    </Field>
  );
}

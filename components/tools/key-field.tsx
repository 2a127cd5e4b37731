import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Field, type FieldProps } from "@/components/ui/field";
import { Input } from "@/components/ui/input";

export const asCode = { autoCapitalize: "none", autoComplete: "off", spellCheck: false, className: "font-mono" };

type Props = Omit<FieldProps, "children"> & {
  value: string;
  /** Why the text cannot be used, if it cannot. */
  check: (text: string) => string | undefined;
  onCommit: (text: string) => unknown;
};

/** A name that others refer to. It changes when the admin is done, so that no half-typed one overwrites another. */
export function KeyField({ value, check, onCommit, error, ...field }: Props) {
  const [typed, setTyped] = useState<string>();
  const text = typed?.trim() ?? value;
  const refusal = text === value ? undefined : check(text);

  const saving = useMutation({ mutationFn: async () => onCommit(text), onSuccess: () => setTyped(undefined) });

  function commit() {
    if (text === value) setTyped(undefined);
    else if (!refusal && !saving.isPending) saving.mutate();
  }

  return (
    <Field {...field} error={refusal ?? (text === value ? undefined : saving.error?.message) ?? error}>
      <Input
        {...asCode}
        readOnly={saving.isPending}
        value={typed ?? value}
        onChange={(event) => setTyped(event.target.value)}
        onBlur={commit}
        onKeyDown={(event) => event.key === "Enter" && commit()}
      />
    </Field>
  );
}

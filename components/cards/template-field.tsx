import type { ComponentProps } from "react";
import { TemplateInput } from "@/components/editor/template-input";
import { useProblem } from "@/components/editor/use-problems";
import { Field, type FieldProps } from "@/components/ui/field";

type Props = ComponentProps<typeof TemplateInput> & Pick<FieldProps, "label" | "hint" | "optional"> & { path: string };

/** A text with variables, and the draft's problem at `path` beside it. */
export function TemplateField({ label, hint, optional, path, className, ...input }: Props) {
  return (
    <Field label={label} hint={hint} optional={optional} error={useProblem(path)} className={className}>
      <TemplateInput maxLength={1000} {...input} />
    </Field>
  );
}

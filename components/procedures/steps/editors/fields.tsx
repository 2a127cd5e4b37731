import type { ComponentProps } from "react";
import { TemplateField } from "@/components/cards/template-field";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { ResultValue } from "@/components/tools/try/result-value";
import { Button } from "@/components/ui/button";
import { FieldGroup } from "@/components/ui/field";
import type { Step, StepOf } from "@/lib/definition/schema/procedure";
import { asText } from "@/lib/definition/template/render";

/** `path` is the step's place in the definition, and `place` the one in its procedure. */
export type EditorProps<Type extends Step["type"]> = {
  step: StepOf<Type>;
  path: string;
  place: string;
  onChange: (step: Step) => void;
};

type ValueProps = Omit<ComponentProps<typeof TemplateField>, "value"> & { value: unknown };

/** A value as text. A list or an object, which only the API can set, is shown whole until it is replaced. */
export function ValueField({ value, ...field }: ValueProps) {
  const t = useMessages("proceduresSteps");
  const error = useProblem(field.path);
  if (typeof value !== "object" || value === null)
    return <TemplateField maxLength={4000} {...field} value={asText(value)} />;
  return (
    <FieldGroup label={field.label} error={error}>
      <div className="panel mb-2 overflow-x-auto p-2 text-[13px]">
        <ResultValue value={value} />
      </div>
      <Button size="sm" onClick={() => field.onChange("")}>
        {t.replaceValue}
      </Button>
    </FieldGroup>
  );
}

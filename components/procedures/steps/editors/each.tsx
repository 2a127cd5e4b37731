import { use } from "react";
import { ListPicker } from "@/components/cards/list-picker";
import { NameField } from "@/components/editor/template/name-field";
import { StepScope } from "@/components/editor/template/step-scope";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { FieldError } from "@/components/ui/field";
import type { EditorProps } from "./fields";

/** The list and its entry's name. The steps that repeat are listed below the form. */
export function EachEditor({ step, path, onChange }: EditorProps<"each">) {
  const t = useMessages("proceduresSteps").each;
  return (
    <>
      <ListPicker
        label={t.list}
        path={`${path}.list`}
        value={step.list}
        known={use(StepScope) ?? { variables: [], calls: [] }}
        onChange={(list) => onChange({ ...step, list })}
      />
      <NameField
        label={t.as}
        hint={t.asHint}
        example={t.asExample}
        path={`${path}.as`}
        value={step.as}
        onChange={(as) => onChange({ ...step, as })}
      />
      <FieldError message={useProblem(`${path}.steps`, { exact: true })} />
    </>
  );
}

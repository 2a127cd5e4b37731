import { Plus } from "lucide-react";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FieldError } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { isParameterName } from "@/lib/definition/identifier";
import { NamingDialog } from "../naming-dialog";
import { useTool, useToolProblem, useToolWords } from "../use-tool";
import { missingParameter, parametersOf, withParameter } from "./edits";
import { isPlain } from "./kinds";
import { ParameterRow } from "./parameter-row";

export function Parameters() {
  const t = useToolWords().parameters;
  const { tool, update } = useTool();
  const { draft } = useDraft();
  const [isAdding, setIsAdding] = useState(false);
  const parameters = parametersOf(tool);
  const taken = parameters.map(({ name }) => name);
  const isEditable = isPlain(tool.parameters);

  function check(name: string) {
    if (!isParameterName(name)) return t.nameInvalid;
    return taken.includes(name) ? t.taken : undefined;
  }

  return (
    <Section title={t.title} description={t.intro}>
      {!isEditable && <Callout>{t.tooRich}</Callout>}
      <fieldset disabled={!isEditable} className="panel min-w-0 divide-y empty:hidden">
        {parameters.map((parameter, index) => (
          // Keyed by position, so a renamed row keeps the focus, and by length, so a removal resets half-typed text.
          <ParameterRow key={`${index} of ${parameters.length}`} parameter={parameter} />
        ))}
      </fieldset>
      <FieldError message={useToolProblem("parameters", { exact: true })} />
      {isEditable && (
        <Button icon={Plus} onClick={() => setIsAdding(true)}>
          {t.add}
        </Button>
      )}
      {isAdding && (
        <NamingDialog
          title={t.add}
          label={{ label: t.label, hint: t.labelHint, example: t.labelExample }}
          identifier={{ label: t.name, hint: t.nameHint, taken, check, initial: missingParameter(tool, draft) }}
          onAdd={(title, name) =>
            update(withParameter(tool, { name, property: { type: "string", title }, isRequired: true }))
          }
          onClose={() => setIsAdding(false)}
        />
      )}
    </Section>
  );
}

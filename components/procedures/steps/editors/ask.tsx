import { use, useRef, useState } from "react";
import { MinimumField } from "@/components/cards/minimum-field";
import { OptionsEditor } from "@/components/cards/options-editor";
import { TemplateField } from "@/components/cards/template-field";
import { NameField } from "@/components/editor/template/name-field";
import { StepScope } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import type { Options } from "@/lib/definition/schema/action";
import { nameForAnswer } from "../suggestions";
import { useSteps } from "../use-steps";
import type { EditorProps } from "./fields";

const expectations = ["text", "email", "contact", "number", "date", "boolean", "choice"] as const;

export function AskEditor({ step, path, onChange }: EditorProps<"ask">) {
  const t = useMessages("proceduresSteps").ask;
  const expected = step.expect ?? (step.options ? "choice" : "text");
  // Looking at another type and coming back keeps the options.
  const setAside = useRef<Options>([]);
  const { draft } = useDraft();
  const { procedure } = useSteps();
  const known = use(StepScope)?.variables ?? [];
  // A new step names its variable after its question. An existing one keeps its name, which later steps may use.
  const [isNamed, setIsNamed] = useState(step.variable !== "");

  function ask(question: string) {
    if (isNamed) return onChange({ ...step, question });
    const own = writtenVariables([procedure]).filter((name) => name !== step.variable);
    const taken = [...own, ...[...known, ...draft.variables].map(({ name }) => name)].filter(Boolean);
    onChange({ ...step, question, variable: nameForAnswer(question, taken) });
  }

  function expect(type: (typeof expectations)[number] = "text") {
    setAside.current = step.options ?? setAside.current;
    onChange({ ...step, expect: type, options: type === "choice" ? setAside.current : undefined, min: undefined });
  }

  return (
    <>
      <TemplateField
        multiline
        rows={1}
        maxLength={4000}
        label={t.question}
        placeholder={t.example}
        path={`${path}.question`}
        value={step.question}
        onChange={ask}
      />
      <div className="grid @md:grid-cols-2 gap-3">
        <Field label={t.expect}>
          <Select value={expected} onChange={(event) => expect(expectations[event.target.selectedIndex])}>
            {expectations.map((type) => (
              <option key={type} value={type}>
                {t.types[type]}
              </option>
            ))}
          </Select>
        </Field>
        <NameField
          label={t.variable}
          hint={t.variableHint}
          example={t.variableExample}
          path={`${path}.variable`}
          value={step.variable}
          onChange={(variable) => {
            setIsNamed(true);
            onChange({ ...step, variable });
          }}
        />
      </div>
      {expected === "choice" && (
        <OptionsEditor
          options={step.options ?? []}
          path={`${path}.options`}
          inputs={[]}
          onChange={(options) => onChange({ ...step, options })}
        />
      )}
      <MinimumField type={expected} min={step.min} onChange={(min) => onChange({ ...step, min })} />
      <div className="space-y-1">
        <Checkbox
          label={t.alwaysAsk}
          checked={step.alwaysAsk ?? false}
          onCheckedChange={(alwaysAsk) => onChange({ ...step, alwaysAsk })}
        />
        <Checkbox
          label={t.sensitive}
          checked={step.sensitive ?? false}
          onCheckedChange={(sensitive) => onChange({ ...step, sensitive })}
        />
      </div>
    </>
  );
}

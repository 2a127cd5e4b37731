import { useRef } from "react";
import { OptionsEditor } from "@/components/cards/options-editor";
import { TemplateField } from "@/components/cards/template-field";
import { useMessages } from "@/components/i18n/use-messages";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/select";
import type { Options } from "@/lib/definition/schema/action";
import { messages } from "../messages";
import { type EditorProps, NameField } from "./fields";

const expectations = ["text", "email", "number", "date", "boolean", "choice"] as const;

export function AskEditor({ step, path, onChange }: EditorProps<"ask">) {
  const t = useMessages(messages).ask;
  const expected = step.expect ?? (step.options ? "choice" : "text");
  // Looking at another type and coming back keeps the options.
  const setAside = useRef<Options>([]);

  function expect(type: (typeof expectations)[number] = "text") {
    setAside.current = step.options ?? setAside.current;
    onChange({ ...step, expect: type, options: type === "choice" ? setAside.current : undefined });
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
        onChange={(question) => onChange({ ...step, question })}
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
          onChange={(variable) => onChange({ ...step, variable })}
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

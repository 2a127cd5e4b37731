import { useState } from "react";
import { TemplateInput } from "@/components/editor/template-input";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Select } from "@/components/ui/select";
import { answerVariables, writtenVariables } from "@/lib/definition/procedures/variables";
import { namesOf } from "@/lib/definition/validation/names";
import { asCode } from "../key-field";
import { toolName, useTool, useToolProblem } from "../use-tool";

const CONVERSATION = "conversation";
const WRITTEN = "written";
const RESULT_PART = /^\{\{(results\.[\w-]+|[^{}|.\s]+)(?:\.([^{}|]*))?\}\}$/;

type Props = { name: string; bound?: string; onChange: (bound: string | undefined) => void };

/** Leaves a value to the conversation, or binds it to something that neither the model nor the customer can change. */
export function ValueSource({ name, bound, onChange }: Props) {
  const t = useMessages("toolsParameters");
  const { names, builtIn, own, results, saved } = useMessages("editorTemplate");
  const { draft } = useDraft();
  const { tool } = useTool();
  const error = useToolProblem(`bind.${name}`);
  // Keeps the text box in place while what is typed in it happens to match a listed source.
  const [isWriting, setIsWriting] = useState(false);

  const answers = answerVariables(draft);
  const fromSteps = writtenVariables(draft.procedures).filter((variable) => variable && !answers.includes(variable));
  const groups: [string, [string, string][]][] = [
    [builtIn, Object.entries(names)],
    [own, namesOf(draft).trusted.map((variable) => [variable, variable])],
    [saved, fromSteps.map((variable) => [variable, variable])],
    [results, draft.tools.filter(({ id }) => id !== tool.id).map((other) => [`results.${other.id}`, toolName(other)])],
  ];
  const [, root = "", part = ""] = RESULT_PART.exec(bound ?? "") ?? [];
  const result = root.startsWith("results.") || fromSteps.includes(root) ? root : undefined;
  const variable = result ? `{{${result}}}` : bound;
  const isListed = groups.some(([, entries]) => entries.some(([path]) => `{{${path}}}` === variable));
  const source = bound === undefined ? CONVERSATION : isListed && !isWriting ? variable : WRITTEN;

  function choose(value: string) {
    setIsWriting(value === WRITTEN);
    onChange(value === CONVERSATION ? undefined : value === WRITTEN ? (bound ?? "") : value);
  }

  return (
    <>
      <Field label={t.source} hint={source !== CONVERSATION && t.boundHint} error={error}>
        <Select value={source} onChange={(event) => choose(event.target.value)}>
          <option value={CONVERSATION}>{t.conversation}</option>
          {groups
            .filter(([, entries]) => entries.length > 0)
            .map(([label, entries]) => (
              <optgroup key={label} label={label}>
                {entries.map(([path, text]) => (
                  <option key={path} value={`{{${path}}}`}>
                    {text}
                  </option>
                ))}
              </optgroup>
            ))}
          <option value={WRITTEN}>{t.written}</option>
        </Select>
      </Field>
      {source === WRITTEN ? (
        <Field label={t.fixedValue}>
          <TemplateInput value={bound ?? ""} onChange={onChange} />
        </Field>
      ) : (
        result && (
          <Field label={t.part} hint={t.partHint}>
            <Input
              {...asCode}
              placeholder="id"
              value={part}
              onChange={({ target }) =>
                onChange(`{{${result}${target.value && `.${target.value.replace(/[{}|]/g, "")}`}}}`)
              }
            />
          </Field>
        )
      )}
    </>
  );
}

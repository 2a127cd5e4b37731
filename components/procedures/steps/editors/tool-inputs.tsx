import { X } from "lucide-react";
import { use } from "react";
import { StepScope } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { parameterTitle, withoutKey } from "@/components/tools/identifier";
import { IconButton } from "@/components/ui/button";
import { cardSupplied, modelParameters } from "@/lib/definition/model-arguments";
import { unfilledInputs } from "@/lib/definition/procedures/cost";
import type { Tool } from "@/lib/definition/schema/tool";
import { asText } from "@/lib/definition/template/render";
import { isTooMuch } from "../suggestions";
import { type EditorProps, ValueField } from "./fields";

/** A box for each of the tool's parameters, and for whatever else the step still sends. */
export function ToolInputs({ step, path, tool, onChange }: EditorProps<"tool"> & { tool?: Tool }) {
  const t = useMessages("proceduresSteps").tool;
  const ui = useMessages("ui");
  const { draft } = useDraft();
  const known = use(StepScope)?.variables ?? [];
  const properties = new Map(Object.entries((tool && modelParameters(draft, tool).properties) ?? {}));
  const unfilled = unfilledInputs(draft, step);
  const given = new Map(Object.entries(step.input ?? {}));
  const bound = Object.keys(tool?.bind ?? {}).map((name) => parameterTitle(name, tool?.parameters.properties?.[name]));

  const write = (name: string, value: string) =>
    onChange({ ...step, input: value ? { ...step.input, [name]: value } : withoutKey(step.input, name) });

  function hintFor(name: string) {
    if (isTooMuch(given.get(name), properties.get(name) ?? {}, known))
      return <span className="text-warning">{t.tooMuch}</span>;
    const choices = properties.get(name)?.enum;
    const isAsked = tool && cardSupplied(draft, tool).includes(name);
    return [
      unfilled.includes(name) && t.unfilled,
      isAsked && t.fromCard,
      choices && t.accepts({ choices: asText(choices) }),
    ]
      .filter(Boolean)
      .join(" ");
  }

  return (
    <>
      {[...new Set([...properties.keys(), ...given.keys()])].map((name) => (
        <div key={name} className="flex items-start gap-1">
          <ValueField
            className="flex-1"
            label={parameterTitle(name, properties.get(name))}
            optional={properties.has(name) && !tool?.parameters.required?.includes(name)}
            hint={hintFor(name)}
            path={`${path}.input.${name}`}
            value={given.get(name)}
            onChange={(value) => write(name, value)}
          />
          {!properties.has(name) && (
            <IconButton icon={X} label={ui.remove({ name })} className="mt-6" onClick={() => write(name, "")} />
          )}
        </div>
      ))}
      {bound.length > 0 && <p className="text-[13px] text-muted">{t.bound({ names: bound.join(", ") })}</p>}
    </>
  );
}

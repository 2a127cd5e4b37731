import { Plus, X } from "lucide-react";
import { use } from "react";
import { withFields } from "@/components/cards/sample-lists";
import { SampleLoader } from "@/components/cards/sample-loader";
import { useSampleScope, useSamples } from "@/components/cards/use-samples";
import { NameField } from "@/components/editor/template/name-field";
import { StepScope } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { toolName } from "@/components/tools/use-tool";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { FieldGroup } from "@/components/ui/field";
import { gatesOf } from "@/lib/definition/gates";
import { modelParameters } from "@/lib/definition/model-arguments";
import type { StepOf } from "@/lib/definition/schema/procedure";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { renderValue, type Values } from "@/lib/definition/template/render";
import { stepsBefore } from "../known-variables";
import { variableFor } from "../suggestions";
import { useSteps } from "../use-steps";
import type { EditorProps } from "./fields";
import { Picker } from "./picker";
import { ToolInputs } from "./tool-inputs";

export function ToolEditor(props: EditorProps<"tool">) {
  const { step, path, onChange } = props;
  const t = useMessages("proceduresSteps").tool;
  const { draft } = useDraft();
  const known = use(StepScope)?.variables ?? [];
  const tool = draft.tools.find(({ id }) => id === step.tool);

  function choose(id: string) {
    const chosen = draft.tools.find((candidate) => candidate.id === id);
    const input = Object.entries((chosen && modelParameters(draft, chosen).properties) ?? {}).flatMap(
      ([name, property]) => {
        const variable = variableFor(name, property, known);
        const value = step.input?.[name] ?? (variable && `{{${variable}}}`);
        return value === undefined ? [] : [[name, value]];
      },
    );
    onChange({ ...step, tool: id, input: Object.fromEntries(input) });
  }

  return (
    <>
      <Picker
        label={t.tool}
        hint={draft.tools.length === 0 && t.none}
        path={`${path}.tool`}
        value={step.tool}
        options={draft.tools.map((item) => ({ value: item.id, label: toolName(item) }))}
        onChange={choose}
      />
      {tool && <Guarded tool={tool} place={props.place} />}
      <ToolInputs {...props} tool={tool} />
      <NameField
        optional
        label={t.saveAs}
        hint={t.saveAsHint}
        example={t.saveAsExample}
        path={`${path}.saveAs`}
        value={step.saveAs ?? ""}
        onChange={(name) => onChange({ ...step, saveAs: name || undefined })}
      />
      {tool && <Sample key={tool.id} tool={tool} step={step} />}
      <OnError {...props} />
    </>
  );
}

function Guarded({ tool, place }: { tool: Tool; place: string }) {
  const t = useMessages("proceduresSteps").tool;
  const { draft } = useDraft();
  const previous = stepsBefore(draft, useSteps().procedure, place).at(-1);
  const gates = gatesOf(draft, tool.id);
  if (gates.length === 0) return null;
  const asksTwice =
    previous?.type === "card" &&
    previous.action.type === "confirm" &&
    gates.some(({ action }) => action.type === "confirm");
  return (
    <Callout tone={asksTwice ? "warning" : "neutral"}>
      {t.guarded} {asksTwice && t.asksTwice}
    </Callout>
  );
}

function Sample({ tool, step }: { tool: Tool; step: StepOf<"tool"> }) {
  const t = useMessages("proceduresSteps").tool;
  const sample = useSamples().samples[tool.id];
  const args = renderValue(step.input, useSampleScope()) as Values | undefined;
  const name = step.saveAs || `results.${tool.id}`;
  return (
    <FieldGroup label={t.sample} hint={writes(tool) && t.writes}>
      <div className="space-y-3">
        {sample !== undefined && (
          <ul className="flex flex-wrap gap-1">
            {withFields({ name, value: sample }).map((field) => (
              <li key={field.name} className="flex max-w-full">
                <Badge className="font-mono">{field.name}</Badge>
              </li>
            ))}
          </ul>
        )}
        {!writes(tool) && <SampleLoader tool={tool} args={args} />}
      </div>
    </FieldGroup>
  );
}

function OnError({ step, place, onChange }: EditorProps<"tool">) {
  const t = useMessages("proceduresSteps").tool;
  const { shrink } = useSteps();
  const { onError } = step;
  const remove = () => shrink(place, { ...step, onError: undefined }, t.onError, (now) => ({ ...now, ...{ onError } }));
  return (
    <FieldGroup label={t.onError} hint={onError ? t.ownStepsHint : t.handsOff}>
      <Button size="sm" icon={onError ? X : Plus} onClick={onError ? remove : () => onChange({ ...step, onError: [] })}>
        {onError ? t.removeSteps : t.ownSteps}
      </Button>
    </FieldGroup>
  );
}

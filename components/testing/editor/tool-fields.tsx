import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { parametersOf } from "@/components/tools/parameters/edits";
import { Disclosure } from "@/components/trace/disclosure";
import type { Values } from "@/lib/definition/template/render";
import { NamedValues } from "./named-values";
import { PickField } from "./pick-field";

type Call = { tool: string; args?: Values };
type Props = { call: Call; onChange: (call: Call) => void };

export function ToolField({ call, onChange }: Props) {
  const t = useMessages("testingEditor");
  const { tools } = useDraft().draft;
  return (
    <PickField
      label={t.tool}
      value={call.tool}
      options={tools.map(({ id, label }) => [id, label || id])}
      onChange={(tool) => onChange({ tool, args: undefined })}
    />
  );
}

export function ArgumentFields({ call, onChange }: Props) {
  const t = useMessages("testingEditor");
  const tool = useDraft().draft.tools.find(({ id }) => id === call.tool);
  const labels = (tool ? parametersOf(tool) : []).map(({ name, property }): [string, string] => [
    name,
    property.title ?? "",
  ]);
  const [startsOpen] = useState(call.args !== undefined);
  if (labels.length === 0 && !call.args) return null;
  return (
    <div className="col-span-full">
      <Disclosure open={startsOpen} summary={t.withArguments}>
        <NamedValues
          labels={labels}
          values={call.args}
          placeholder={t.anyValue}
          onChange={(args) => onChange({ tool: call.tool, args })}
        />
      </Disclosure>
    </div>
  );
}

import { TemplateInput } from "@/components/editor/template-input";
import { useFormat } from "@/components/i18n/use-format";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { DEFAULT_TOOL_TIMEOUT_MS, isGet, isRemote } from "@/lib/definition/schema/tool";
import { useTool, useToolProblem, useToolWords } from "./use-tool";

const TIMEOUTS_MS = [5000, 10_000, DEFAULT_TOOL_TIMEOUT_MS, 30_000, 60_000, 120_000];

export function ToolOptions() {
  const t = useToolWords().tools;
  const format = useFormat();
  const { tool, update } = useTool();
  const { timeoutMs = DEFAULT_TOOL_TIMEOUT_MS } = tool;
  return (
    <Section title={t.options}>
      {isRemote(tool) && (
        <Checkbox
          label={t.readOnly}
          hint={isGet(tool) ? t.getOnlyReads : t.readOnlyHint}
          disabled={isGet(tool)}
          checked={isGet(tool) || Boolean(tool.readOnly)}
          onCheckedChange={(checked) => update({ readOnly: checked || undefined })}
        />
      )}
      <Checkbox
        label={t.procedureOnly}
        hint={t.procedureOnlyHint}
        checked={Boolean(tool.procedureOnly)}
        onCheckedChange={(checked) => update({ procedureOnly: checked || undefined })}
      />
      {isRemote(tool) && (
        <Field label={t.timeout} hint={t.timeoutHint}>
          <Select
            className="w-44"
            value={timeoutMs}
            onChange={(event) => update({ timeoutMs: Number(event.target.value) })}
          >
            {[...new Set([...TIMEOUTS_MS, timeoutMs])]
              .sort((a, b) => a - b)
              .map((ms) => (
                <option key={ms} value={ms}>
                  {format.number(ms / 1000)} s
                </option>
              ))}
          </Select>
        </Field>
      )}
      <Field label={t.doneMessage} hint={t.doneMessageHint} optional error={useToolProblem("doneMessage")}>
        <TemplateInput
          multiline
          rows={2}
          placeholder={t.doneMessageExample.text({ variable: `{{results.${tool.id}.${t.doneMessageExample.field}}}` })}
          value={tool.doneMessage ?? ""}
          onChange={(text) => update({ doneMessage: text || undefined })}
        />
      </Field>
    </Section>
  );
}

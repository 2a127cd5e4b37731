import { TemplateInput } from "@/components/editor/template-input";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { toolSchema } from "@/lib/definition/schema/tool";
import { Headers } from "./headers";
import { asCode } from "./key-field";
import { messages } from "./messages";
import { useRequestNames } from "./secret-menu";
import { useTool, useToolProblem } from "./use-tool";

const methods = toolSchema.shape.method;

export function RequestFields() {
  const t = useMessages(messages);
  const { tool, update } = useTool();
  return (
    <Section title={t.request} description={t.requestHint}>
      <div className="grid @lg:grid-cols-[11rem_1fr] gap-4">
        <Field label={t.method}>
          <Select value={tool.method} onChange={(event) => update({ method: methods.parse(event.target.value) })}>
            {methods.options.map((method) => (
              <option key={method} value={method}>
                {method} · {t.methods[method]}
              </option>
            ))}
          </Select>
        </Field>
        <Field
          label={t.url}
          hint={tool.method === "GET" || tool.method === "DELETE" ? t.urlHint.query : t.urlHint.body}
          error={useToolProblem("url")}
        >
          <TemplateInput
            {...asCode}
            inputMode="url"
            placeholder={t.urlExample}
            extraNames={useRequestNames()}
            value={tool.url}
            onChange={(url) => update({ url: url.trimStart() })}
          />
        </Field>
      </div>
      <Headers />
    </Section>
  );
}

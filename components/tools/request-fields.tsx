import { TemplateInput } from "@/components/editor/template-input";
import { useMessages } from "@/components/i18n/use-messages";
import { Field } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { bodyFormatOf, type HttpTool, httpToolSchema } from "@/lib/definition/schema/tool";
import { Headers } from "./headers";
import { McpOrigin } from "./import/mcp-origin";
import { asCode } from "./key-field";
import { useRequestNames } from "./secret-menu";
import { useRemoteTool, useToolProblem } from "./use-tool";

const methods = httpToolSchema.shape.method;
const bodyFormats = httpToolSchema.shape.bodyFormat.unwrap();

function Address({ hint }: { hint?: string }) {
  const t = useMessages("tools");
  const { tool, update } = useRemoteTool();
  return (
    <Field label={t.url} hint={hint} error={useToolProblem("url")}>
      <TemplateInput
        {...asCode}
        inputMode="url"
        placeholder={t.urlExample}
        extraNames={useRequestNames()}
        value={tool.url}
        onChange={(url) => update({ url: url.trimStart() })}
      />
    </Field>
  );
}

function HttpFields({ tool }: { tool: HttpTool }) {
  const t = useMessages("tools");
  const { update } = useRemoteTool();
  const format = bodyFormatOf(tool);
  return (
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
      <Address hint={format === "none" ? t.urlHint.query : t.urlHint.body} />
      {tool.method !== "GET" && (
        <Field label={t.bodyFormat}>
          <Select value={format} onChange={(event) => update({ bodyFormat: bodyFormats.parse(event.target.value) })}>
            {bodyFormats.options.map((option) => (
              <option key={option} value={option}>
                {t.bodyFormats[option]}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </div>
  );
}

export function RequestFields() {
  const t = useMessages("tools");
  const { tool } = useRemoteTool();
  return (
    <Section title={t.request} description={t.requestHint}>
      {tool.kind === "http" ? (
        <HttpFields tool={tool} />
      ) : (
        <>
          <Address />
          <McpOrigin tool={tool} />
        </>
      )}
      <Headers />
    </Section>
  );
}

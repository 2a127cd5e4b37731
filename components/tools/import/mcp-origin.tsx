import { useMutation } from "@tanstack/react-query";
import { RefreshCw } from "lucide-react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { toast } from "@/components/ui/toast";
import type { McpTool } from "@/lib/definition/schema/tool";
import type { Offer } from "@/lib/tools/sources/offer";
import { asCode } from "../key-field";
import { useTool, useToolProblem } from "../use-tool";

const copiedPart = ({ description, parameters, readOnly, fingerprint }: McpTool) => ({
  description,
  parameters,
  readOnly,
  fingerprint,
});

function Comparison({ tool, offer }: { tool: McpTool; offer: Offer }) {
  const t = useMessages("toolsImport");
  const { update } = useTool();
  const { tool: offered, reason } = offer.candidates.find(({ source }) => source === tool.name) ?? {};
  if (offered?.kind !== "mcp") return <Callout tone="warning">{reason ?? t.gone}</Callout>;
  if (offered.fingerprint === tool.fingerprint) return <Callout tone="success">{t.same}</Callout>;

  const lost = Object.keys(tool.bind ?? {}).filter((name) => !Object.hasOwn(offered.parameters.properties ?? {}, name));
  const apply = () => {
    // The server can turn a read-only tool into a write, but only the admin can turn a write into read-only.
    update({ ...copiedPart(offered), readOnly: tool.readOnly && offered.readOnly });
    toast(t.updated, { undo: () => update(copiedPart(tool)) });
  };
  return (
    <Callout
      tone="warning"
      title={t.changed}
      action={
        <Button size="sm" onClick={apply}>
          {t.update}
        </Button>
      }
    >
      <p className="whitespace-pre-line">{offered.description}</p>
      <p className="font-mono text-xs">{Object.keys(offered.parameters.properties ?? {}).join(", ")}</p>
      {tool.readOnly && !offered.readOnly && <p>{t.nowWrites}</p>}
      {lost.length > 0 && <p>{t.losesBind({ names: lost.join(", ") })}</p>}
    </Callout>
  );
}

/** Which of its server's tools this is, and whether the server has changed it since it was copied. */
export function McpOrigin({ tool }: { tool: McpTool }) {
  const t = useMessages("toolsImport");
  const { agentId } = useDraft();
  const check = useMutation({
    mutationFn: () => api.post<Offer>(`/agents/${agentId}/tool-sources/mcp`, { url: tool.url, headers: tool.headers }),
  });
  return (
    <>
      <Field
        label={t.remoteName}
        hint={t.copyHint}
        error={useToolProblem("name") ?? issueAt(check.error, "url") ?? check.error?.message}
      >
        <div className="flex flex-wrap gap-2">
          <Input {...asCode} readOnly className="min-w-40 flex-1 bg-subtle font-mono" value={tool.name} />
          <Button icon={RefreshCw} loading={check.isPending} onClick={() => check.mutate()}>
            {t.check}
          </Button>
        </div>
      </Field>
      <div aria-live="polite" className="empty:hidden">
        {check.data && <Comparison tool={tool} offer={check.data} />}
      </div>
    </>
  );
}

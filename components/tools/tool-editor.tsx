import { ArrowLeft, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { LapsedConnections } from "@/components/settings/connections/reconnect";
import { Button, ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field, FieldError } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Section } from "@/components/ui/section";
import { Textarea } from "@/components/ui/textarea";
import { isRemote } from "@/lib/definition/schema/tool";
import { Guards } from "./guards";
import { Parameters } from "./parameters/parameters";
import { RequestFields } from "./request-fields";
import { Requirements } from "./requirements";
import { TeamPart } from "./team-part";
import { ToolId } from "./tool-id";
import { ToolOptions } from "./tool-options";
import { TryTool } from "./try/try-tool";
import { toolHref, toolName, useTool, useToolProblem, useToolWords } from "./use-tool";
import { UsedBy, useToolUsers } from "./used-by";

function DeleteTool() {
  const t = useMessages("tools");
  const router = useRouter();
  const { agentId, removeItem } = useDraft();
  const { tool } = useTool();
  const [isAsking, setIsAsking] = useState(false);
  const { instructions, procedures } = useToolUsers();
  const named = (items: { name: string }[]) => ({ names: items.map(({ name }) => name || t.untitled).join(", ") });
  return (
    <>
      <Button icon={Trash2} onClick={() => setIsAsking(true)}>
        {t.delete}
      </Button>
      <ConfirmDialog
        open={isAsking}
        onOpenChange={setIsAsking}
        title={t.deleteTitle({ name: toolName(tool) })}
        description={t.deleteHint}
        confirmLabel={t.delete}
        onConfirm={() => {
          removeItem("tools", tool.id);
          router.replace(toolHref(agentId));
        }}
      >
        {instructions.length > 0 && <p className="wrap-anywhere">{t.deleteUsers(named(instructions))}</p>}
        {procedures.length > 0 && <Callout tone="warning">{t.deleteBreaks(named(procedures))}</Callout>}
      </ConfirmDialog>
    </>
  );
}

export function ToolEditor() {
  const t = useToolWords().tools;
  const { agentId } = useDraft();
  const { explanation } = useMessages("records").tool;
  const { tool, path, update } = useTool();
  return (
    <>
      <ButtonLink href={toolHref(agentId)} variant="ghost" size="sm" icon={ArrowLeft} className="-mt-2 mb-3 -ml-2">
        {t.back}
      </ButtonLink>
      <Section title={toolName(tool)} description={!isRemote(tool) && explanation} action={<DeleteTool />}>
        <LapsedConnections tools={[tool]} />
        <FieldError message={useProblem(path, { exact: true })} />
        <div className="grid @lg:grid-cols-2 gap-4">
          <Field label={t.label} hint={t.labelHint} error={useToolProblem("label")}>
            <Input
              placeholder={t.labelExample}
              value={tool.label ?? ""}
              onChange={(event) => update({ label: event.target.value || undefined })}
            />
          </Field>
          <ToolId />
        </div>
        <Field label={t.description} hint={t.descriptionHint} error={useToolProblem("description")}>
          <Textarea
            rows={2}
            placeholder={t.descriptionExample}
            value={tool.description}
            onChange={(event) => update({ description: event.target.value })}
          />
        </Field>
        <UsedBy />
      </Section>
      {isRemote(tool) && <RequestFields />}
      <Parameters />
      <Requirements />
      <Guards />
      <TeamPart />
      <ToolOptions />
      <TryTool />
    </>
  );
}

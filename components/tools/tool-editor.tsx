import { ArrowLeft, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useProblem } from "@/components/editor/use-problems";
import { useMessages } from "@/components/i18n/use-messages";
import { LapsedConnections } from "@/components/settings/connections/reconnect";
import { Button, ButtonLink } from "@/components/ui/button";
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

function DeleteTool() {
  const t = useMessages("tools");
  const router = useRouter();
  const { agentId, draft, removeItem } = useDraft();
  const { tool } = useTool();
  const [isAsking, setIsAsking] = useState(false);
  const users = draft.instructions.filter(({ tools }) => tools.includes(tool.id)).map(({ name }) => name || t.untitled);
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
        {users.length > 0 && <p className="wrap-anywhere">{t.deleteUsers({ names: users.join(", ") })}</p>}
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

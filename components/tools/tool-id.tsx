import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { idSchema } from "@/lib/definition/schema/common";
import { builtInToolIds } from "@/lib/definition/schema/tool";
import { asCode } from "./key-field";
import { toolHref, useTool, useToolProblem } from "./use-tool";

export function useToolIds() {
  const t = useMessages("tools");
  const taken = [...builtInToolIds, ...useDraft().draft.tools.map(({ id }) => id)];
  function check(id: string) {
    if (!idSchema.safeParse(id).success) return t.idInvalid;
    return taken.includes(id) ? t.taken : undefined;
  }
  return { taken, check };
}

/** The server renames, because references all over the draft change with it. */
function RenameDialog({ onClose }: { onClose: () => void }) {
  const t = useMessages("tools");
  const ui = useMessages("ui");
  const { agentId, perform } = useDraft();
  const { tool, route } = useTool();
  const { check } = useToolIds();
  const [id, setId] = useState(tool.id);
  const refusal = id === tool.id ? undefined : check(id);
  const rename = useMutation({
    mutationFn: () => perform(() => api.patch(route, { id })),
    onSuccess() {
      history.replaceState(null, "", toolHref(agentId, id));
      onClose();
    },
  });
  return (
    <Dialog
      open
      size="sm"
      title={t.rename}
      description={t.renameHint}
      onOpenChange={onClose}
      onSubmit={() => refusal || rename.mutate()}
      footer={
        <>
          <Button onClick={onClose}>{ui.cancel}</Button>
          <Button type="submit" variant="primary" loading={rename.isPending}>
            {t.change}
          </Button>
        </>
      }
    >
      <Field label={t.id} error={refusal ?? rename.error?.message}>
        <Input {...asCode} value={id} onChange={(event) => setId(event.target.value.trim())} />
      </Field>
    </Dialog>
  );
}

export function ToolId() {
  const t = useMessages("tools");
  const { tool } = useTool();
  const [isRenaming, setIsRenaming] = useState(false);
  return (
    <>
      <Field label={t.id} hint={t.idHint} error={useToolProblem("id")}>
        <div className="flex gap-2">
          <Input readOnly className="bg-subtle font-mono" value={tool.id} />
          <Button aria-label={t.rename} onClick={() => setIsRenaming(true)}>
            {t.change}
          </Button>
        </div>
      </Field>
      {isRenaming && <RenameDialog onClose={() => setIsRenaming(false)} />}
    </>
  );
}

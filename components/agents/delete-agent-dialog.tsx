import { useQueryClient } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { forgetDraft } from "@/components/editor/draft/open-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { toast } from "@/components/ui/toast";

type Props = { agent: { id: string; name: string }; onClose: () => void; onDeleted?: () => void };

export function DeleteAgentDialog({ agent, onClose, onDeleted }: Props) {
  const t = useMessages("agents");
  const client = useQueryClient();
  const name = agent.name || t.untitled;

  async function remove() {
    await api.delete(`/agents/${agent.id}`);
    forgetDraft(agent.id);
    await client.invalidateQueries({ queryKey: ["agents"], exact: true, refetchType: "all" });
    toast(t.delete.done({ name }));
    onDeleted?.();
  }

  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={t.delete.title({ name })}
      description={t.delete.body}
      confirmLabel={t.delete.confirm}
      onConfirm={remove}
    />
  );
}

import { send } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";

const SAVING_MS = 60_000;

export function ExportDialog({ agent, onClose }: { agent: { id: string; name: string }; onClose: () => void }) {
  const t = useMessages("transfer").export;

  // Fetched rather than linked to, so that a refusal is shown instead of saved.
  async function download() {
    const response = await send("GET", `/agents/${agent.id}/export`, undefined);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: `${agent.name || agent.id}.cauce.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  }

  return (
    <ConfirmDialog
      open
      tone="primary"
      onOpenChange={onClose}
      title={t.title}
      description={t.description}
      confirmLabel={t.submit}
      onConfirm={download}
    />
  );
}

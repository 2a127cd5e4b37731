import { Copy, Download } from "lucide-react";
import { useState } from "react";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { DuplicateDialog } from "@/components/transfer/duplicate-dialog";
import { ExportDialog } from "@/components/transfer/export-dialog";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/section";

export function CopySection() {
  const t = useMessages("versions").copy;
  const actions = useMessages("transfer");
  const { saved, waiting } = useDraftStore();
  const [opened, setOpened] = useState<"export" | "duplicate">();
  const dialog = { agent: { id: saved.id, name: saved.draft.name }, onClose: () => setOpened(undefined) };
  // The server copies the draft that it has.
  const isSaving = waiting.length > 0;
  return (
    <Section title={t.title} description={t.description}>
      <div className="flex flex-wrap gap-2">
        <Button icon={Download} disabled={isSaving} onClick={() => setOpened("export")}>
          {actions.export.action}
        </Button>
        <Button icon={Copy} disabled={isSaving} onClick={() => setOpened("duplicate")}>
          {actions.duplicate.action}
        </Button>
      </div>
      {opened === "export" && <ExportDialog {...dialog} />}
      {opened === "duplicate" && <DuplicateDialog {...dialog} />}
    </Section>
  );
}

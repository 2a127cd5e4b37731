import { ArchiveRestore, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import { MAX_PROCEDURES, type Procedure } from "@/lib/definition/schema/procedure";
import { ProcedureHeader } from "./procedure-header";
import { summaryOf } from "./steps/summary";
import { useIsFull, useProcedure } from "./use-procedure";

/** Enough of it to tell whether it is the one to bring back. */
export function DeletedProcedure({ procedure }: { procedure: Procedure }) {
  const t = useMessages("procedures");
  const steps = useMessages("proceduresSteps");
  const format = useFormat();
  const { agentId, draft, perform } = useDraft();
  const [asking, setAsking] = useState(false);
  const { title, restore } = useProcedure(procedure);
  const isFull = useIsFull();
  // Sends the revision, so that the deletion is refused if a colleague has restored the procedure meanwhile.
  const erase = () =>
    perform((revision) =>
      api.delete(`/agents/${agentId}/procedures/${procedure.id}?permanent=true`, {
        headers: { "if-match": `${revision}` },
      }),
    );
  const lines = [...walkSteps(procedure.type === "structured" ? procedure.steps : [])].map(({ step, path }, index) =>
    [`${index + 1}. ${steps.kinds[step.type].name}`, summaryOf(step, path, draft, steps)].filter(Boolean).join(" · "),
  );
  return (
    <div className="space-y-4">
      <ProcedureHeader
        title={title}
        action={
          <Button icon={ArchiveRestore} disabled={isFull} onClick={restore}>
            {t.restore}
          </Button>
        }
      >
        <Badge>{t.deletedOn({ date: format.date(procedure.deletedAt ?? "") })}</Badge>
      </ProcedureHeader>
      <Callout tone={isFull ? "warning" : "neutral"}>
        {isFull ? t.full({ most: MAX_PROCEDURES }) : t.deletedHint}
      </Callout>
      <p className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-subtle p-3 text-[13px] empty:hidden">
        {procedure.type === "free" ? procedure.body : lines.join("\n")}
      </p>
      <Button icon={Trash2} onClick={() => setAsking(true)}>
        {t.erase}
      </Button>
      <ConfirmDialog
        open={asking}
        onOpenChange={setAsking}
        title={t.eraseTitle({ name: title })}
        description={t.eraseHint}
        confirmLabel={t.erase}
        onConfirm={erase}
      />
    </div>
  );
}

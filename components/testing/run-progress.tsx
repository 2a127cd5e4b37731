import { api } from "@/components/api/api";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { FieldError } from "@/components/ui/field";
import type { RunSummary } from "@/lib/test-cases/views";
import { useTestsAction } from "./queries";

export function RunProgress({ run: { id, total, counts } }: { run: RunSummary }) {
  const t = useMessages("testing").runs;
  const cancel = useTestsAction((base) => api.post(`${base}/runs/${id}/cancel`));
  const done = total - counts.pending;
  return (
    <div className="panel px-3 py-2">
      <div className="flex items-center gap-3">
        <progress aria-label={t.progress} value={done} max={total} className="min-w-0 flex-1" />
        <span className="text-[13px] text-muted tabular-nums">{t.done({ done, total })}</span>
        <Button size="sm" loading={cancel.isPending} onClick={() => cancel.mutate(undefined)}>
          {t.cancel}
        </Button>
      </div>
      <FieldError message={cancel.error?.message} />
    </div>
  );
}

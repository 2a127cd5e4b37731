import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import type { Messages } from "@/lib/language/dashboard";
import type { RunSummary } from "@/lib/test-cases/views";
import { StatusBadge } from "./status-badge";

/** Statuses that need attention come first. */
export const statusOrder = [
  "failed",
  "changed",
  "skipped",
  "pending",
  "wording",
  "passed",
  "same",
  "cancelled",
] as const;

export function RunCounts({ run: { counts } }: { run: RunSummary }) {
  return (
    <span className="flex flex-wrap gap-1">
      {statusOrder.map(
        (status) => counts[status] > 0 && <StatusBadge key={status} status={status} detail={`${counts[status]}`} />,
      )}
    </span>
  );
}

export function RunFacts({ run }: { run: RunSummary }) {
  const t = useMessages("testing").runs;
  const format = useFormat();
  const cost = t.tokens({ tokens: format.number(run.inputTokens + run.outputTokens) });
  return [format.dateTime(run.createdAt), run.startedBy, cost, ...(run.isCurrent ? [] : [t.otherDraft])].join(" · ");
}

export function runName({ kind, total, repeats }: RunSummary, { name }: Messages["testing"]["runs"]): string {
  if (kind === "replay") return name.replay({ total });
  const count = total / repeats;
  return repeats > 1 ? name.repeated({ count, repeats }) : name.once({ count });
}

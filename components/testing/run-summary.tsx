import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import type { RunSummary } from "@/lib/test-cases/views";
import { messages } from "./messages";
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
  const t = useMessages(messages).runs;
  const format = useFormat();
  const cost = t.tokens(format.number(run.inputTokens + run.outputTokens));
  return [format.dateTime(run.createdAt), run.startedBy, cost, ...(run.isCurrent ? [] : [t.otherDraft])].join(" · ");
}

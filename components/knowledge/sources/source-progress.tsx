import { useMessages } from "@/components/i18n/use-messages";
import type { SourceView } from "@/lib/knowledge/sources/views";

/** Where each step starts on the bar, and how much of it that step takes. */
const SPANS = { waiting: [3, 0], reading: [5, 65], indexing: [70, 30] } as const;

export function SourceProgress({ source: { progress } }: { source: SourceView }) {
  const t = useMessages("sources").progress;
  if (!progress) return null;
  const { step, done, total } = progress;
  const [start, span] = SPANS[step];
  const percent = Math.round(start + (span * done) / Math.max(total, 1));
  const label = step === "waiting" ? t.waiting : t[step]({ done, total });
  return (
    <div className="my-2">
      <div role="progressbar" aria-label={label} aria-valuenow={percent} className="h-1.5 rounded-full bg-muted/20">
        <div
          className="h-full rounded-full bg-accent transition-[width] duration-700"
          style={{ width: `${percent}%` }}
        />
      </div>
      <p className="mt-1.5 text-[13px] text-muted">{label}</p>
    </div>
  );
}

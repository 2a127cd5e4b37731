import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import type { Trace, TraceEvent } from "@/lib/engine/trace";
import { Disclosure } from "./disclosure";
import { Excerpt } from "./excerpt";

export const outcomeTones = { fix: "accent", replace: "warning", handoff: "danger" } as const;

export function LimitDetails({ event }: { event: Extract<TraceEvent, { type: "limit" }> }) {
  const t = useMessages("trace");
  return (
    <>
      <Badge tone={outcomeTones[event.outcome]}>{t.limitOutcomes[event.outcome]}</Badge>
      <p className="text-ink">{event.reason}</p>
      <Excerpt label={t.stoppedText} value={event.stoppedText} />
    </>
  );
}

const summary = "bg-warning-soft pr-2 pl-1 font-medium text-warning";
const panel = "panel wrap-anywhere space-y-1.5 p-2.5 text-muted text-xs";

/** Under a reply: each limit that it broke, and whether it missed its review. */
export function LimitNotes({ trace: { events } }: { trace: Pick<Trace, "events"> }) {
  const t = useMessages("trace");
  const hits = events.filter((event) => event.type === "limit");
  const unreviewed = events.find((event) => event.type === "unreviewed");
  return (
    <>
      {[...new Set(hits.map(({ name }) => name))].map((name) => (
        <Disclosure key={name} summary={`${t.limit}: ${name}`} className={summary}>
          <div className={panel}>
            {[...hits.entries()].map(([place, hit]) => hit.name === name && <LimitDetails key={place} event={hit} />)}
          </div>
        </Disclosure>
      ))}
      {unreviewed && (
        <Disclosure summary={t.unreviewed} className={summary}>
          <div className={panel}>
            <p className="text-ink">{unreviewed.message}</p>
            <p>{t.unreviewedWhy}</p>
          </div>
        </Disclosure>
      )}
    </>
  );
}

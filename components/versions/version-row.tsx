import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import type { VersionSummary } from "@/lib/agents/agent-view";

type Props = { summary: VersionSummary; isLive: boolean; onCompare: () => void; onRestore: () => void };

export function VersionRow({ summary, isLive, onCompare, onRestore }: Props) {
  const t = useMessages("versions");
  const format = useFormat();
  const { version, publishedBy, createdAt, note, override } = summary;
  return (
    <li className="space-y-2 p-3">
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-48">
          <h3 className="flex items-center gap-2 font-medium">
            {t.version({ version })}
            {isLive && <Badge tone="success">{t.live}</Badge>}
          </h3>
          <p className="wrap-anywhere text-[13px] text-muted">
            {format.dateTime(createdAt)} · {publishedBy}
          </p>
        </div>
        <div className="flex gap-2">
          <Button size="sm" aria-label={t.changesOf({ version })} onClick={onCompare}>
            {t.changes}
          </Button>
          <Button size="sm" aria-label={t.restore.label({ version })} onClick={onRestore}>
            {t.restore.action}
          </Button>
        </div>
      </div>
      {note && <p className="wrap-anywhere whitespace-pre-wrap">{note}</p>}
      {override && (
        <Callout tone="warning" title={t.override.title({ count: override.cases.length })}>
          <ul className="list-inside list-disc">
            {override.cases.map(({ id, name, status }) => (
              <li key={id}>
                {name} <span className="text-muted">· {t.override[status]}</span>
              </li>
            ))}
          </ul>
          <p className="mt-1 whitespace-pre-wrap">{t.override.reason({ reason: override.reason })}</p>
        </Callout>
      )}
    </li>
  );
}

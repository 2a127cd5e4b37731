import { useState } from "react";
import { api } from "@/components/api/api";
import { usePages } from "@/components/api/use-pages";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { ShowMore } from "@/components/ui/show-more";
import { toast } from "@/components/ui/toast";
import type { VersionSummary } from "@/lib/agents/agent-view";
import { useDraftStore } from "../use-draft";
import { messages } from "./messages";

export function Versions({ onRestored }: { onRestored: () => void }) {
  const t = useMessages(messages);
  const format = useFormat();
  const { store, saved } = useDraftStore();
  const path = `/agents/${saved.id}/versions`;
  const query = usePages<VersionSummary>([path, saved.publishedVersion], path);
  const [chosen, setChosen] = useState<number>();

  async function restore(version: number) {
    await store.perform((revision) =>
      api.post(`${path}/${version}/restore`, undefined, { headers: { "if-match": `${revision}` } }),
    );
    const { refused, conflicts } = store.getState();
    for (const edit of [...refused, ...conflicts]) store.discard(edit);
    toast(t.restored(version));
    onRestored();
  }

  return (
    <section aria-label={t.versions} className="space-y-2">
      <h3 className="font-medium">{t.versions}</h3>
      <QueryBoundary query={query}>
        {(versions) => (
          <ul className="panel divide-y">
            {versions.map(({ version, publishedBy, createdAt }) => (
              <li key={version} className="flex items-center gap-3 px-3 py-2 text-[13px]">
                <div className="min-w-0 flex-1">
                  <p className="flex items-center gap-2 font-medium">
                    {t.version(version)}
                    {version === saved.publishedVersion && <Badge tone="success">{t.live}</Badge>}
                  </p>
                  <p className="truncate text-muted">
                    {format.dateTime(createdAt)} · {publishedBy}
                  </p>
                </div>
                <Button size="sm" aria-label={t.restoreVersion(version)} onClick={() => setChosen(version)}>
                  {t.restore}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </QueryBoundary>
      <ShowMore query={query} />
      {chosen !== undefined && (
        <ConfirmDialog
          open
          onOpenChange={() => setChosen(undefined)}
          title={t.restoreTitle(chosen)}
          description={t.restoreBody}
          confirmLabel={t.restore}
          onConfirm={() => restore(chosen)}
        />
      )}
    </section>
  );
}

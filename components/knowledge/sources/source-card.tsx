import { Globe, List, RefreshCw, Settings2, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraftStore } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { PublishPart } from "@/components/knowledge/publish-documents";
import { Button, IconButton } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { FieldError } from "@/components/ui/field";
import { leftOutOf } from "@/lib/definition/source-pages";
import type { SourceView } from "@/lib/knowledge/sources/views";
import { LiveSwitch } from "./live-switch";
import { PageList } from "./page-list";
import { PagesDialog, SettingsDialog } from "./source-dialogs";
import { SourceProgress } from "./source-progress";
import { shortAddress, useSourceRequest } from "./use-sources";

type Props = { source: SourceView };

function useChanges() {
  const t = useMessages("sources").counts;
  return (counts: SourceView["unpublished"]) =>
    (["changed", "added", "removed"] as const)
      .flatMap((kind) => (counts?.[kind] ? t[kind]({ count: counts[kind] }) : []))
      .join(", ");
}

function Summary({ source: { pages, unread, status, changes, syncedAt, nextSyncAt } }: Props) {
  const t = useMessages("sources");
  const format = useFormat();
  const changed = useChanges()(changes) || t.noChanges;
  const isFirst = changes?.added === pages;
  const facts = [
    (pages > 0 || status === "ready") && t.counts.pages({ count: pages }),
    unread > 0 && status !== "processing" && t.counts.unread({ count: unread }),
    syncedAt && t.syncedAt({ date: format.dateTime(syncedAt) }) + (isFirst ? "" : ` (${changed})`),
    nextSyncAt && t.nextSyncAt({ date: format.date(nextSyncAt) }),
  ];
  return <p className="mt-1 text-[13px] text-muted empty:hidden">{facts.filter(Boolean).join(" · ")}</p>;
}

export function SourceCard({ source }: Props) {
  const t = useMessages("sources");
  const describe = useChanges();
  const { store, draft } = useDraftStore();
  const [dialog, setDialog] = useState<"pages" | "settings" | "publish" | "remove">();
  const close = () => setDialog(undefined);
  const { id, status, pages, unread, error, warning, unpublished, heldBack } = source;
  const site = shortAddress(source.url);
  const sync = useSourceRequest((path) => api.post(`${path}/${id}/sync`));
  const setLive = useSourceRequest((path, autoPublish: boolean) => api.patch(`${path}/${id}`, { autoPublish }));
  const remove = useSourceRequest((path) => store.perform(() => api.delete(`${path}/${id}`)));
  const review = (
    <Button size="sm" variant="primary" onClick={() => setDialog("publish")}>
      {t.publish.review}
    </Button>
  );

  return (
    <li className="panel space-y-3 p-3">
      <div className="flex items-start gap-3">
        <Globe className="mt-0.5 size-4 shrink-0 text-muted" />
        <div className="min-w-0 flex-1">
          <h3 className="wrap-anywhere font-medium">{site}</h3>
          <Summary source={source} />
          <SourceProgress source={source} />
        </div>
        <IconButton icon={Trash2} size="sm" label={t.remove.label({ site })} onClick={() => setDialog("remove")} />
      </div>
      {error && (
        <Callout tone="danger" title={t.failed}>
          {error} {pages > 0 && t.kept}
        </Callout>
      )}
      {warning && <Callout tone="warning">{warning}</Callout>}
      {unpublished && status !== "processing" && (
        <Callout tone="accent" title={t.publish.pending} action={review}>
          {describe(unpublished)}. {heldBack}
        </Callout>
      )}
      <LiveSwitch checked={setLive.isPending ? setLive.variables : source.autoPublish} onChange={setLive.mutate} />
      <div className="flex flex-wrap gap-2">
        <Button
          size="sm"
          icon={RefreshCw}
          loading={sync.isPending}
          disabled={status === "processing"}
          onClick={() => sync.mutate()}
        >
          {t.sync}
        </Button>
        <Button
          size="sm"
          icon={List}
          disabled={pages + unread + leftOutOf(draft, id).length === 0}
          onClick={() => setDialog("pages")}
        >
          {t.pages.action}
        </Button>
        <Button size="sm" icon={Settings2} onClick={() => setDialog("settings")}>
          {t.settings.action}
        </Button>
      </div>
      <FieldError message={(sync.error ?? setLive.error)?.message} />
      {dialog === "pages" && <PagesDialog source={source} onClose={close} />}
      {dialog === "settings" && <SettingsDialog source={source} onClose={close} />}
      {dialog === "publish" && (
        <PublishPart only={id} words={t.publish} onClose={close}>
          <PageList source={source} list="unpublished" />
        </PublishPart>
      )}
      <ConfirmDialog
        open={dialog === "remove"}
        onOpenChange={close}
        title={t.remove.title({ site })}
        description={t.remove.body}
        confirmLabel={t.remove.action}
        onConfirm={() => remove.mutateAsync()}
      />
    </li>
  );
}

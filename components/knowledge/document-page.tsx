import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { PenLine, RefreshCw, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/components/api/api";
import { issueAt } from "@/components/api/api-error";
import { usePages } from "@/components/api/use-pages";
import { useDraft } from "@/components/editor/use-draft";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import { Skeleton } from "@/components/ui/skeleton";
import { referenceWarning } from "@/lib/knowledge/reference-warning";
import type { DocumentDetail, DocumentView, PassageView } from "@/lib/knowledge/views";
import { RenameDialog, WriteDialog } from "./document-dialogs";
import { DocumentFacts, StatusBadge } from "./document-summary";
import { FileButton, UploadList } from "./uploads";
import { knowledgeHref, useSendDocument } from "./use-send-document";
import type { Uploads } from "./use-uploads";

export function Passages({ path, revisionId }: { path: string; revisionId: string }) {
  const t = useMessages("knowledge");
  const passages = usePages<PassageView>(["passages", revisionId], `${path}/passages`);
  return (
    <Section title={t.extracted} description={t.extractedHint}>
      <QueryBoundary query={passages}>
        {(data) => (
          <ol aria-label={t.extracted} className="panel divide-y">
            {data.map(({ position, text }) => (
              <li key={position} className="wrap-anywhere whitespace-pre-line p-3 text-[13px]">
                {text}
              </li>
            ))}
          </ol>
        )}
      </QueryBoundary>
      <ShowMore query={passages} />
    </Section>
  );
}

export function DocumentPage({ document, uploads }: { document: DocumentView; uploads: Uploads }) {
  const t = useMessages("knowledge");
  const router = useRouter();
  const send = useSendDocument();
  const { agentId, draft, perform } = useDraft();
  const language = useLanguage();
  const inUse = referenceWarning(draft, document.id)?.[language];
  const [dialog, setDialog] = useState<"edit" | "rename" | "remove">();
  const opening = (name: typeof dialog) => ({ open: dialog === name, onOpenChange: () => setDialog(undefined) });
  const { id, revisionId, title, status, url, error, warning } = document;
  const path = `/agents/${agentId}/documents/${id}`;
  const { data: detail, isPlaceholderData: isOld } = useQuery({
    queryKey: ["document", revisionId, status],
    queryFn: () => api.get<DocumentDetail>(path),
    placeholderData: keepPreviousData,
  });
  const reimport = useMutation({ mutationFn: () => send({ url }, id) });
  const revert = useMutation({ mutationFn: () => perform(() => api.post(`${path}/revert`)) });
  const failure = issueAt(reimport.error, "url") ?? (reimport.error ?? revert.error)?.message;
  const isEditable = detail?.kind === "text" && detail.status === "ready" && detail.text.length === detail.characters;

  async function remove() {
    await perform(() => api.delete(path));
    router.replace(knowledgeHref(agentId));
  }

  const undo = document.canRevert && (
    <Button size="sm" loading={revert.isPending} onClick={() => revert.mutate()}>
      {t.revert}
    </Button>
  );
  return (
    <>
      <Section
        title={title}
        description={
          <span className="wrap-anywhere">
            <DocumentFacts document={document} />
          </span>
        }
        action={<StatusBadge document={document} />}
      >
        <div className="flex flex-wrap gap-2">
          {isEditable && (
            <Button icon={PenLine} disabled={isOld} onClick={() => setDialog("edit")}>
              {t.edit}
            </Button>
          )}
          {detail && status === "ready" && !isEditable && (
            <Button icon={PenLine} onClick={() => setDialog("rename")}>
              {t.rename}
            </Button>
          )}
          {url && (
            <Button icon={RefreshCw} loading={reimport.isPending} onClick={() => reimport.mutate()}>
              {t.reimport}
            </Button>
          )}
          <FileButton onFiles={(files) => uploads.add(files, id)}>{t.replace}</FileButton>
          <Button variant="ghost" icon={Trash2} onClick={() => setDialog("remove")}>
            {t.remove}
          </Button>
        </div>
        <UploadList uploads={uploads} documentId={id} />
        {failure && <Callout tone="danger">{failure}</Callout>}
        {error && (
          <Callout tone="danger" action={undo}>
            {error}
          </Callout>
        )}
        {warning && <Callout tone="warning">{warning}</Callout>}
        {status === "processing" && <Skeleton />}
      </Section>
      {status === "ready" && <Passages path={path} revisionId={revisionId} />}
      {detail && <WriteDialog {...opening("edit")} document={detail} />}
      <RenameDialog {...opening("rename")} document={document} />
      <ConfirmDialog
        {...opening("remove")}
        title={t.removeTitle({ title })}
        description={t.removeBody}
        confirmLabel={t.remove}
        onConfirm={remove}
      >
        {inUse && <Callout tone="warning">{inUse}</Callout>}
      </ConfirmDialog>
    </>
  );
}

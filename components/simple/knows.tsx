import { useQuery } from "@tanstack/react-query";
import { BookOpen, PenLine, Trash2 } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { WriteDialog } from "@/components/knowledge/document-dialogs";
import { DocumentIcon, StatusBadge } from "@/components/knowledge/document-summary";
import { Sources } from "@/components/knowledge/sources/sources";
import { shortAddress, useSources } from "@/components/knowledge/sources/use-sources";
import { FileButton, UploadList } from "@/components/knowledge/uploads";
import { useDocuments } from "@/components/knowledge/use-documents";
import { useUploads } from "@/components/knowledge/use-uploads";
import { Button, IconButton } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { FieldError } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { DocumentDetail, DocumentView } from "@/lib/knowledge/views";
import { newerVersionOf } from "@/lib/onboarding/simple/newer-version";
import { Topic } from "./parts";
import { useErrors } from "./problems";

export function Knows() {
  const t = useMessages("simple").knows;
  const knowledge = useMessages("knowledge");
  const query = useDocuments();
  const uploads = useUploads();
  const [isWriting, setIsWriting] = useState(false);
  const sites = useSources().data?.map(({ url }) => shortAddress(url));
  const names = sites && query.data && [...sites, ...query.data.map(({ title }) => title)];
  return (
    <Topic id="knows" icon={BookOpen} summary={names ? names.join(" · ") || t.none : "…"}>
      <Sources />
      <Section title={t.files} description={t.filesHint}>
        <div className="flex flex-wrap gap-2">
          <FileButton multiple onFiles={uploads.add}>
            {knowledge.upload}
          </FileButton>
          <Button icon={PenLine} onClick={() => setIsWriting(true)}>
            {t.write}
          </Button>
        </div>
        <UploadList uploads={uploads} />
        <OwnDocuments />
      </Section>
      <WriteDialog open={isWriting} onOpenChange={setIsWriting} />
    </Topic>
  );
}

export function OwnDocuments() {
  return (
    <QueryBoundary query={useDocuments()}>
      {(documents) => (
        <ul className="divide-y rounded-lg border empty:hidden">
          {documents.toReversed().map((document) => (
            <Row key={document.id} document={document} newer={newerVersionOf(document, documents)} />
          ))}
        </ul>
      )}
    </QueryBoundary>
  );
}

function Row({ document, newer }: { document: DocumentView; newer?: DocumentView }) {
  const t = useMessages("simple");
  const { agentId, draft, perform } = useDraft();
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const opening = (name: typeof dialog) => ({ open: dialog === name, onOpenChange: () => setDialog(undefined) });
  const { id, revisionId, title, kind, status, error, warning } = document;
  const path = `/agents/${agentId}/documents/${id}`;
  const problem = useErrors()(`documents.${draft.documents.findIndex((listed) => listed.id === id)}`);
  const { data: detail } = useQuery({
    queryKey: ["document", revisionId, status],
    queryFn: () => api.get<DocumentDetail>(path),
    enabled: dialog === "edit",
  });
  // A very long text comes cut short, and saving that would lose the rest.
  const isWhole = detail?.text.length === detail?.characters;
  return (
    <li className="flex items-start gap-2 py-2 pr-1.5 pl-3">
      <DocumentIcon document={document} />
      <div className="min-w-0 flex-1">
        <p className="wrap-anywhere font-medium">{title}</p>
        <StatusBadge document={document} />
        {status === "failed" && <FieldError message={problem ?? error} />}
        {warning && <p className="mt-1.5 text-[13px] text-warning">{warning}</p>}
        {newer && <p className="mt-1.5 text-[13px] text-warning">{t.knows.older({ title: newer.title })}</p>}
        {!isWhole && <FieldError message={t.knows.tooLong} />}
      </div>
      {kind === "text" && status === "ready" && (
        <IconButton icon={PenLine} size="sm" label={t.knows.edit({ title })} onClick={() => setDialog("edit")} />
      )}
      <IconButton icon={Trash2} size="sm" label={t.knows.remove({ title })} onClick={() => setDialog("remove")} />
      {detail && isWhole && <WriteDialog {...opening("edit")} document={detail} />}
      <ConfirmDialog
        {...opening("remove")}
        title={useMessages("knowledge").removeTitle({ title })}
        description={t.knows.removeBody}
        confirmLabel={t.remove}
        onConfirm={() => perform(() => api.delete(path))}
      />
    </li>
  );
}

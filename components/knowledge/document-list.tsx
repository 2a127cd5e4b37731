import { BookOpen, ChevronRight, FileSpreadsheet, Globe, PenLine } from "lucide-react";
import Link from "next/link";
import { useState } from "react";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FieldError } from "@/components/ui/field";
import { FirstFew } from "@/components/ui/first-few";
import { Section } from "@/components/ui/section";
import { useListSearch } from "@/components/ui/use-list-search";
import { MAX_UPLOAD_MB } from "@/lib/knowledge/bounds";
import type { DocumentView } from "@/lib/knowledge/views";
import { ImportDialog, WriteDialog } from "./document-dialogs";
import { DocumentFacts, DocumentIcon, StatusBadge } from "./document-summary";
import { PublishDocuments } from "./publish-documents";
import { Sources } from "./sources/sources";
import { TrySearch } from "./try-search";
import { DropZone, FileButton, UploadList } from "./uploads";
import { knowledgeHref } from "./use-send-document";
import type { Uploads } from "./use-uploads";

const LISTED_AT_FIRST = 25;

function Row({ document }: { document: DocumentView }) {
  const t = useMessages("knowledge");
  const { agentId } = useDraft();
  return (
    <li className="group">
      <Link
        href={knowledgeHref(agentId, document.id)}
        prefetch={false}
        className="flex items-center gap-3 p-3 hover:bg-subtle group-first:rounded-t-lg group-last:rounded-b-lg"
      >
        <DocumentIcon document={document} />
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="wrap-anywhere font-medium">{document.title}</span>
            <StatusBadge document={document} />
          </p>
          <p className="mt-1 truncate text-muted text-xs">
            <DocumentFacts document={document} />
          </p>
          <FieldError message={document.error} />
          {document.canRevert && <p className="mt-1.5 text-[13px] text-muted">{t.earlierKept}</p>}
          {document.warning && <p className="mt-1.5 text-[13px] text-warning">{document.warning}</p>}
        </div>
        <ChevronRight className="size-4 shrink-0 text-muted" />
      </Link>
    </li>
  );
}

function Example() {
  const t = useMessages("knowledge");
  return (
    <>
      <div className="panel divide-y text-left text-[13px]">
        <div className="p-3">
          <p className="flex items-center gap-1.5 font-medium">
            <FileSpreadsheet className="size-4 text-muted" />
            {t.example.file}
          </p>
          <p className="mt-1 text-muted">{t.example.row}</p>
        </div>
        <div className="p-3">
          <p className="font-medium">{t.example.question}</p>
          <p className="mt-1 text-muted">{t.example.answer}</p>
        </div>
      </div>
      <p className="mt-3 text-muted text-xs">{t.formats({ max: MAX_UPLOAD_MB })}</p>
    </>
  );
}

export function DocumentList({ documents, uploads }: { documents: DocumentView[]; uploads: Uploads }) {
  const t = useMessages("knowledge");
  const { draft } = useDraft();
  const [dialog, setDialog] = useState<"write" | "import">();
  const { found, box } = useListSearch(t.find, documents.toReversed(), ({ title, fileName, url }) => [
    title,
    fileName,
    url,
  ]);
  const opening = (name: typeof dialog) => ({ open: dialog === name, onOpenChange: () => setDialog(undefined) });
  const actions = (
    <>
      <FileButton variant="primary" multiple onFiles={uploads.add}>
        {t.upload}
      </FileButton>
      <Button icon={PenLine} onClick={() => setDialog("write")}>
        {t.write}
      </Button>
      <Button icon={Globe} onClick={() => setDialog("import")}>
        {t.import}
      </Button>
    </>
  );

  return (
    <DropZone onFiles={uploads.add}>
      <Sources />
      <Section title={t.documents} description={t.intro}>
        <PublishDocuments />
        {draft.documents.length > 0 && (
          <div>
            <div className="flex flex-wrap gap-2">{actions}</div>
            <p className="mt-2 text-muted text-xs">
              <span className="pointer-coarse:hidden">{t.dropHint}</span> {t.formats({ max: MAX_UPLOAD_MB })}
            </p>
          </div>
        )}
        <UploadList uploads={uploads} />
        {box}
        {draft.documents.length === 0 ? (
          <EmptyState icon={BookOpen} title={t.emptyTitle} description={t.empty} action={actions}>
            <Example />
          </EmptyState>
        ) : (
          <FirstFew items={found} count={LISTED_AT_FIRST}>
            {(shown) => (
              <ul aria-label={t.documents} className="panel divide-y empty:hidden">
                {shown.map((document) => (
                  <Row key={document.id} document={document} />
                ))}
              </ul>
            )}
          </FirstFew>
        )}
      </Section>
      {draft.documents.length > 0 && <TrySearch documents={documents} />}
      <WriteDialog {...opening("write")} />
      <ImportDialog {...opening("import")} />
    </DropZone>
  );
}

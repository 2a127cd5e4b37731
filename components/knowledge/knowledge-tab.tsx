"use client";

import { ArrowLeft } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { DocumentList } from "./document-list";
import { DocumentPage } from "./document-page";
import { PageText } from "./sources/page-text";
import { useDocuments } from "./use-documents";
import { knowledgeHref } from "./use-send-document";
import { useUploads } from "./use-uploads";

export function KnowledgeTab() {
  const t = useMessages("knowledge");
  const { agentId, draft } = useDraft();
  const selected = useSearchParams().get("item");
  const uploads = useUploads();
  return (
    <QueryBoundary query={useDocuments()}>
      {(documents) => {
        const document = documents.find(({ id }) => id === selected);
        const page = draft.documents.find(({ id, source }) => id === selected && source);
        if (!document && !page) return <DocumentList documents={documents} uploads={uploads} />;
        return (
          <>
            <ButtonLink href={knowledgeHref(agentId)} variant="ghost" size="sm" icon={ArrowLeft} className="mb-4 -ml-2">
              {t.back}
            </ButtonLink>
            {document && <DocumentPage key={document.id} document={document} uploads={uploads} />}
            {page && <PageText {...page} />}
          </>
        );
      }}
    </QueryBoundary>
  );
}

import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { Passages } from "@/components/knowledge/document-page";
import { DocumentFacts, StatusBadge } from "@/components/knowledge/document-summary";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { DocumentDetail } from "@/lib/knowledge/views";

/** What was read from one page of a site. It cannot be edited, since the next sync would undo that. */
export function PageText({ id, revisionId }: { id: string; revisionId: string }) {
  const path = `/agents/${useDraft().agentId}/documents/${id}`;
  const page = useQuery({
    queryKey: ["document", revisionId],
    queryFn: () => api.get<DocumentDetail>(path),
    gcTime: 0,
  });
  return (
    <QueryBoundary query={page}>
      {(document) => (
        <>
          <Section
            title={document.title}
            description={
              <span className="wrap-anywhere">
                <DocumentFacts document={document} />
              </span>
            }
            action={<StatusBadge document={document} />}
          />
          <Passages path={path} revisionId={revisionId} />
        </>
      )}
    </QueryBoundary>
  );
}

import Link from "next/link";
import { usePages } from "@/components/api/use-pages";
import { useDraft } from "@/components/editor/use-draft";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { knowledgeHref } from "@/components/knowledge/use-send-document";
import { Badge } from "@/components/ui/badge";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { ShowMore } from "@/components/ui/show-more";
import type { PageList as List, SourcePage, SourceView } from "@/lib/knowledge/sources/views";
import { LeaveOut } from "./left-out";
import { shortAddress } from "./use-sources";

const tones = { added: "success", changed: "warning", removed: "danger" } as const;

function Lines({ label, lines = [] }: { label: string; lines?: string[] }) {
  if (lines.length === 0) return null;
  return (
    <p className="mt-1.5 whitespace-pre-line">
      <span className="font-medium text-muted">{label} </span>
      {lines.join("\n")}
    </p>
  );
}

function Row({ page: { documentId, url, title, reason, change, before, after } }: { page: SourcePage }) {
  const t = useMessages("sources").pages;
  const { agentId } = useDraft();
  const diff = useMessages("diff");
  return (
    <li className="flex items-center gap-3 p-3 text-[13px]">
      <div className="wrap-anywhere min-w-0 flex-1">
        {title && (
          <p className="flex items-start justify-between gap-2 font-medium">
            {documentId && !change ? (
              <Link href={knowledgeHref(agentId, documentId)} prefetch={false} className="hover:underline">
                {title}
              </Link>
            ) : (
              title
            )}
            {change && <Badge tone={tones[change]}>{t.changes[change]}</Badge>}
          </p>
        )}
        <a href={url} target="_blank" rel="noreferrer" className="text-accent-ink hover:underline">
          {shortAddress(url)}
        </a>
        {reason && <p className="mt-1 text-muted">{reason}</p>}
        <Lines label={diff.was} lines={before} />
        <Lines label={diff.now} lines={after} />
      </div>
      {documentId && !change && <LeaveOut documentId={documentId} title={title ?? url} />}
    </li>
  );
}

export function PageList({ source, list }: { source: SourceView; list: List }) {
  const { agentId, revision } = useDraft();
  const key = ["source-pages", agentId, source.id, list, source.status, source.syncedAt, source.unpublished, revision];
  const pages = usePages<SourcePage>(
    [...key, useLanguage()],
    `/agents/${agentId}/sources/${source.id}/pages?list=${list}`,
    { keepsShowing: true },
  );
  return (
    <>
      <QueryBoundary query={pages}>
        {(data) => (
          <ul className="panel divide-y empty:hidden">
            {data.map((page) => (
              <Row key={page.documentId ?? page.url} page={page} />
            ))}
          </ul>
        )}
      </QueryBoundary>
      <ShowMore query={pages} />
    </>
  );
}

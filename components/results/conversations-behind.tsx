import Link from "next/link";
import { usePages } from "@/components/api/use-pages";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { Age } from "@/components/inbox/age";
import { CustomerAvatar, useCustomerName } from "@/components/inbox/people";
import { Dialog } from "@/components/ui/dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { ShowMore } from "@/components/ui/show-more";
import { resultFormats } from "@/lib/analytics/results/format";
import type { Results } from "@/lib/analytics/results/views";
import type { ListedConversation } from "@/lib/inbox/list/list-conversations";
import { usePlace } from "./use-place";

export function ConversationsBehind({ agentId, results }: { agentId: string; results: Results }) {
  const t = useMessages("results");
  const { dates } = resultFormats(useLanguage());
  const { list, query, go } = usePlace();
  if (!list) return null;
  return (
    <Dialog
      open
      onOpenChange={() => go({ figure: null, period: null })}
      title={t.figures[list.figure]}
      description={dates(results[list.period])}
    >
      <List path={`/agents/${agentId}/results/conversations?${query}&${new URLSearchParams(list)}`} />
    </Dialog>
  );
}

function List({ path }: { path: string }) {
  const t = useMessages("results");
  const pages = usePages<ListedConversation>(["results", path], path);
  return (
    <>
      <QueryBoundary query={pages}>
        {(rows) =>
          rows.length === 0 ? (
            <p className="text-muted">{t.none}</p>
          ) : (
            <ul className="-mx-2 divide-y">
              {rows.map((row) => (
                <Row key={row.id} row={row} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <ShowMore query={pages} />
    </>
  );
}

function Row({ row }: { row: ListedConversation }) {
  const { from } = useMessages("inboxList");
  const name = useCustomerName(row);
  const { id, preview, updatedAt } = row;
  return (
    <li>
      <Link href={`/inbox/${id}?view=all`} prefetch={false} className="flex gap-2.5 px-2 py-2.5 hover:bg-canvas">
        <CustomerAvatar conversation={row} className="mt-0.5" />
        <span className="min-w-0 flex-1">
          <span className="flex items-baseline gap-2">
            <span className="flex-1 truncate font-medium">{name}</span>
            <Age at={updatedAt} className="shrink-0 text-muted text-xs" />
          </span>
          <span className="block truncate text-[13px]/5 text-muted">
            {preview && from[preview.from] + preview.text}
          </span>
        </span>
      </Link>
    </li>
  );
}

import { useMessages } from "@/components/i18n/use-messages";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { ShowMore } from "@/components/ui/show-more";
import type { Summary } from "@/lib/inbox/views";
import { Age } from "../age";
import { StatusBadge } from "../people";
import { linkFrom, usePlace } from "../place";
import { useConversations } from "../queries";

/** With the same agent only: two sites may give one id to different people. */
export function OtherConversations({ conversation: { id, agentId, customerId } }: { conversation: Summary }) {
  const t = useMessages("inboxDetails");
  const place = usePlace();
  const query = useConversations(new URLSearchParams({ agentId, customerId, limit: "6" }).toString());
  const others = query.data?.filter((other) => other.id !== id) ?? [];
  return (
    <QueryBoundary query={query}>
      {() => (
        <>
          {others.length === 0 && <p className="text-[13px] text-muted">{t.noEarlier}</p>}
          <ul className="-mx-2 empty:hidden">
            {others.map((other) => (
              <li key={other.id}>
                <a {...linkFrom(place, { id: other.id })} className="block rounded-md px-2 py-1.5 hover:bg-canvas">
                  <span className="flex items-center justify-between gap-2">
                    <StatusBadge status={other.status} />
                    <Age at={other.updatedAt} className="text-muted text-xs" />
                  </span>
                  <span className="mt-0.5 block truncate text-[13px]">{other.preview?.text}</span>
                </a>
              </li>
            ))}
          </ul>
          <ShowMore query={query} />
        </>
      )}
    </QueryBoundary>
  );
}

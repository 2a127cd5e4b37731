"use client";

import { useQueryClient } from "@tanstack/react-query";
import { RotateCw, ScrollText, SearchX } from "lucide-react";
import { useState } from "react";
import { usePages } from "@/components/api/use-pages";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import { useUrlFilters } from "@/components/ui/url-filters";
import { type LogEntry, logFiltersSchema } from "@/lib/traces/views";
import { Entry } from "./entry";
import { Filters, FiltersButton } from "./filters";

export function LogTab() {
  const t = useMessages("log");
  const client = useQueryClient();
  const { agentId, draft } = useDraft();
  const { query } = useUrlFilters(logFiltersSchema);
  const log = usePages<LogEntry>(["log", agentId, "entries", query], `/agents/${agentId}/log?limit=25&${query}`);
  const [isFiltering, setIsFiltering] = useState(query !== "");
  const canFilter = query !== "" || log.data?.length !== 0;
  const actions = (
    <>
      {canFilter && <FiltersButton isOpen={isFiltering} onClick={() => setIsFiltering(!isFiltering)} />}
      <Button
        icon={RotateCw}
        loading={log.isRefetching}
        onClick={() => client.invalidateQueries({ queryKey: ["log", agentId] })}
      >
        {t.refresh}
      </Button>
    </>
  );
  const empty = query ? (
    <EmptyState icon={SearchX} title={t.noMatchTitle} />
  ) : (
    <EmptyState icon={ScrollText} title={t.emptyTitle} description={t.empty} />
  );
  return (
    <Section
      title={t.title}
      description={t.description({ zone: draft.timeZone.replaceAll("_", " ") })}
      action={actions}
    >
      {canFilter && <Filters isOpen={isFiltering} />}
      <QueryBoundary query={log}>
        {(entries) =>
          entries.length === 0 ? (
            empty
          ) : (
            <div className="space-y-2">
              {entries.map((entry) => (
                <Entry key={entry.messageId} entry={entry} timeZone={draft.timeZone} />
              ))}
            </div>
          )
        }
      </QueryBoundary>
      <ShowMore query={log} />
    </Section>
  );
}

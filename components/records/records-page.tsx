"use client";

import { ClipboardList, Download, SearchX } from "lucide-react";
import { useState } from "react";
import { localDelimiter, startDownload } from "@/components/api/start-download";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useMe } from "@/components/shell/use-me";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { PageHeader } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import { useUrlFilters } from "@/components/ui/url-filters";
import { type RecordView, recordFiltersSchema } from "@/lib/records/views";
import { useRecords } from "./queries";
import { RecordDialog } from "./record-dialog";
import { RecordFilters } from "./record-filters";
import { RecordList } from "./record-list";

function NoRecords() {
  const t = useMessages("records");
  const isAdmin = useMe().data?.role !== "teammate";
  return (
    <EmptyState
      icon={ClipboardList}
      title={t.emptyTitle}
      description={isAdmin ? `${t.empty} ${t.emptyHow}` : t.empty}
      action={isAdmin && <ButtonLink href="/agents">{t.toAgents}</ButtonLink>}
    />
  );
}

export function RecordsPage() {
  const t = useMessages("records");
  const language = useLanguage();
  const { query, get } = useUrlFilters(recordFiltersSchema);
  const [opened, setOpened] = useState<RecordView>();
  const search = new URLSearchParams(query);
  // One agent's days are in its own time zone, as in its results.
  if (!get("agentId") && !get("timeZone")) search.set("timeZone", Intl.DateTimeFormat().resolvedOptions().timeZone);
  const list = useRecords(search.toString());
  const isEmpty = list.data?.length === 0;
  // To an export, `conversationId` means all of that customer's.
  const canExport = !isEmpty && !get("conversationId");
  const download = () => startDownload(`/exports/records?${search}&language=${language}&delimiter=${localDelimiter()}`);
  return (
    <div className="mx-auto w-full max-w-7xl space-y-5 px-4 py-6 sm:px-8 sm:py-8">
      <PageHeader
        title={t.title}
        description={t.description}
        action={
          canExport && (
            <Button icon={Download} onClick={download}>
              {t.export}
            </Button>
          )
        }
      />
      {(query || !isEmpty || list.isPlaceholderData) && <RecordFilters />}
      <QueryBoundary query={list}>
        {(records) => {
          if (!isEmpty) return <RecordList records={records} onOpen={setOpened} />;
          return query ? <EmptyState icon={SearchX} title={t.noMatch} /> : <NoRecords />;
        }}
      </QueryBoundary>
      <ShowMore query={list} />
      {opened && <RecordDialog record={opened} onClose={() => setOpened(undefined)} />}
    </div>
  );
}

"use client";

import { useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import Link from "next/link";
import { api } from "@/components/api/api";
import { Gaps, GapsNotice } from "@/components/gaps/gaps";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useResource } from "@/components/settings/use-resource";
import { Segmented } from "@/components/ui/choice";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { periods } from "@/lib/analytics/overview/views";
import { resultFormats } from "@/lib/analytics/results/format";
import type { Results as Figures } from "@/lib/analytics/results/views";
import type { PreferencesView } from "@/lib/notifications/views";
import { ConversationsBehind } from "./conversations-behind";
import { Measures, Outcomes } from "./figures";
import { usePlace } from "./use-place";

/** It needs no editor around it, so simple mode shows it too. */
export function Results({ agentId }: { agentId: string }) {
  const t = useMessages("results");
  const format = resultFormats(useLanguage());
  const place = usePlace();
  const query = useQuery({
    queryKey: ["results", agentId, place.query],
    queryFn: () => api.get<Figures>(`/agents/${agentId}/results?${place.query}`),
  });
  const { data } = query;
  const choice = (
    <Segmented
      hideLabel
      label={t.period}
      options={periods.map((value) => ({ value, label: t.days({ count: value }) }))}
      // An email's link names a past week, from which any of these leads back to the present.
      value={place.until ? undefined : place.days}
      onChange={(days) => place.go({ days, until: null })}
    />
  );
  const compared =
    data &&
    t[data.isPartial ? "comparedSoFar" : "compared"]({
      current: format.dates(data.current),
      previous: format.dates(data.previous),
    });
  return (
    <>
      <Section title={t.title} description={compared} action={choice}>
        <GapsNotice agentId={agentId} />
        <QueryBoundary query={query}>{(results) => <Body agentId={agentId} results={results} />}</QueryBoundary>
        <WeeklyEmail />
      </Section>
      <Gaps agentId={agentId} />
    </>
  );
}

function Body({ agentId, results }: { agentId: string; results: Figures }) {
  const t = useMessages("results");
  const { current, previous, timeZone } = results;
  if ([current, previous].every(({ conversations, records, cost }) => conversations + records === 0 && cost === 0)) {
    return <EmptyState icon={ChartColumn} title={t.emptyTitle} description={t.empty} />;
  }
  return (
    <div className="@container space-y-3">
      <Outcomes results={results} />
      <Measures agentId={agentId} results={results} />
      <p className="text-[13px] text-muted">{t.counting({ zone: timeZone.replaceAll("_", " ") })}</p>
      <ConversationsBehind agentId={agentId} results={results} />
    </div>
  );
}

function WeeklyEmail() {
  const t = useMessages("results").email;
  const { data } = useResource<PreferencesView>("/notifications/preferences");
  if (!data) return null;
  if (!data.emailAvailable) return <p className="text-[13px] text-muted">{t.unavailable}</p>;
  return (
    <p className="text-[13px] text-muted">
      {data.weeklyResults ? t.on : t.off}{" "}
      <Link href="/settings/notifications" className="link">
        {t.change}
      </Link>
    </p>
  );
}

"use client";

import { useQuery } from "@tanstack/react-query";
import { ChartColumn } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { Segmented } from "@/components/ui/choice";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { type Overview, overviewQuerySchema, periods } from "@/lib/analytics/overview/views";
import { Handoffs, Limits, Procedures, Transfers } from "./breakdowns";
import { Chart } from "./chart";
import { useCharts } from "./use-charts";

export function OverviewTab() {
  const t = useMessages("overview");
  const { agentId, draft } = useDraft();
  const days = overviewQuerySchema.shape.days.catch("30").parse(useSearchParams().get("days"));
  const query = useQuery({
    queryKey: ["overview", agentId, days],
    queryFn: () => api.get<Overview>(`/agents/${agentId}/overview?days=${days}`),
  });
  const period = (
    <Segmented
      hideLabel
      label={t.period}
      options={periods.map((value) => ({ value, label: t.days({ count: value }) }))}
      value={days}
      onChange={(value) => history.replaceState(null, "", `?days=${value}`)}
    />
  );
  return (
    <>
      <Section
        title={t.title}
        description={t.description({ zone: draft.timeZone.replaceAll("_", " ") })}
        action={period}
      >
        <QueryBoundary query={query}>{(overview) => <Charts overview={overview} />}</QueryBoundary>
      </Section>
      {query.data && (
        <>
          <Handoffs overview={query.data} />
          <Transfers overview={query.data} />
          <Limits overview={query.data} />
          <Procedures overview={query.data} />
        </>
      )}
    </>
  );
}

function Charts({ overview: { total, days } }: { overview: Overview }) {
  const t = useMessages("overview");
  const { agentId } = useDraft();
  const charts = useCharts(total);
  if (total.conversations + total.replies === 0) {
    const install = <ButtonLink href={`/agents/${agentId}/widget`}>{t.install}</ButtonLink>;
    return <EmptyState icon={ChartColumn} title={t.emptyTitle} description={t.empty} action={install} />;
  }
  return (
    <div className="grid @xl:grid-cols-2 items-start gap-3">
      {charts.map((chart) => (
        <Chart key={chart.title} days={days} {...chart} />
      ))}
    </div>
  );
}

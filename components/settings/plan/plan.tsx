"use client";

import Link from "next/link";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { FieldError } from "@/components/ui/field";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { type Column, Table } from "@/components/ui/table";
import type { Usage } from "@/lib/workspaces/views";
import { useResource } from "../use-resource";

export const planLabel = (plan: string) => plan.charAt(0).toUpperCase() + plan.slice(1);

function Details({ plan, limits, agents }: Usage) {
  const t = useMessages("settingsPlan");
  const facts = [
    [t.current, planLabel(plan)],
    [t.perAgent, limits.instructions ?? t.unlimited],
    [t.cardTypes, limits.cards.map((type) => t.cards[type]).join(", ")],
  ];
  const columns: Column<Usage["agents"][number]>[] = [
    {
      header: t.agent,
      className: "wrap-anywhere",
      cell: ({ id, name, over }) => (
        <>
          <Link href={`/agents/${id}/instructions`} className="link">
            {name || id}
          </Link>
          {over.map((problem) => (
            <FieldError key={problem} message={problem} />
          ))}
        </>
      ),
    },
    {
      header: t.instructions,
      className: "whitespace-nowrap text-right align-top tabular-nums",
      cell: ({ instructions }) =>
        limits.instructions === null ? instructions : t.outOf({ count: instructions, limit: limits.instructions }),
    },
  ];
  return (
    <>
      <dl className="panel grid gap-4 p-4 sm:grid-cols-3">
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt className="text-[13px] text-muted">{term}</dt>
            <dd className="mt-0.5 font-medium">{value}</dd>
          </div>
        ))}
      </dl>
      {agents.some(({ over }) => over.length) && (
        <Callout tone="warning" title={t.over}>
          {t.overHint}
        </Callout>
      )}
      {agents.length ? (
        <Table stacked label={t.usage} columns={columns} rows={agents} rowKey={({ id }) => id} />
      ) : (
        <p className="text-muted">{t.noAgents}</p>
      )}
    </>
  );
}

export function Plan() {
  const t = useMessages("settingsPlan");
  return (
    <Section title={t.title} description={t.description}>
      <QueryBoundary query={useResource<Usage>("/usage")}>{(usage) => <Details {...usage} />}</QueryBoundary>
    </Section>
  );
}

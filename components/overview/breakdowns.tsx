import clsx from "clsx";
import Link from "next/link";
import { useDraft } from "@/components/editor/use-draft";
import { useFormat } from "@/components/i18n/use-format";
import { useMessages } from "@/components/i18n/use-messages";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import type { Overview } from "@/lib/analytics/overview/views";

type Props = { overview: Overview };

const figure = "text-right align-top tabular-nums max-sm:px-2!";

/** To the replies behind a figure. */
function LogLink({ overview, filter, children }: Props & { filter: Record<string, string>; children: string }) {
  const query = new URLSearchParams({ ...filter, from: overview.days[0]?.date ?? "" });
  return (
    <Link href={`/agents/${useDraft().agentId}/log?${query}`} prefetch={false} className="link wrap-anywhere">
      {children}
    </Link>
  );
}

export function Handoffs({ overview }: Props) {
  const { handoffs } = overview;
  const t = useMessages("overview");
  const causes: Record<string, string> = useMessages("trace").causes;
  const { number } = useFormat();
  const most = handoffs[0]?.count;
  if (!most) return null;
  const replies = (
    <LogLink overview={overview} filter={{ outcome: "anyHandoff" }}>
      {t.inLog}
    </LogLink>
  );
  return (
    <Section title={t.why} action={replies}>
      <ul aria-label={t.why} className="panel divide-y">
        {handoffs.map(({ cause, count, reasons }) => (
          <li key={cause} className="space-y-1.5 p-3">
            <p className="flex justify-between gap-4 font-medium">
              {causes[cause]} <span className="tabular-nums">{number(count)}</span>
            </p>
            <div className="h-1.5 rounded-full bg-accent-ink" style={{ width: `${(100 * count) / most}%` }} />
            {reasons.map(({ reason, count }) => (
              <p key={reason} className="flex justify-between gap-4 text-[13px] text-muted">
                <span className="wrap-anywhere min-w-0">{reason}</span>{" "}
                <span className="tabular-nums">{number(count)}</span>
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Transfers({ overview: { transfers } }: Props) {
  const t = useMessages("overview").transfers;
  const { number } = useFormat();
  if (transfers.length === 0) return null;
  return (
    <Section title={t.title}>
      <Table
        label={t.title}
        rows={transfers}
        rowKey={({ agentId }) => agentId}
        columns={[
          { header: t.agent, cell: ({ name }) => name, className: "wrap-anywhere" },
          { header: t.sent, cell: ({ sent }) => number(sent), className: figure },
          { header: t.received, cell: ({ received }) => number(received), className: figure },
        ]}
      />
    </Section>
  );
}

export function Limits({ overview }: Props) {
  const t = useMessages("overview");
  const { number } = useFormat();
  if (overview.limits.length === 0) return null;
  return (
    <Section title={t.limits}>
      <Table
        label={t.limits}
        rows={overview.limits}
        rowKey={({ limit }) => limit}
        columns={[
          {
            header: t.limit,
            cell: ({ limit, name }) => (
              <LogLink overview={overview} filter={{ limitName: limit }}>
                {name}
              </LogLink>
            ),
          },
          ...(["fix", "replace", "handoff"] as const).map((action) => ({
            header: t.actions[action],
            cell: (row: Overview["limits"][number]) => number(row[action]),
            className: figure,
          })),
        ]}
      />
    </Section>
  );
}

export function Procedures({ overview }: Props) {
  const t = useMessages("overview");
  const { number } = useFormat();
  if (overview.procedures.length === 0) return null;
  const headers = {
    entered: t.entered,
    done: t.done,
    failed: t.failed,
    handedOff: t.endedInHandoff,
    abandoned: t.abandoned,
  };
  return (
    <Section title={t.procedureTable}>
      <Table
        label={t.procedureTable}
        rows={overview.procedures}
        rowKey={({ id }) => id}
        columns={[
          {
            header: t.procedure,
            className: "min-w-28",
            cell: ({ id, name, abandonedAt }) => (
              <>
                <LogLink overview={overview} filter={{ procedure: id }}>
                  {name}
                </LogLink>
                {abandonedAt.map(({ number, text, count }) => (
                  <p key={`${number}${text}`} className="wrap-anywhere mt-1 line-clamp-3 text-[13px] text-muted">
                    {t.abandonedAt({ count, step: number })} {text && <q>{text}</q>}
                  </p>
                ))}
              </>
            ),
          },
          ...(["entered", "done", "failed", "handedOff", "abandoned"] as const).map((key) => ({
            header: headers[key],
            cell: (row: Overview["procedures"][number]) => number(row[key]),
            className: clsx(figure, (key === "failed" || key === "handedOff") && "max-sm:hidden"),
          })),
        ]}
      />
    </Section>
  );
}

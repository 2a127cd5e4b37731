import Link from "next/link";
import { useMessages } from "@/components/i18n/use-messages";
import { useOpen } from "@/components/testing/place";
import { Disclosure } from "@/components/trace/disclosure";
import { Callout } from "@/components/ui/callout";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import type { ResultSummary, RunView } from "@/lib/test-cases/views";
import { isRunning, useRun } from "../queries";
import { RunProgress } from "../run-progress";
import { RunCounts, RunFacts, runName, statusOrder } from "../run-summary";
import { StatusBadge } from "../status-badge";

export function RunPage({ id }: { id: string }) {
  const t = useMessages("testing").runs;
  return (
    <QueryBoundary query={useRun(id)}>
      {(run) => (
        <Section title={runName(run, t)} description={<RunFacts run={run} />} action={<RunCounts run={run} />}>
          {isRunning(run) && <RunProgress run={run} />}
          {run.kind === "cases" ? <Cases run={run} /> : <Conversations run={run} />}
        </Section>
      )}
    </QueryBoundary>
  );
}

const rank = ({ status }: ResultSummary) => statusOrder.indexOf(status);

/** A repeated case is one row, which opens to its worst play. */
function Cases({ run }: { run: RunView }) {
  const t = useMessages("testing").cases;
  const rows = [...new Set(run.results.map(({ caseId }) => caseId))].flatMap((caseId) => {
    const plays = run.results.filter((play) => play.caseId === caseId).sort((a, b) => rank(a) - rank(b));
    const passed = plays.filter(({ status }) => status === "passed").length;
    return plays[0]
      ? {
          ...plays[0],
          detail:
            plays.length > 1 &&
            plays.every(({ status }) => status !== "pending") &&
            t.rate({ passed, plays: plays.length }),
        }
      : [];
  });
  return <Results runId={run.id} rows={isRunning(run) ? rows : rows.sort((a, b) => rank(a) - rank(b))} />;
}

function Conversations({ run }: { run: RunView }) {
  const t = useMessages("testing").replay;
  const having = (status: ResultSummary["status"]) => run.results.filter((result) => result.status === status);
  const { same } = run.counts;
  return (
    <>
      {same === run.total && <Callout tone="success">{t.nothingChanged}</Callout>}
      <Results runId={run.id} rows={[...having("changed"), ...having("failed"), ...having("wording")]} />
      {same > 0 && (
        <Disclosure summary={t.unchanged({ count: same })}>
          <Results runId={run.id} rows={having("same")} />
        </Disclosure>
      )}
    </>
  );
}

function Results({ runId, rows }: { runId: string; rows: (ResultSummary & { detail?: string | false })[] }) {
  const t = useMessages("testing").replay;
  const { pathTo } = useOpen();
  if (rows.length === 0) return null;
  return (
    <ul className="panel divide-y">
      {rows.map(({ id, caseId, name, status, reasons, detail }) => (
        <li key={caseId ?? id}>
          <Link
            href={pathTo({ run: runId, result: id })}
            prefetch={false}
            className="flex items-start gap-3 px-3 py-2 -outline-offset-2 hover:bg-canvas"
          >
            <span className="wrap-anywhere min-w-0 flex-1">
              <span className="line-clamp-2 font-medium">{name || t.untitled}</span>
              <span className="line-clamp-2 text-[13px] text-muted">{reasons.join(" · ")}</span>
            </span>
            <StatusBadge status={status} detail={detail} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

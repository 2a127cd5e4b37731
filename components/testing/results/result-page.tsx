import { Pencil, Play } from "lucide-react";
import Link from "next/link";
import { api } from "@/components/api/api";
import { useFormat } from "@/components/i18n/use-format";
import { useLanguage, useMessages } from "@/components/i18n/use-messages";
import { useOpen } from "@/components/testing/place";
import { Button, ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { Skeleton } from "@/components/ui/skeleton";
import { partialReplay, type ResultView, type RunView } from "@/lib/test-cases/views";
import { useResult, useRun, useTestsAction } from "../queries";
import { RunProgress } from "../run-progress";
import { StatusBadge } from "../status-badge";
import { CaseReport } from "./case-report";
import { ReplayReport } from "./replay-report";

export function ResultPage({ runId, id }: { runId: string; id: string }) {
  return <QueryBoundary query={useResult(runId, id)}>{(result) => <Result result={result} />}</QueryBoundary>;
}

function Result({ result }: { result: ResultView }) {
  const t = useMessages("testing");
  const format = useFormat();
  const { pathTo, openRun } = useOpen();
  const { runId, caseId, conversationId, name, status, reasons, report, tokens } = result;
  const language = useLanguage();
  const { data: run } = useRun(runId);
  const again = useTestsAction((base) => api.post<RunView>(`${base}/runs`, { caseIds: [caseId] }));

  const facts = (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1 text-[13px]">
      <span role="status" className="flex">
        <StatusBadge status={status} />
      </span>
      {t.runs.tokens({ tokens: format.number(tokens) })}
      <Link href={pathTo({ run: runId })} className="link">
        {t.result.wholeRun}
      </Link>
    </span>
  );
  const actions = caseId ? (
    <>
      <ButtonLink href={pathTo({ case: caseId })} icon={Pencil}>
        {t.result.edit}
      </ButtonLink>
      <Button
        icon={Play}
        loading={again.isPending || status === "pending"}
        onClick={() => again.mutate(undefined, { onSuccess: openRun })}
      >
        {t.result.again}
      </Button>
    </>
  ) : (
    <ButtonLink href={`/inbox/${conversationId}`}>{t.result.openConversation}</ButtonLink>
  );
  return (
    <Section title={name || t.replay.untitled} description={facts} action={actions}>
      {again.error && <Callout tone="danger">{again.error.message}</Callout>}
      {run && !run.isCurrent && <Callout>{t.result.otherDraft}</Callout>}
      {status === "pending" && (run ? <RunProgress run={run} /> : <Skeleton />)}
      {report?.kind === "replay" && report.isPartial && <Callout tone="warning">{partialReplay[language]}</Callout>}
      {status === "failed" && report?.kind !== "cases" && <Callout tone="danger">{reasons.join(" ")}</Callout>}
      {report?.kind === "cases" && <CaseReport {...report} />}
      {report?.kind === "replay" && <ReplayReport replies={report.replies} />}
    </Section>
  );
}

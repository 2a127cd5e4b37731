import { Play } from "lucide-react";
import Link from "next/link";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { testsPath } from "@/components/testing/place";
import { RunProgress } from "@/components/testing/run-progress";
import { StatusBadge } from "@/components/testing/status-badge";
import { summarizeStandings } from "@/components/testing/summarize-standings";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Checkbox } from "@/components/ui/checkbox";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { MAX_NOTE } from "@/lib/agents/agent-view";
import type { CaseStanding } from "@/lib/test-cases/views";
import { useDraft } from "../use-draft";
import type { TestGate } from "./use-test-gate";

const weight = ({ critical, status }: CaseStanding) => Number(critical) * 2 + Number(status === "failed");

type Props = { gate: TestGate; onFollow: () => void };

export function TestResults({ gate, onFollow }: Props) {
  const allMessages = useAllMessages();
  const t = useMessages("editorPublish").tests;
  return (
    <QueryBoundary query={gate.results}>
      {(cases) => {
        if (cases.length === 0) return null;
        const open = cases.filter(({ status }) => status !== "passed").toSorted((a, b) => weight(b) - weight(a));
        return (
          <section aria-label={t.title} className="space-y-2">
            <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <h3 className="font-medium">{t.title}</h3>
              <p role="status" className="mr-auto text-[13px] text-muted">
                {summarizeStandings(cases, t, allMessages)}
              </p>
              <Button size="sm" icon={Play} loading={gate.isRunning} onClick={() => gate.run.mutate(undefined)}>
                {t.run}
              </Button>
            </div>
            {gate.run.error && <Callout tone="danger">{gate.run.error.message}</Callout>}
            {gate.going.map((run) => (
              <RunProgress key={run.id} run={run} />
            ))}
            {open.length > 0 && (
              <ul className="panel max-h-56 divide-y overflow-y-auto">
                {open.map((standing) => (
                  <Row key={standing.caseId} standing={standing} onFollow={onFollow} />
                ))}
              </ul>
            )}
            {gate.blocking.length > 0 && <OverrideFields gate={gate} />}
          </section>
        );
      }}
    </QueryBoundary>
  );
}

function Row({ standing, onFollow }: { standing: CaseStanding; onFollow: () => void }) {
  const t = useMessages("editorPublish").tests;
  const { agentId } = useDraft();
  const { caseId, runId, resultId, name, critical, status, reasons } = standing;
  return (
    <li>
      <Link
        href={testsPath(agentId, resultId ? { run: runId, result: resultId } : { case: caseId })}
        className="flex items-start gap-3 px-3 py-2 text-[13px] -outline-offset-2 hover:bg-canvas"
        onClick={onFollow}
      >
        <span className="wrap-anywhere min-w-0 flex-1">
          <span className="font-medium">{name}</span>
          {critical && <span className="text-muted"> · {t.critical}</span>}
          <span className="line-clamp-2 text-muted">{reasons[0]}</span>
        </span>
        <StatusBadge status={status} />
      </Link>
    </li>
  );
}

function OverrideFields({ gate: { blocking, reason, setReason } }: { gate: TestGate }) {
  const t = useMessages("editorPublish").tests;
  return (
    <Callout tone="warning" title={t.blocked({ count: blocking.length })}>
      <Checkbox
        className="mt-1"
        label={t.override}
        checked={reason !== undefined}
        onCheckedChange={(checked) => setReason(checked ? "" : undefined)}
      />
      {reason !== undefined && (
        <Field className="mt-2" label={t.reason} hint={t.reasonHint}>
          <Input maxLength={MAX_NOTE} value={reason} onChange={({ target }) => setReason(target.value)} />
        </Field>
      )}
    </Callout>
  );
}

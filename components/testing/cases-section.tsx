import { FlaskConical, Play, Plus } from "lucide-react";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { Button, ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { Select } from "@/components/ui/select";
import { MAX_REPEATS } from "@/lib/test-cases/views";
import { CaseRow } from "./case-row";
import { NEW_CASE, useOpen } from "./place";
import { useStandings, useTestsAction } from "./queries";
import { RunProgress } from "./run-progress";
import { summarizeStandings } from "./summarize-standings";

export function CasesSection() {
  const allMessages = useAllMessages();
  const t = useMessages("testing").cases;
  const { pathTo } = useOpen();
  const { standings, going } = useStandings();
  const [repeats, setRepeats] = useState(1);
  const run = useTestsAction((base, caseIds?: string[]) => api.post(`${base}/runs`, { caseIds, repeats }));
  const add = (
    <ButtonLink href={pathTo({ case: NEW_CASE })} icon={Plus}>
      {t.add}
    </ButtonLink>
  );

  return (
    <Section title={t.title} description={t.description} action={standings.data?.length ? add : undefined}>
      <QueryBoundary query={standings}>
        {(cases) =>
          cases.length === 0 ? (
            <EmptyState icon={FlaskConical} title={t.emptyTitle} description={t.empty} action={add} />
          ) : (
            <>
              <div className="flex flex-wrap items-center gap-2">
                <Button
                  variant="primary"
                  icon={Play}
                  loading={run.isPending}
                  disabled={going.length > 0}
                  onClick={() => run.mutate(undefined)}
                >
                  {t.runAll}
                </Button>
                <Select aria-label={t.repeats} value={repeats} onChange={({ target }) => setRepeats(+target.value)}>
                  {[1, 3, 5, MAX_REPEATS].map((times) => (
                    <option key={times} value={times}>
                      {t.times({ times })}
                    </option>
                  ))}
                </Select>
                <p role="status" className="ml-auto text-[13px] text-muted">
                  {summarizeStandings(cases, t, allMessages)}
                </p>
              </div>
              {run.error && <Callout tone="danger">{run.error.message}</Callout>}
              {going.map((one) => (
                <RunProgress key={one.id} run={one} />
              ))}
              <ul aria-label={t.title} className="panel divide-y">
                {cases.map((standing) => (
                  <CaseRow key={standing.caseId} standing={standing} onRun={() => run.mutate([standing.caseId])} />
                ))}
              </ul>
            </>
          )
        }
      </QueryBoundary>
    </Section>
  );
}

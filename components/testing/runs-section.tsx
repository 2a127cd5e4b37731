import Link from "next/link";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Section } from "@/components/ui/section";
import { useOpen } from "./place";
import { useRuns } from "./queries";
import { RunCounts, RunFacts, runName } from "./run-summary";

const AT_FIRST = 5;

export function RunsSection() {
  const t = useMessages("testing").runs;
  const { more } = useMessages("ui");
  const { pathTo } = useOpen();
  const runs = useRuns().data?.data ?? [];
  const [showsAll, setShowsAll] = useState(false);
  if (runs.length === 0) return null;
  return (
    <Section title={t.title}>
      <ul aria-label={t.title} className="panel divide-y">
        {runs.slice(0, showsAll ? undefined : AT_FIRST).map((run) => (
          <li key={run.id}>
            <Link
              href={pathTo({ run: run.id })}
              prefetch={false}
              className="flex flex-wrap items-center gap-x-3 gap-y-1 px-3 py-2 -outline-offset-2 hover:bg-canvas"
            >
              <span className="min-w-0 flex-1 basis-64">
                <span className="block font-medium">{runName(run, t)}</span>
                <span className="text-[13px] text-muted">
                  <RunFacts run={run} />
                </span>
              </span>
              <RunCounts run={run} />
            </Link>
          </li>
        ))}
      </ul>
      {!showsAll && runs.length > AT_FIRST && <Button onClick={() => setShowsAll(true)}>{more}</Button>}
    </Section>
  );
}

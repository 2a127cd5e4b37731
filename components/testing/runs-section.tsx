import Link from "next/link";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { messages as common } from "@/components/ui/messages";
import { Section } from "@/components/ui/section";
import { messages } from "./messages";
import { useOpen } from "./place";
import { useRuns } from "./queries";
import { RunCounts, RunFacts } from "./run-summary";

const AT_FIRST = 5;

export function RunsSection() {
  const t = useMessages(messages).runs;
  const { more } = useMessages(common);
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
                <span className="block font-medium">{t.name(run)}</span>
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

"use client";

import { GitCompareArrows, History } from "lucide-react";
import { useState } from "react";
import { usePages } from "@/components/api/use-pages";
import { useDraftStore } from "@/components/editor/use-draft";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import type { VersionSummary } from "@/lib/agents/agent-view";
import { CompareDialog, type Sides } from "./compare-dialog";
import { CopySection } from "./copy-section";
import { RestoreDialog } from "./restore-dialog";
import { VersionRow } from "./version-row";

export function VersionsTab() {
  const t = useMessages("versions");
  const { id, publishedVersion: live, hasUnpublishedChanges } = useDraftStore().saved;
  const query = usePages<VersionSummary>(["agents", id, "versions", live], `/agents/${id}/versions`);
  const [comparing, setComparing] = useState<Sides>();
  const [restoring, setRestoring] = useState<number>();
  const changesOf = (version: number): Sides => ({ from: version - 1, to: version });

  const compare = live !== null && (
    <Button
      icon={GitCompareArrows}
      onClick={() => setComparing(hasUnpublishedChanges ? { from: live, to: "draft" } : changesOf(live))}
    >
      {t.compare.action}
    </Button>
  );
  return (
    <>
      <Section title={t.title} description={t.description} action={compare}>
        <QueryBoundary query={query}>
          {(versions) =>
            versions.length === 0 ? (
              <EmptyState icon={History} title={t.emptyTitle} description={t.empty} />
            ) : (
              <ul className="panel divide-y">
                {versions.map((summary) => (
                  <VersionRow
                    key={summary.version}
                    summary={summary}
                    isLive={summary.version === live}
                    onCompare={() => setComparing(changesOf(summary.version))}
                    onRestore={() => setRestoring(summary.version)}
                  />
                ))}
              </ul>
            )
          }
        </QueryBoundary>
        <ShowMore query={query} />
      </Section>
      <CopySection />
      {comparing && <CompareDialog initial={comparing} onClose={() => setComparing(undefined)} />}
      {restoring && <RestoreDialog version={restoring} onClose={() => setRestoring(undefined)} />}
    </>
  );
}

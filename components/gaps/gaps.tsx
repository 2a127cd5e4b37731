"use client";

import { MessageCircleQuestion } from "lucide-react";
import { useState } from "react";
import { usePages } from "@/components/api/use-pages";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { EmptyState } from "@/components/ui/empty-state";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { ShowMore } from "@/components/ui/show-more";
import type { Gap, GapStatus } from "@/lib/gaps/views";
import { type Added, AddedNotice } from "./added-notice";
import { GapCard } from "./gap-card";

const useGaps = (agentId: string, status: GapStatus) =>
  usePages<Gap>(["gaps", agentId, status], `/agents/${agentId}/gaps?status=${status}&limit=5`);

/** On a phone the questions are two screens below the figures. */
export function GapsNotice({ agentId }: { agentId: string }) {
  const t = useMessages("gaps");
  if (!useGaps(agentId, "open").data?.length) return null;
  return (
    <Callout tone="accent">
      {t.waiting}{" "}
      <a href="#gaps" className="link">
        {t.answerThem}
      </a>
    </Callout>
  );
}

export function Gaps({ agentId }: { agentId: string }) {
  const t = useMessages("gaps");
  const [status, setStatus] = useState<GapStatus>("open");
  const [added, setAdded] = useState<Added>();
  const query = useGaps(agentId, status);
  const other = status === "open" ? "dismissed" : "open";
  const toggle = (
    <Button size="sm" variant="ghost" onClick={() => setStatus(other)}>
      {t.show[other]}
    </Button>
  );

  return (
    <Section id="gaps" title={t.title} description={t.description} action={toggle}>
      <div role="status" className="empty:hidden">
        {added && <AddedNotice key={added.caseId} agentId={agentId} added={added} />}
      </div>
      <QueryBoundary query={query}>
        {(gaps) =>
          gaps.length === 0 ? (
            <EmptyState icon={MessageCircleQuestion} title={t.none[status]} description={t.noneHint[status]} />
          ) : (
            <ul className="space-y-3">
              {gaps.map((gap) => (
                <GapCard key={gap.id} agentId={agentId} gap={gap} otherStatus={other} onAdded={setAdded} />
              ))}
            </ul>
          )
        }
      </QueryBoundary>
      <ShowMore query={query} />
    </Section>
  );
}

"use client";

import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useParams } from "next/navigation";
import { useMemo, useState } from "react";
import { useAllAgents } from "@/components/agents/use-all-agents";
import { api } from "@/components/api/api";
import { useAllMessages, useMessages } from "@/components/i18n/use-messages";
import { Badge } from "@/components/ui/badge";
import { FirstFew } from "@/components/ui/first-few";
import { Skeleton } from "@/components/ui/skeleton";
import type { Definition } from "@/lib/definition/schema/definition";
import type { RevisionSummary } from "@/lib/knowledge/views";
import type { Difference } from "./compare-lines";
import { describeChanges } from "./describe-changes";
import { DifferenceList } from "./difference-list";
import { TextDiff } from "./text-diff";

// Words are compared only in an open entry, which is what keeps a large change quick.
const OPEN_AT_FIRST = 6;
const LISTED_AT_FIRST = 100;

const tones = { added: "success", removed: "danger", changed: "warning", moved: "accent" } as const;

/** A definition holds only the ids of its documents, so their titles come from the agent whose page this is. */
function useRevisions(sides: Definition[]) {
  const { agentId } = useParams<{ agentId?: string }>();
  const ids = sides.flatMap(({ documents }) => documents.map(({ revisionId }) => revisionId));
  return useQuery({
    queryKey: ["document-revisions", agentId, ids],
    queryFn: () => api.get<{ data: RevisionSummary[] }>(`/agents/${agentId}/document-revisions`),
    enabled: agentId !== undefined && ids.length > 0,
  });
}

export function DefinitionDiff({ before, after }: { before: Definition; after: Definition }) {
  const t = useMessages("diff");
  const allMessages = useAllMessages();
  const { data: revisions, isLoading } = useRevisions([before, after]);
  const agents = useAllAgents(before.routes.length + after.routes.length > 0);
  const changes = useMemo(
    () => describeChanges(before, after, allMessages, revisions?.data, agents.data),
    [before, after, allMessages, revisions, agents.data],
  );
  if (isLoading || agents.isLoading) return <Skeleton />;
  if (changes.length === 0) return <p className="text-[13px] text-muted">{t.none}</p>;
  return (
    <FirstFew items={changes} count={LISTED_AT_FIRST}>
      {(shown) => (
        <ul className="panel divide-y overflow-hidden text-[13px]/5">
          {shown.map((change, index) => (
            <Entry
              key={change.line.key}
              change={change}
              startsOpen={index < OPEN_AT_FIRST && change.status !== "removed"}
            />
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

function Entry({ change: { status, line, was, inner }, startsOpen }: { change: Difference; startsOpen: boolean }) {
  const t = useMessages("diff");
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <li>
      <button
        type="button"
        disabled={inner.length === 0}
        aria-expanded={inner.length > 0 ? isOpen : undefined}
        className="flex w-full items-start gap-2 px-3 py-2 text-left -outline-offset-2 enabled:hover:bg-canvas"
        onClick={() => setOpen(!isOpen)}
      >
        <ChevronRight
          className={clsx(
            "mt-0.5 size-4 shrink-0 text-muted",
            isOpen && "rotate-90",
            inner.length === 0 && "invisible",
          )}
        />
        <span className="wrap-anywhere min-w-0 flex-1 font-medium">
          {line.text ? <span className="font-normal text-muted">{line.label} › </span> : line.label}
          {was === undefined ? line.text : <TextDiff whole before={was} after={line.text ?? ""} />}
        </span>
        <Badge tone={tones[status]}>{t.statuses[status]}</Badge>
      </button>
      {isOpen && inner.length > 0 && (
        <div className="pr-3 pb-3 pl-9">
          <DifferenceList differences={inner} within={status} />
        </div>
      )}
    </li>
  );
}

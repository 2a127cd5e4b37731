import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { DraftContext, draftQuery } from "./use-draft";

/** Loads the draft that `useDraft` gives to all inside. */
export function OpenDraft({ agentId, children }: { agentId: string; children: ReactNode }) {
  const t = useMessages("editor");
  const store = useQuery(draftQuery(agentId));
  return (
    <QueryBoundary query={store} className="m-8" wayOut={{ href: "/agents", label: t.back }}>
      {(value) => (
        <DraftContext key={agentId} value={value}>
          {children}
        </DraftContext>
      )}
    </QueryBoundary>
  );
}

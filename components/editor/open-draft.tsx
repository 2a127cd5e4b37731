import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { openDraft } from "./draft/open-draft";
import { DraftContext } from "./use-draft";
import { providerQuery } from "./use-provider-status";

/** Loads the draft that `useDraft` gives to all inside. */
export function OpenDraft({ agentId, children }: { agentId: string; children: ReactNode }) {
  const t = useMessages("editor");
  const store = useQuery({
    queryKey: ["draft", agentId],
    async queryFn({ client }) {
      // Load the provider's status with the draft, or its notice would appear late and push the page down.
      const [draft] = await Promise.all([openDraft(agentId), client.prefetchQuery({ ...providerQuery, retry: false })]);
      return draft;
    },
    staleTime: "static",
    gcTime: 0,
  });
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

import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useIsDark } from "@/components/i18n/preferences";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { appearanceOf } from "@/lib/definition/appearance";
import type { Trace } from "@/lib/engine/trace";
import type { Page } from "@/lib/protocol/conversation";
import type { EmbedModule } from "@/lib/protocol/embed";
import type { TestCustomer } from "./customer-form";
import { TraceDetails } from "./trace-details";
import { useEmbed } from "./use-embed";
import { useMounted } from "./use-mounted";
import { useShareRun } from "./use-run";

/** One conversation with the draft. Each `run` is a new visitor. */
export function TestChat({ run, customer }: { run: number; customer: TestCustomer }) {
  const { agentId } = useDraft();
  const embed = useEmbed();
  const visitor = useQuery({
    queryKey: ["test-visitor", agentId, run],
    queryFn: () => api.post<{ token: string }>(`/agents/${agentId}/test-visitors`, { user: customer.user }),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <QueryBoundary query={embed} className="m-4">
      {(module) => (
        <QueryBoundary query={visitor} className="m-4">
          {({ token }) => <Chat embed={module} token={token} variables={customer.variables} />}
        </QueryBoundary>
      )}
    </QueryBoundary>
  );
}

function Chat({ embed, token, variables }: { embed: EmbedModule; token: string; variables: Record<string, string> }) {
  const { agentId, draft, flush } = useDraft();
  const client = useQueryClient();
  const [idle, setIdle] = useState<{ conversationId: string; count: number }>();
  const traces = useQuery({
    queryKey: ["traces", agentId, idle],
    queryFn: () => api.get<Page<Trace>>(`/agents/${agentId}/log?limit=200&conversationId=${idle?.conversationId}`),
    enabled: idle !== undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  useShareRun(traces.data?.data[0]);

  const host = useMounted(embed.mountChat, {
    token,
    variables,
    appearance: appearanceOf(draft),
    dark: useIsDark(),
    beforeSend: flush,
    onChange({ conversationId, replying }) {
      if (!conversationId || replying) return;
      setIdle((last) => ({ conversationId, count: (last?.count ?? 0) + 1 }));
      client.invalidateQueries({ queryKey: ["provider"] });
    },
  });

  return (
    <div ref={host} className="min-h-0 flex-1">
      {traces.data?.data.map((trace) => (
        <div key={trace.messageId} slot={trace.messageId} className="w-full">
          <TraceDetails trace={trace} />
        </div>
      ))}
    </div>
  );
}

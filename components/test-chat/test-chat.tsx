import { useQuery, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useDraft } from "@/components/editor/use-draft";
import { useIsDark } from "@/components/i18n/preferences";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { appearanceOf } from "@/lib/definition/appearance";
import type { EmbedModule } from "@/lib/protocol/embed";
import { latestTool } from "./run";
import type { TestSession } from "./session";
import { TraceDetails } from "./trace-details";
import { useEmbed } from "./use-embed";
import { useMounted } from "./use-mounted";
import { useShareRun, useTraces, type Working } from "./use-run";

export type ChatProps = {
  session: TestSession;
  onChange: (changes: Partial<TestSession>) => void;
  onRestart: () => void;
  /** Leaves out how each reply came about. */
  brief?: boolean;
  /** Whenever this changes, the customer says it. */
  say?: string;
};

/** One conversation with the draft. Each session is a new visitor. */
export function TestChat(props: ChatProps) {
  const { startedAt, customer, token: kept } = props.session;
  const { agentId } = useDraft();
  const embed = useEmbed();
  const visitor = useQuery({
    queryKey: ["test-visitor", agentId, startedAt],
    queryFn: () => api.post<{ token: string }>(`/agents/${agentId}/test-visitors`, { user: customer.user }),
    initialData: kept ? { token: kept } : undefined,
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <QueryBoundary query={embed} className="m-4">
      {(module) => (
        <QueryBoundary query={visitor} className="m-4">
          {({ token }) => <Chat {...props} embed={module} token={token} />}
        </QueryBoundary>
      )}
    </QueryBoundary>
  );
}

function Chat({
  embed,
  token,
  session,
  onChange: keep,
  onRestart,
  brief,
  say,
}: ChatProps & { embed: EmbedModule; token: string }) {
  const { draft, flush } = useDraft();
  const client = useQueryClient();
  const [idle, setIdle] = useState<{ conversationId: string; count: number }>();
  const [isReplying, setIsReplying] = useState(false);
  const [working, setWorking] = useState<Working>();
  const traces = useTraces(idle);

  // Keep the "working" mark until the reply's trace arrives, or the procedure would jump back to its previous step.
  if (working && !isReplying && !traces.isPlaceholderData) setWorking(undefined);
  useShareRun(traces.data?.data[0], working);

  const host = useMounted(embed.mountChat, {
    token,
    conversationId: session.conversationId,
    variables: session.customer.variables,
    appearance: appearanceOf(draft),
    dark: useIsDark(),
    say,
    beforeSend: flush,
    onChange({ conversationId, messages, replying }) {
      if (conversationId && conversationId !== session.conversationId) keep({ token, conversationId });
      setIsReplying(replying);
      if (replying) setWorking({ tool: latestTool(messages.at(-1)?.parts ?? []) });
      if (!conversationId || replying) return;
      setIdle((last) => ({ conversationId, count: (last?.count ?? 0) + 1 }));
      client.invalidateQueries({ queryKey: ["provider"] });
    },
  });

  return (
    <div ref={host} className="min-h-0 flex-1">
      {traces.data?.data.map((trace) => (
        <div key={trace.messageId} slot={trace.messageId} className="w-full">
          <TraceDetails trace={trace} onRestart={onRestart} brief={brief} />
        </div>
      ))}
    </div>
  );
}

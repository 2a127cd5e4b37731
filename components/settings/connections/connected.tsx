"use client";

import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import { AuthCard } from "@/components/auth/auth-card";
import { useMessages } from "@/components/i18n/use-messages";
import { Callout } from "@/components/ui/callout";
import { Skeleton } from "@/components/ui/skeleton";
import type { SecretSummary } from "@/lib/workspaces/views";

/** How this page tells the tab that started a sign-in. A server's page can cut the link to its opener. */
export const channelFor = (state: unknown) => new BroadcastChannel(`connected:${state}`);

/** Where an authorization server sends the browser back to. */
export function Connected({ answer }: { answer: Record<string, unknown> }) {
  const t = useMessages("settingsConnections").callback;
  const finish = useQuery({
    queryKey: ["connected"],
    // A code is good for one use.
    enabled: ({ state }) => state.status === "pending",
    retry: false,
    async queryFn() {
      const { name } = await api.post<SecretSummary>("/authorizations/finish", answer);
      channelFor(answer.state).postMessage(name);
      window.close();
      return name;
    },
  });
  return (
    <AuthCard title={t.title}>
      {finish.isPending && <Skeleton className="h-10" />}
      {finish.isSuccess && <Callout tone="success">{t.done}</Callout>}
      {finish.error && <Callout tone="danger">{finish.error.message}</Callout>}
    </AuthCard>
  );
}

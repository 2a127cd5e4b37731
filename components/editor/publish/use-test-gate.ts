import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "@/components/api/api";
import { useLanguage } from "@/components/i18n/use-messages";
import type { Only } from "@/lib/agents/candidate";
import type { Page } from "@/lib/protocol/conversation";
import type { CaseStanding } from "@/lib/testing/views";
import { useDraftStore } from "../use-draft";

const POLL_MS = 700;

const isRunning = ({ status }: CaseStanding) => status === "running";

/** Where the cases stand with what is about to be published, and whether that lets it through. */
export function useTestGate(only?: Only) {
  const { store, saved } = useDraftStore();
  const results = useQuery({
    queryKey: ["agents", saved.id, "publish-results", saved.revision, only, useLanguage()],
    queryFn: async () =>
      (await api.get<Page<CaseStanding>>(`/agents/${saved.id}/test-results?only=${only ?? ""}`)).data,
    refetchInterval: ({ state }) => (state.data?.some(isRunning) ? POLL_MS : false),
    gcTime: 0,
  });
  const run = useMutation({
    mutationFn: () => store.perform(() => api.post(`/agents/${saved.id}/runs`, { only })),
    onSuccess: () => results.refetch(),
  });
  /** Undefined until the admin chooses to override. */
  const [reason, setReason] = useState<string>();

  const blocking = results.data?.filter(({ critical, status }) => critical && status !== "passed") ?? [];
  const override = blocking.length > 0 && reason?.trim() ? { reason } : undefined;
  return {
    ...{ results, run, blocking, reason, setReason, override },
    isRunning: run.isPending || Boolean(results.data?.some(isRunning)),
    isOpen: results.data !== undefined && (blocking.length === 0 || override !== undefined),
  };
}

export type TestGate = ReturnType<typeof useTestGate>;

import { useState } from "react";
import { api } from "@/components/api/api";
import { isRunning, useStandings, useTestsAction } from "@/components/testing/queries";
import type { Only } from "@/lib/agents/candidate";

/** Where the cases stand with what is about to be published, and whether that lets it through. */
export function useTestGate(only?: Only) {
  const { standings: results, going } = useStandings(only);
  const run = useTestsAction((base) => api.post(`${base}/runs`, { only }));
  /** Undefined until the admin chooses to override. */
  const [reason, setReason] = useState<string>();

  const blocking = results.data?.filter(({ critical, status }) => critical && status !== "passed") ?? [];
  const override = blocking.length > 0 && reason?.trim() ? { reason } : undefined;
  return {
    ...{ results, going, run, blocking, reason, setReason, override },
    isRunning: run.isPending || Boolean(results.data?.some(isRunning)),
    isOpen: results.data !== undefined && (blocking.length === 0 || override !== undefined),
  };
}

export type TestGate = ReturnType<typeof useTestGate>;

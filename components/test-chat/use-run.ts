import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { useSamples } from "@/components/cards/use-samples";
import { useDraft } from "@/components/editor/use-draft";
import type { StepPlace, Trace, TraceEvent } from "@/lib/engine/trace";

/** Where the test chat's last reply left its procedure, and the steps that it ran. */
export type Run = Omit<Extract<TraceEvent, { type: "variables" }>, "type"> & { steps: StepPlace[] };

const keyOf = (agentId: string) => ["test-run", agentId];

export function runOf({ events }: Trace): Run | null {
  const last = events.findLast((event) => event.type === "variables");
  const steps = events.filter((event) => event.type === "step");
  return last || steps.length > 0 ? { variables: [], ...last, steps } : null;
}

export function useRun(): Run | undefined {
  return useQuery<Run | null>({ queryKey: keyOf(useDraft().agentId), queryFn: skipToken }).data ?? undefined;
}

/** Lets the editor beside the chat follow its newest reply, and pick from what the tools in it returned. */
export function useShareRun(newest: Trace | undefined): void {
  const client = useQueryClient();
  const { agentId } = useDraft();
  const keep = useEffectEvent(useSamples().keep);
  useEffect(() => {
    if (!newest) return;
    client.setQueryData(keyOf(agentId), runOf(newest));
    for (const event of newest.events) {
      if (event.type === "tool" && event.result.status === "success") keep(event.tool, event.result.body);
    }
    return () => void client.setQueryData(keyOf(agentId), null);
  }, [client, agentId, newest]);
}

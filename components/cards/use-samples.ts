import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useDraft } from "@/components/editor/use-draft";
import type { Values } from "@/lib/definition/template/render";

/** What tools returned when the admin loaded a sample, by tool. The pickers and the preview share them. */
export function useSamples() {
  const client = useQueryClient();
  const queryKey = ["samples", useDraft().agentId];
  const { data: samples = {} } = useQuery<Values>({ queryKey, queryFn: skipToken, gcTime: Infinity });
  const keep = (toolId: string, body: unknown) =>
    client.setQueryData<Values>(queryKey, (kept) => ({ ...kept, [toolId]: body }));
  return { samples, keep };
}

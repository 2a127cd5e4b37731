import { skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { use } from "react";
import { z } from "zod";
import { type Known, StepScope } from "@/components/editor/template/step-scope";
import { useDraft } from "@/components/editor/use-draft";
import { useKeptStore } from "@/components/editor/use-kept";
import type { Scope, Values } from "@/lib/definition/template/render";
import { buildScope } from "@/lib/engine/scope";
import { withFields } from "./sample-lists";

const samplesSchema = z.record(z.string(), z.unknown()).catch({});

/** A longer sample lasts only until a reload, so that samples leave room in the tab's storage for the copilot's thread. */
const MAX_KEPT = 30_000;

/** What each tool last returned, to a sample, a trial or the test chat. The pickers and the previews share them. */
export function useSamples() {
  const client = useQueryClient();
  const queryKey = ["samples", useDraft().agentId];
  const store = useKeptStore("samples", samplesSchema);
  const { data: samples = {} } = useQuery<Values>({
    queryKey,
    queryFn: skipToken,
    initialData: store.read,
    gcTime: Infinity,
  });
  function keep(toolId: string, body: unknown) {
    const all = client.setQueryData<Values>(queryKey, (kept) => ({ ...kept, [toolId]: body })) ?? {};
    store.write(Object.fromEntries(Object.entries(all).filter(([, one]) => JSON.stringify([one]).length <= MAX_KEPT)));
  }
  return { samples, keep };
}

/** What a template would read here, going by the samples. */
export function useSampleScope(): Scope {
  const { draft } = useDraft();
  const { samples } = useSamples();
  const step = use(StepScope);
  if (step) return step.sample;
  const scope = buildScope({ definition: draft, now: new Date() });
  return { ...scope, values: { ...scope.values, results: samples } };
}

/** Every tool's last result, which is what is known outside a procedure. */
export function useToolResults(): Pick<Known, "variables" | "calls"> {
  const { tools } = useDraft().draft;
  const { samples } = useSamples();
  return {
    variables: tools.flatMap(({ id, label }) => withFields({ name: `results.${id}`, label, value: samples[id] })),
    calls: tools.map((tool) => ({ tool })),
  };
}

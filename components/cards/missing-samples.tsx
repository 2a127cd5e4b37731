import type { SampledCall } from "@/components/editor/template/step-scope";
import { useMessages } from "@/components/i18n/use-messages";
import { toolName } from "@/components/tools/use-tool";
import { Disclosure } from "@/components/trace/disclosure";
import { writes } from "@/lib/definition/schema/tool";
import { SampleLoader } from "./sample-loader";
import { useSamples } from "./use-samples";

/** Offers to call the tools that only read and whose fields the editor has not seen yet. */
export function MissingSamples({ calls }: { calls: SampledCall[] }) {
  const t = useMessages("cards").options;
  const { samples } = useSamples();
  return calls
    .filter(({ tool }) => !writes(tool) && samples[tool.id] === undefined)
    .map((call) => (
      <Disclosure key={call.tool.id} summary={t.seeFields({ tool: toolName(call.tool) })} className="text-accent-ink">
        <div className="space-y-3 border-l-2 py-1 pl-3">
          <SampleLoader {...call} />
        </div>
      </Disclosure>
    ));
}

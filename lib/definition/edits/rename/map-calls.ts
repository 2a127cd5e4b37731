import { stepsOf } from "@/lib/definition/procedures/links";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step, StepOf } from "@/lib/definition/schema/procedure";

/** Changes each step that calls `toolId`, at any depth of any procedure. */
export function mapCalls(draft: Definition, toolId: string, change: (step: StepOf<"tool">) => Step): Definition {
  const copy = structuredClone(draft.procedures);
  for (const step of copy.flatMap(stepsOf)) {
    if (step.type === "tool" && step.tool === toolId) Object.assign(step, change(step));
  }
  return { ...draft, procedures: copy };
}

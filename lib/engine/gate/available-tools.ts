import { isSwitchedOff } from "@/lib/definition/gates";
import type { Definition } from "@/lib/definition/schema/definition";
import { builtInToolIds, type Tool } from "@/lib/definition/schema/tool";

const isBuiltIn = (tool: Tool) => builtInToolIds.some((id) => id === tool.id);

/** The tools that the model may attempt. */
export function availableTools(definition: Definition): Tool[] {
  return definition.tools.filter(
    (tool) => !tool.procedureOnly && !isBuiltIn(tool) && !isSwitchedOff(definition, tool.id),
  );
}

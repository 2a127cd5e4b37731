import { gatesOf } from "@/lib/definition/gates";
import { cardSupplied, modelParameters } from "@/lib/definition/model-arguments";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";
import { render, type Scope } from "@/lib/definition/template/render";
import { handOffSpec } from "../built-ins/hand-off";
import { availableTools } from "../gate/available-tools";
import { optionTools } from "../gate/option-sources";
import type { ToolSpec } from "../ports";

function describeTool(definition: Definition, tool: Tool, scope: Scope): string {
  const supplied = cardSupplied(definition, tool);
  const sources = optionTools(definition, tool);
  const sentences = [
    render(tool.description, scope),
    gatesOf(definition, tool.id).length > 0 && "Shows the customer a card before it runs.",
    supplied.length > 0 && `The card asks for ${supplied.join(", ")}: pass those only if already known.`,
    sources.length > 0 && `Call ${sources.join(" and ")} first: the card's options come from there.`,
  ];
  return sentences.filter(Boolean).join("\n");
}

export function toolSpecs(definition: Definition, scope: Scope): ToolSpec[] {
  const own = availableTools(definition).map((tool) => ({
    name: tool.id,
    description: describeTool(definition, tool, scope),
    parameters: modelParameters(definition, tool),
  }));
  return [...own, handOffSpec];
}

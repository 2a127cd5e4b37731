import { gatesOf } from "@/lib/definition/gates";
import { cardSupplied, modelParameters } from "@/lib/definition/model-arguments";
import { catalogOf } from "@/lib/definition/procedures/catalog";
import { conditionsOf, readBy } from "@/lib/definition/requirements";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";
import { render, type Scope } from "@/lib/definition/template/render";
import { handOffSpec } from "@/lib/engine/built-ins/hand-off";
import { searchKnowledgeSpec } from "@/lib/engine/built-ins/search-knowledge";
import { endProcedureSpec, startProcedureSpec } from "@/lib/engine/built-ins/start-procedure";
import { transferSpec } from "@/lib/engine/built-ins/transfer";
import { availableTools } from "@/lib/engine/gate/available-tools";
import { optionTools } from "@/lib/engine/gate/option-sources";
import type { ToolSpec } from "@/lib/engine/ports";
import { enteredBodies, namedInPrompt } from "@/lib/engine/procedures/free";
import { running } from "@/lib/engine/procedures/task";
import { destinationsOf } from "@/lib/engine/transfers/destinations";
import type { Turn } from "@/lib/engine/turn";

function describeTool(definition: Definition, tool: Tool, scope: Scope): string {
  const supplied = cardSupplied(definition, tool);
  const sources = optionTools(definition, tool);
  const checked = readBy(conditionsOf(tool), "results");
  const sentences = [
    render(tool.description, scope),
    tool.kind === "record" && "It only stores a request for the team to answer, and confirms nothing.",
    gatesOf(definition, tool.id).length > 0 && "Shows the customer a card before it runs.",
    supplied.length > 0 && `The card asks for ${supplied.join(", ")}: pass those only if already known.`,
    tool.approval && "It may need the team's approval: calling it asks for that and tells the customer.",
    checked.length > 0 && `It is checked against the latest result of ${checked.join(" and ")}: get that first.`,
    sources.length > 0 && `Call ${sources.join(" and ")} first: the card's options come from there.`,
  ];
  return sentences.filter(Boolean).join("\n");
}

export function toolSpecs({ definition, state: { task }, visit }: Turn, scope: Scope): ToolSpec[] {
  const own = availableTools(definition, task).map((tool) => ({
    name: tool.id,
    description: describeTool(definition, tool, scope),
    parameters: modelParameters(definition, tool),
  }));
  const mayChoose = !running(task);
  const catalog = catalogOf(definition).map(({ id }) => id);
  const startable = new Set([...catalog, ...namedInPrompt(definition, task, "procedure")]);
  const agents = destinationsOf({ definition, scope, visit }).map(({ agent }) => agent);
  const builtIn = [
    mayChoose && catalog.length > 0 && startProcedureSpec([...startable]),
    mayChoose && enteredBodies(definition, task).length > 0 && endProcedureSpec,
    definition.documents.length > 0 && searchKnowledgeSpec,
    agents.length > 0 && transferSpec(agents),
    handOffSpec,
  ];
  return [...own, ...builtIn.filter((spec) => spec !== false)];
}

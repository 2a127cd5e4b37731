import { gatesOf } from "@/lib/definition/gates";
import type { Action } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";
import { bareExpression } from "@/lib/definition/template/render";

/** The list variables that a card's options come from. */
export function optionSources(action: Action): string[] {
  const holders = action.type === "form" ? action.fields : action.type === "select" ? [action] : [];
  return holders.flatMap(({ options }) => (options && "from" in options ? [bareExpression(options.from)] : []));
}

/** The ids of the tools whose results a tool's cards list. */
export function optionTools(definition: Definition, tool: Tool): string[] {
  const sources = gatesOf(definition, tool.id).flatMap((gate) => optionSources(gate.action));
  return [...new Set(sources.flatMap((source) => /^results\.([\w-]+)/.exec(source)?.[1] ?? []))];
}

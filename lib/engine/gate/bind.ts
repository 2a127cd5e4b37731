import type { Tool } from "@/lib/definition/schema/tool";
import { evaluate, expressionsIn, renderValue, type Values } from "@/lib/definition/template/render";
import { type ScopeSource, trustedScope } from "@/lib/engine/scope";

/** The arguments that `bind` fixes, and the expressions that have no trusted value. With any missing, nothing runs. */
export function bindArguments(tool: Tool, source: ScopeSource): { bound: Values; missing: string[] } {
  const scope = trustedScope(source);
  const templates = Object.entries(tool.bind ?? {});
  const missing = templates
    .flatMap(([, template]) => expressionsIn(template))
    .filter((expression) => (evaluate(expression, scope) ?? "") === "");
  return { bound: Object.fromEntries(templates.map(([name, value]) => [name, renderValue(value, scope)])), missing };
}

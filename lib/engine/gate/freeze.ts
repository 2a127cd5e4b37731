import { addressTemplates, type Tool } from "@/lib/definition/schema/tool";
import {
  evaluate,
  expressionsIn,
  pathsInTemplate,
  renderValue,
  type Scope,
  type Values,
} from "@/lib/definition/template/render";
import { type ScopeSource, trustedScope } from "@/lib/engine/scope";
import type { Frozen } from "@/lib/engine/state";

const resultsOf = (scope: Scope) => scope.values.results as Values;

/**
 * All that a call depends on besides its arguments. It is kept with the first card, because another reply can change
 * a variable while the card waits, and the call must stay the one that the card stood for.
 */
export function freeze(tool: Tool, bound: Values, scope: Scope): Frozen {
  const templates = [...addressTemplates(tool), ...Object.values({ ...tool.bind })];
  const frozen: Frozen = { bound, variables: {}, results: {} };
  for (const [name = "", toolId = ""] of templates.flatMap(pathsInTemplate)) {
    if (name === "results") frozen.results[toolId] = resultsOf(scope)[toolId] ?? null;
    else if (name !== "secrets") frozen.variables[name] = scope.values[name] ?? null;
  }
  return frozen;
}

export function withFrozen(scope: Scope, { variables, results }: Frozen): Scope {
  return { ...scope, values: { ...scope.values, ...variables, results: { ...resultsOf(scope), ...results } } };
}

/** Whether the card was raised for a signed-in customer other than the one answering, as through an emailed link. */
export const standsForAnother = ({ variables }: Frozen, user: Values | undefined) =>
  Boolean(variables.user) && (variables.user as Values).id !== user?.id;

/** The arguments that `bind` fixes, and the expressions that have no trusted value. With any missing, nothing runs. */
export function bindArguments(tool: Tool, source: ScopeSource): { bound: Values; missing: string[] } {
  const scope = trustedScope(source);
  const templates = Object.entries(tool.bind ?? {});
  const missing = templates
    .flatMap(([, template]) => expressionsIn(template))
    .filter((expression) => (evaluate(expression, scope) ?? "") === "");
  return { bound: Object.fromEntries(templates.map(([name, value]) => [name, renderValue(value, scope)])), missing };
}

import { isTeamOpen, localTime } from "@/lib/definition/opening-hours";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Scope, Values } from "@/lib/definition/template/render";
import type { EngineState } from "./state";

export type ScopeSource = {
  definition: Definition;
  now: Date;
  user?: Values;
  pageVariables?: Values;
  state?: EngineState;
};

function scopeWith({ definition, now, user, state }: ScopeSource, untrusted: Values): Scope {
  const { language, timeZone, variables, handoff } = definition;
  const defaults = Object.fromEntries(variables.map((variable) => [variable.name, variable.default]));
  const values = {
    ...defaults,
    ...untrusted,
    now: localTime(now, timeZone),
    team: { open: isTeamOpen(handoff.hours, now, timeZone) },
    user,
    results: state?.results ?? {},
  };
  return { language, timeZone, now, values };
}

/** Of what a host page sent, the variables that the agent declares. */
export function declaredOnly(definition: Definition, sent: Values): Values {
  const declared = new Set(definition.variables.map((variable) => variable.name));
  return Object.fromEntries(Object.entries(sent).filter(([name]) => declared.has(name)));
}

/** Every variable that a template may read. */
export function buildScope(source: ScopeSource): Scope {
  return scopeWith(source, declaredOnly(source.definition, source.pageVariables ?? {}));
}

/** Only what neither the customer, their page nor the model can choose. */
export function trustedScope(source: ScopeSource): Scope {
  return scopeWith(source, {});
}

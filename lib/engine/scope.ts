import { isTeamOpen, localTime } from "@/lib/definition/opening-hours";
import { stepsOf } from "@/lib/definition/procedures/links";
import { writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Scope, Values } from "@/lib/definition/template/render";
import { variablesOf } from "./procedures/task";
import type { EngineState } from "./state";

export type ScopeSource = {
  definition: Definition;
  now: Date;
  user?: Values;
  pageVariables?: Values;
  state?: EngineState;
};

function scopeWith({ definition, now, user, state }: ScopeSource, chosen: Values): Scope {
  const { language, country, timeZone, variables, handoff } = definition;
  const defaults = Object.fromEntries(variables.map((variable) => [variable.name, variable.default]));
  const values = {
    ...defaults,
    ...chosen,
    now: localTime(now, timeZone),
    team: { open: isTeamOpen(handoff.hours, now, timeZone) },
    user,
    results: state?.results ?? {},
  };
  const picks = Object.entries(variablesOf(state)).flatMap(([name, { item }]) => (item ? [[name, item]] : []));
  const items = picks.length > 0 ? Object.fromEntries(picks) : undefined;
  return { language, spoken: state?.language, country, timeZone, now, values, items };
}

const pageNames = new WeakMap<Definition, Set<string>>();

function namesForPage(definition: Definition): Set<string> {
  const written = new Set(definition.procedures.flatMap(stepsOf).flatMap(writtenBy));
  return new Set(definition.variables.map(({ name }) => name).filter((name) => !written.has(name)));
}

/** Of what a host page sent, the variables that the agent declares and no procedure writes. */
export function declaredOnly(definition: Definition, sent: Values): Values {
  const allowed = pageNames.get(definition) ?? namesForPage(definition);
  pageNames.set(definition, allowed);
  return Object.fromEntries(Object.entries(sent).filter(([name]) => allowed.has(name)));
}

function procedureValues({ state }: ScopeSource, trustedOnly: boolean): Values {
  const variables = Object.entries(variablesOf(state));
  return Object.fromEntries(
    variables.map(([name, { value, trusted }]) => [name, trusted || !trustedOnly ? value : undefined]),
  );
}

/** Every variable that a template may read. */
export function buildScope(source: ScopeSource): Scope {
  return scopeWith(source, {
    ...declaredOnly(source.definition, source.pageVariables ?? {}),
    ...procedureValues(source, false),
  });
}

/** Only what neither the customer, their page nor the model can choose. */
export function trustedScope(source: ScopeSource): Scope {
  return scopeWith(source, procedureValues(source, true));
}

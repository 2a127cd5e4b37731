import type { Definition } from "@/lib/definition/schema/definition";
import { abilities, procedureIdOf } from "./abilities";
import { readRequest } from "./questions";

type Setting = "locale" | "budget" | "satisfaction" | "teams" | "limitMessages";

/** `path` is where it is in the definition. A setting has no name of its own. */
export type AdvancedPart = { path: string } & (
  | { kind: "instruction" | "procedure" | "tool" | "variable" | "route"; name: string }
  | { kind: "setting"; name: Setting }
);

function settingsOf({ dailyTokenBudget, askSatisfaction, handoff, limits }: Definition): AdvancedPart[] {
  const { rules = [], ...builtIn } = limits;
  const settings: [Setting, path: string, isSet: unknown][] = [
    ["teams", "handoff", handoff.team || handoff.firstReplyMinutes || handoff.reasons.some(({ team }) => team)],
    [
      "limitMessages",
      "limits",
      Object.values(builtIn).some((limit) => limit?.action) ||
        [...Object.values(builtIn), ...rules].some(
          (limit) => limit?.message || (limit && "failClosed" in limit && limit.failClosed),
        ),
    ],
    ["satisfaction", "askSatisfaction", askSatisfaction === false],
    ["budget", "dailyTokenBudget", dailyTokenBudget],
    ["locale", "language", true],
  ];
  return settings.flatMap(([name, path, isSet]) => (isSet ? [{ kind: "setting", name, path }] : []));
}

/** What the agent has that simple mode cannot show, or shows only in part. */
export function advancedParts(definition: Definition): AdvancedPart[] {
  const { instructions, procedures, tools, variables, routes } = definition;
  const requests = abilities.flatMap((ability) => readRequest(definition, procedureIdOf(ability)) ?? []);
  const plainProcedures = requests.flatMap(({ procedure, hasOtherSteps }) => (hasOtherSteps ? [] : [procedure.id]));
  const plainTools = requests.flatMap(({ tool: { id, procedureOnly, bind, requires, approval, staff } }) =>
    procedureOnly && !bind && !requires?.length && !approval && !staff ? [id] : [],
  );
  return [
    ...instructions.map(({ name }, at): AdvancedPart => ({ kind: "instruction", name, path: `instructions.${at}` })),
    ...procedures.flatMap(({ id, name, deletedAt }, at): AdvancedPart[] =>
      deletedAt || plainProcedures.includes(id) ? [] : [{ kind: "procedure", name, path: `procedures.${at}` }],
    ),
    ...tools.flatMap(({ id, label }, at): AdvancedPart[] =>
      plainTools.includes(id) ? [] : [{ kind: "tool", name: label || id, path: `tools.${at}` }],
    ),
    ...variables.map(({ name }, at): AdvancedPart => ({ kind: "variable", name, path: `variables.${at}` })),
    ...routes.map(({ name }, at): AdvancedPart => ({ kind: "route", name, path: `routes.${at}` })),
    ...settingsOf(definition),
  ];
}

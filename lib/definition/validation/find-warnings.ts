import { gatesOf, isSwitchedOff } from "@/lib/definition/gates";
import { type Problem, problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { isRemote, type Tool, writes } from "@/lib/definition/schema/tool";
import { texts } from "@/lib/language/texts";
import { type Problems, required } from "./checks";
import { basicModeWarnings } from "./limits";
import { procedureWarnings } from "./procedures-warnings";
import { secretsIn } from "./request";
import { routeWarnings } from "./routes";

export const isUnguardedWrite = (definition: Definition, tool: Tool): boolean =>
  writes(tool) &&
  !tool.procedureOnly &&
  !(tool.approval && !tool.approval.when) &&
  !isSwitchedOff(definition, tool.id) &&
  gatesOf(definition, tool.id).length === 0;

function* toolWarnings(definition: Definition, tool: Tool, path: string): Problems {
  const name = tool.label || tool.id;
  yield* required(tool.description, `${path}.description`, texts.definition.tools.noDescription({ name }));
  if (isUnguardedWrite(definition, tool)) {
    yield problem(path, texts.definition.tools.unguarded({ name }));
  }
  if (isSwitchedOff(definition, tool.id)) {
    yield problem(path, texts.definition.tools.cardsOff({ name }));
  }
}

function lapsedWarnings({ tools }: Definition, lapsed: string[]): Problem[] {
  return lapsed.flatMap((name) => {
    const index = tools.findIndex((tool) => isRemote(tool) && secretsIn(tool).includes(name));
    if (index < 0) return [];
    return problem(`tools.${index}`, texts.definition.tools.connectionLapsed({ name }));
  });
}

function starterWarnings({ widget: { starters = [] }, procedures }: Definition): Problem[] {
  return starters.flatMap(({ procedure }, index) =>
    procedures.some(({ id, deletedAt }) => id === procedure && deletedAt)
      ? problem(`widget.starters.${index}.procedure`, texts.definition.starters.deleted)
      : [],
  );
}

/** `lapsed` names the workspace's connections that no longer work. */
type Circumstances = { isBasic?: boolean; lapsed?: string[]; isReached?: boolean };

/** What publishes, but is probably not what the admin meant. */
export function findWarnings(
  definition: Definition,
  { isBasic = false, lapsed = [], isReached = false }: Circumstances = {},
): Problem[] {
  const warnings = [
    ...lapsedWarnings(definition, lapsed),
    ...definition.tools.flatMap((tool, index) => [...toolWarnings(definition, tool, `tools.${index}`)]),
    ...procedureWarnings(definition),
    ...starterWarnings(definition),
    ...routeWarnings(definition),
    ...(isBasic ? basicModeWarnings(definition.limits) : []),
  ];
  // An agent that customers reach by a route, a channel or its link needs no site.
  if (isReached || definition.link || definition.widget.allowedOrigins.length > 0) return warnings;
  const noSites = problem("widget.allowedOrigins", texts.definition.settings.noSite);
  return [...warnings, noSites];
}

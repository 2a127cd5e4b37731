import { gatesOf, isSwitchedOff } from "@/lib/definition/gates";
import { type Problem, problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { type Tool, writes } from "@/lib/definition/schema/tool";
import { type Problems, required } from "./checks";
import { basicModeWarnings } from "./limits";
import { procedureWarnings } from "./procedures-warnings";
import { secretsIn } from "./request";

export const isUnguardedWrite = (definition: Definition, tool: Tool): boolean =>
  writes(tool) &&
  !tool.procedureOnly &&
  !isSwitchedOff(definition, tool.id) &&
  gatesOf(definition, tool.id).length === 0;

function* toolWarnings(definition: Definition, tool: Tool, path: string): Problems {
  const name = tool.label || tool.id;
  yield* required(
    tool.description,
    `${path}.description`,
    `"${name}" has no description, so the agent may not know when to use it.`,
    `«${name}» no tiene descripción, así que el agente puede no saber cuándo usarla.`,
  );
  if (isUnguardedWrite(definition, tool)) {
    yield problem(
      path,
      `"${name}" changes data and has no card, so the agent can use it without asking the customer.`,
      `«${name}» modifica datos y no tiene tarjeta, así que el agente puede usarla sin preguntarle al cliente.`,
    );
  }
  if (isSwitchedOff(definition, tool.id)) {
    yield problem(
      path,
      `"${name}" is unavailable, because all its cards are switched off.`,
      `«${name}» no está disponible porque todas sus tarjetas están desactivadas.`,
    );
  }
}

function lapsedWarnings({ tools }: Definition, lapsed: string[]): Problem[] {
  return lapsed.flatMap((name) => {
    const index = tools.findIndex((tool) => secretsIn(tool).includes(name));
    if (index < 0) return [];
    return problem(
      `tools.${index}`,
      `The connection ${name} has lapsed, so its tools do not work. Reconnect it under Tools.`,
      `La conexión ${name} caducó, así que sus herramientas no funcionan. Vuelve a conectarla en Herramientas.`,
    );
  });
}

/** `lapsed` names the workspace's connections that no longer work. */
type Circumstances = { isBasic?: boolean; lapsed?: string[] };

/** What publishes, but is probably not what the admin meant. */
export function findWarnings(definition: Definition, { isBasic = false, lapsed = [] }: Circumstances = {}): Problem[] {
  const warnings = [
    ...lapsedWarnings(definition, lapsed),
    ...definition.tools.flatMap((tool, index) => [...toolWarnings(definition, tool, `tools.${index}`)]),
    ...procedureWarnings(definition),
    ...(isBasic ? basicModeWarnings(definition.limits) : []),
  ];
  if (definition.widget.allowedOrigins.length > 0) return warnings;
  const noSites = problem(
    "widget.allowedOrigins",
    "No site is allowed yet, so the widget will not load on yours. Add its address under Widget.",
    "Aún no hay sitios permitidos, así que el widget no cargará en el tuyo. Agrega su dirección en Widget.",
  );
  return [...warnings, noSites];
}

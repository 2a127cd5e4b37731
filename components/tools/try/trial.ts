import type { Trial } from "@/lib/agents/try-tool";
import { merge } from "@/lib/definition/edits/merge";
import type { Fields } from "@/lib/definition/fields";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import type { Definition } from "@/lib/definition/schema/definition";
import { addressTemplates, type Property, type Tool } from "@/lib/definition/schema/tool";
import { expressionsIn, pathsIn } from "@/lib/definition/template/render";
import { parametersOf } from "../parameters/edits";
import { kindOf } from "../parameters/kinds";

/** One box of the form. `path` is where its value goes in the request, and where an error about it points. */
export type TrialInput = { path: string[]; property: Property; isRequired: boolean };

/**
 * Whether the value must be typed as JSON. Nested parameters cannot be built in the editor's fields, so their author is
 * likely to know JSON.
 */
export const takesJson = (property: Property): boolean =>
  !kindOf(property) &&
  !property.enum &&
  ![property.type ?? []].flat().some((type) => /string|number|integer|boolean/.test(type));

export function inputsOf(tool: Tool, { variables, procedures }: Definition): TrialInput[] {
  const parameters = parametersOf(tool);
  const read = (templates: string[]) =>
    templates.flatMap(expressionsIn).flatMap((expression) => pathsIn(expression) ?? []);
  const inRequest = read(addressTemplates(tool));
  const isOwn = (name: string) => parameters.some((parameter) => parameter.name === name);
  const fromSteps = writtenVariables(procedures).filter(
    (name) => !isOwn(name) || read(Object.values(tool.bind ?? {})).some(([root]) => root === name),
  );
  const fromRuntime = [...read(Object.values(tool.bind ?? {})), ...inRequest].filter(
    ([root = "", key]) => fromSteps.includes(root) || (key && (root === "user" || root === "results")),
  );
  const fromPage = variables.filter(
    ({ name }) => inRequest.some(([root]) => root === name) && !isOwn(name) && !fromSteps.includes(name),
  );
  const variable = (path: string[], isRequired: boolean) => ({
    path: ["variables", ...path],
    property: { type: "string" },
    isRequired,
  });
  return [
    ...parameters
      .filter(({ bound }) => bound === undefined)
      .map(({ name, property, isRequired }) => ({ path: ["args", name], property, isRequired })),
    ...new Map(fromRuntime.map((path) => [path.join("."), variable(path, true)])).values(),
    ...fromPage.map(({ name, default: preset }) => variable([name], !preset)),
  ];
}

/** The server turns text into numbers and booleans, and says which box does not fit. */
function readValue(text: string, property: Property): unknown {
  if (kindOf(property) === "list") return text.split("\n").filter(Boolean);
  if (!takesJson(property)) return property.enum?.find((choice) => String(choice) === text) ?? text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export function trialOf(inputs: TrialInput[], texts: Record<string, string>): Partial<Trial> {
  const given = inputs.flatMap(({ path, property }) => {
    const text = texts[path.join(".")];
    return text ? [{ path, value: readValue(text, property) }] : [];
  });
  const under = (root: string) =>
    given.filter(({ path }) => path[0] === root).map(({ path, value }) => ({ path: path.slice(1), value }));
  const nested = under("variables").map(
    ({ path, value }) => path.reduceRight((inner, key) => ({ [key]: inner }), value) as Fields,
  );
  return {
    args: Object.fromEntries(under("args").map(({ path, value }) => [path[0], value])),
    variables: nested.reduce(merge, {}),
  };
}

import { writtenVariables } from "@/lib/definition/procedures/variables";
import type { Definition } from "@/lib/definition/schema/definition";
import { type Property, type Tool, urlOf } from "@/lib/definition/schema/tool";
import { pathsInTemplate, reservedNames } from "@/lib/definition/template/render";
import { withoutKey } from "../identifier";

/** One row of the editor. It is stored in three places: `properties`, `required` and `bind`. */
export type Parameter = { name: string; property: Property; isRequired: boolean; bound?: string };

export function parametersOf({ parameters: { properties = {}, required = [] }, bind = {} }: Tool): Parameter[] {
  const [known, bound] = [new Map(Object.entries(properties)), new Map(Object.entries(bind))];
  return [...new Set([...known.keys(), ...bound.keys()])].map((name) => ({
    name,
    property: known.get(name) ?? {},
    isRequired: required.includes(name),
    bound: bound.get(name),
  }));
}

/** The first `{{name}}` in the address that nothing gives a value to: a parameter that is still to be added. */
export function missingParameter(tool: Tool, { variables, procedures }: Definition): string | undefined {
  const named = [...parametersOf(tool), ...variables].map(({ name }) => name);
  const known = [...named, ...writtenVariables(procedures), ...reservedNames];
  return pathsInTemplate(urlOf(tool)).find(([name = "", field]) => !field && !known.includes(name))?.[0];
}

/** Adds it, or changes it in place. */
export function withParameter(tool: Tool, { name, property, isRequired, bound }: Parameter): Tool {
  const { properties, required = [] } = tool.parameters;
  const parameters = {
    additionalProperties: false,
    ...tool.parameters,
    properties: { ...properties, [name]: property },
    required: isRequired ? [...new Set([...required, name])] : required.filter((other) => other !== name),
  };
  return {
    ...tool,
    parameters,
    bind: bound === undefined ? withoutKey(tool.bind, name) : { ...tool.bind, [name]: bound },
  };
}

export function withoutParameter(tool: Tool, name: string): Tool {
  const { properties, required } = tool.parameters;
  const parameters = {
    ...tool.parameters,
    properties: withoutKey(properties, name) ?? {},
    required: required?.filter((other) => other !== name),
  };
  return { ...tool, parameters, bind: withoutKey(tool.bind, name) };
}

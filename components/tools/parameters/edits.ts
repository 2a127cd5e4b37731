import { writtenVariables } from "@/lib/definition/procedures/variables";
import type { Action } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Property, Tool } from "@/lib/definition/schema/tool";
import { pathsInTemplate, reservedNames } from "@/lib/definition/template/render";
import { renameKey, withoutKey } from "../identifier";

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
  return pathsInTemplate(tool.url).find(([name = "", field]) => !field && !known.includes(name))?.[0];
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

/** Only a placeholder that starts with the bare name: `{{user}}` may be an argument, but `{{user.id}}` never is. */
const renameIn = (template: string, from: string, to: string) =>
  template.replace(/(\{\{\s*)([^\s{}|]+)/g, (whole, start, name) => (name === from ? start + to : whole));

export function renameParameter(tool: Tool, from: string, to: string): Tool {
  const { properties = {}, required } = tool.parameters;
  const headers = Object.entries(tool.headers ?? {}).map(([name, value]) => [name, renameIn(value, from, to)]);
  return {
    ...tool,
    parameters: {
      ...tool.parameters,
      properties: renameKey(properties, from, to),
      required: required?.map((name) => (name === from ? to : name)),
    },
    url: renameIn(tool.url, from, to),
    headers: tool.headers && Object.fromEntries(headers),
    bind: tool.bind && renameKey(tool.bind, from, to),
    ...(tool.kind === "http" && tool.send && { send: renameKey(tool.send, from, to) }),
  };
}

/** A card fills a parameter by having its name, so it must follow a rename. */
export function renameInCard(action: Action, from: string, to: string): Action {
  const renamed = <Named extends { name: string }>(named: Named) =>
    named.name === from ? { ...named, name: to } : named;
  const card = { ...action, message: renameIn(action.message, from, to) };
  if (card.type === "form") return { ...card, fields: card.fields.map(renamed) };
  return card.type === "select" ? renamed(card) : card;
}

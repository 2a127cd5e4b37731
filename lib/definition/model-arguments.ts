import { checkArguments } from "./arguments";
import { isFields } from "./fields";
import { gatesOf } from "./gates";
import { suppliedBy } from "./schema/action";
import type { Definition } from "./schema/definition";
import type { Parameters, Tool } from "./schema/tool";
import type { Values } from "./template/render";

export const cardSupplied = (definition: Definition, tool: Tool): string[] =>
  gatesOf(definition, tool.id).flatMap((gate) => suppliedBy(gate.action));

const isBound = (tool: Tool, name: string) => Object.hasOwn(tool.bind ?? {}, name);

/** The parameters as the model is offered them: bound ones are hidden, and those that a card supplies are optional. */
export function modelParameters(definition: Definition, tool: Tool): Parameters {
  const { properties = {}, required = [] } = tool.parameters;
  const supplied = cardSupplied(definition, tool);
  return {
    ...tool.parameters,
    properties: Object.fromEntries(Object.entries(properties).filter(([name]) => !isBound(tool, name))),
    required: required.filter((name) => !isBound(tool, name) && !supplied.includes(name)),
  };
}

/** Whether the tool names this argument, in its parameters, its cards or its `bind`. */
export function declares(definition: Definition, tool: Tool, name: string): boolean {
  return (
    Object.hasOwn(tool.parameters.properties ?? {}, name) ||
    isBound(tool, name) ||
    cardSupplied(definition, tool).includes(name)
  );
}

export const takesAnyArgument = ({ parameters }: Tool): boolean =>
  Boolean(parameters.additionalProperties ?? Object.keys(parameters.properties ?? {}).length === 0);

/** What is kept of the arguments that a model wrote, and what is wrong with them. */
export function readArguments(definition: Definition, tool: Tool, input: unknown): { args: Values; faults: string[] } {
  if (!isFields(input)) {
    return { args: {}, faults: ["the arguments must be a JSON object"] };
  }
  const { properties = {} } = tool.parameters;
  const kept = Object.entries(input).filter(([name, value]) => {
    // Models write null for "not given".
    if (value === null && ![properties[name]?.type].flat().includes("null")) return false;
    return !isBound(tool, name) && (takesAnyArgument(tool) || declares(definition, tool, name));
  });

  const { args, faults } = checkArguments(tool.parameters, Object.fromEntries(kept));
  const supplied = cardSupplied(definition, tool);
  // A bad prefill is only dropped: the card asks for the value anyway.
  for (const { name } of faults) if (supplied.includes(name) && name in properties) delete args[name];
  const own = faults.filter(({ name }) => !supplied.includes(name) && !isBound(tool, name));
  return { args, faults: own.map((fault) => fault.message) };
}

/** The arguments that a tool's templates may read as `args`. */
export const declaredArguments = (definition: Definition, tool: Tool, args: Record<string, unknown>) =>
  Object.fromEntries(Object.entries(args).filter(([name]) => declares(definition, tool, name)));

import { renameKey } from "@/lib/definition/fields";
import { isParameterName } from "@/lib/definition/identifier";
import { writtenVariables } from "@/lib/definition/procedures/variables";
import { type Action, suppliedBy } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Tool } from "@/lib/definition/schema/tool";
import { reservedNames } from "@/lib/definition/template/render";
import { argumentsOf, callNames, namesOf } from "@/lib/definition/validation/names";
import type { Localized } from "@/lib/language/languages";
import { texts } from "@/lib/language/texts";
import type { PathStart } from "./expressions";
import { mapCalls } from "./map-calls";
import { mapNames, type Place } from "./map-names";

const gatesFor = ({ instructions }: Definition, toolId: string) =>
  instructions.filter(({ tools, action }) => action && tools.includes(toolId));

/** Whether a place belongs to a call of the tool: it is the tool's own, or one of its cards'. */
function callOf(draft: Definition, toolId: string) {
  const gates = gatesFor(draft, toolId).map(({ id }) => id);
  return ({ tool, instruction = "" }: Place) => tool === toolId || gates.includes(instruction);
}

/** `{{user}}` may be an argument, but `{{user.id}}` never is. */
const mayBeArgument = ([root, key]: PathStart) => key === undefined || !reservedNames.includes(root);

export function whyNotParameter(draft: Definition, tool: Tool, from: string, to: string): Localized | undefined {
  const { renames } = texts.definition;
  if (!isParameterName(to)) return renames.badParameter;
  const gates = gatesFor(draft, tool.id);
  if (callNames(draft, [tool.id]).includes(to)) return renames.parameterTaken({ name: to });

  const isInCall = callOf(draft, tool.id);
  const reads: (Place & { name: string })[] = [];
  mapNames(draft, {
    read(start, place) {
      if (isInCall(place) && place.args.includes(from) && mayBeArgument(start))
        reads.push({ ...place, name: start[0] });
      return start;
    },
  });
  // The parameter would hide a variable, or another tool's argument, that the call reads by that name.
  const known = namesOf(draft);
  const isVariable = [...known.variables, ...writtenVariables(draft.procedures)].includes(to);
  if (reads.some(({ name, args }) => (name === to && isVariable) || (name === from && args.includes(to))))
    return renames.hidden({ name: to });

  const shared = gates.find(
    ({ id, tools, action }) =>
      draft.tools.some((other) => other !== tool && tools.includes(other.id) && argumentsOf(other).includes(from)) &&
      ((action && suppliedBy(action).includes(from)) ||
        reads.some((read) => read.instruction === id && read.name === from)),
  );
  return shared && renames.sharedCard({ instruction: shared.name, name: from });
}

function inTool(tool: Tool, from: string, to: string): Tool {
  const { properties, required } = tool.parameters;
  return {
    ...tool,
    parameters: {
      ...tool.parameters,
      ...(properties && { properties: renameKey(properties, from, to) }),
      ...(required && { required: required.map((name) => (name === from ? to : name)) }),
    },
    ...(tool.bind && { bind: renameKey(tool.bind, from, to) }),
    ...(tool.kind === "http" && tool.send && { send: renameKey(tool.send, from, to) }),
  };
}

/** A card fills a parameter by having its name. */
function inCard(card: Action, from: string, to: string): Action {
  const renamed = <Named extends { name: string }>(named: Named) =>
    named.name === from ? { ...named, name: to } : named;
  if (card.type === "form") return { ...card, fields: card.fields.map(renamed) };
  return card.type === "select" ? renamed(card) : card;
}

export function renameParameter(draft: Definition, toolId: string, from: string, to: string): Definition {
  const isInCall = callOf(draft, toolId);
  const inPaths = mapNames(draft, {
    read(start, place) {
      const [root, key] = start;
      if (!isInCall(place)) return start;
      if (root === "args" && place.provided.includes(root)) return [root, key === from ? to : key];
      return root === from && place.args.includes(from) && mayBeArgument(start) ? [to, key] : start;
    },
  });
  const { tools, instructions, procedures } = mapCalls(inPaths, toolId, (step) =>
    step.input ? { ...step, input: renameKey(step.input, from, to) } : step,
  );
  return {
    ...inPaths,
    procedures,
    tools: tools.map((tool) => (tool.id === toolId ? inTool(tool, from, to) : tool)),
    instructions: instructions.map((item) =>
      item.action && item.tools.includes(toolId) ? { ...item, action: inCard(item.action, from, to) } : item,
    ),
  };
}

import { addItem, findItem, removeItem } from "@/lib/definition/edits/items";
import { unusedName } from "@/lib/definition/identifier";
import { type PlanName, plans } from "@/lib/definition/plans";
import { type Definition, MAX_STARTERS } from "@/lib/definition/schema/definition";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { textsIn } from "@/lib/language/texts";
import { whenUnsure } from "@/lib/onboarding/templates/template";
import { addQuestion, askOneByOne, withProcedure } from "./questions";
import { type Recipe, recipesIn } from "./recipes";

/**
 * What an agent can be switched to take for the team. Each is a structured procedure that ends in a record tool, known
 * by the procedure's id. Answering and handing off have no switch, since the runtime always does both: see `withBasics`.
 */
export const abilities = ["leads", "bookings", "orders"] as const;
export type Ability = (typeof abilities)[number];

export const procedureIdOf = (ability: Ability): string => `take_${ability}`;

export const procedureOf = (definition: Definition, ability: Ability): Procedure | undefined =>
  findItem(definition, "procedures", procedureIdOf(ability));

export function hasAbility(definition: Definition, ability: Ability): boolean {
  const procedure = procedureOf(definition, ability);
  return procedure !== undefined && !procedure.deletedAt;
}

export const readAbilities = (definition: Definition): Ability[] =>
  abilities.filter((ability) => hasAbility(definition, ability));

/** Adds an ability that the agent has never had, with its button if there is room. */
export function addAbility(definition: Definition, ability: Ability, plan: PlanName, recipe: Recipe): Definition {
  const { name, trigger, examples, message, fields } = recipe;
  const id = procedureIdOf(ability);
  const taken = definition.tools.map((tool) => tool.id);
  const tool = unusedName(recipe.tool, taken);
  const withTool = addItem(definition, "tools", {
    id: tool,
    kind: "record",
    label: recipe.record,
    description: textsIn(definition.language).abilities.recordDescription,
    parameters: { type: "object", properties: {}, required: [] },
    // Nothing else may call it, so it is out of reach while its procedure is off.
    procedureOnly: true,
  });
  const empty = addItem(withTool, "procedures", {
    id,
    name,
    trigger,
    examples,
    mode: "on_demand",
    type: "structured",
    steps: [
      { type: "card", action: { type: "form", message, onReject: "continue", fields: [] } },
      { type: "tool", tool, input: {} },
      { type: "say", text: recipe.done },
    ],
  });
  const hasForms = plans[plan].cards.includes("form");
  // A question on its own cannot be skipped, so the optional ones are left out.
  const asked = fields.filter(({ required }) => hasForms || required);
  const built = asked.reduce((draft, field) => addQuestion(draft, id, field), empty);
  return setButton(hasForms ? built : askOneByOne(built, id), id, true);
}

/** Switching off only marks the procedure as deleted, so switching on brings back every edit. */
export function setAbility(definition: Definition, ability: Ability, on: boolean, plan: PlanName): Definition {
  const procedure = procedureOf(definition, ability);
  if (on === hasAbility(definition, ability)) return definition;
  if (!procedure) return addAbility(definition, ability, plan, recipesIn(definition.language)[ability]);
  if (!on) return removeItem(definition, "procedures", procedure.id);
  const { deletedAt: _deletedAt, ...restored } = procedure;
  return withProcedure(definition, restored);
}

/** Whether a procedure has a button under the greeting. A full row takes no more. */
export function setButton(definition: Definition, procedure: string, shown: boolean): Definition {
  const { starters = [] } = definition.widget;
  const others = starters.filter((starter) => starter.procedure !== procedure);
  if (shown && (others.length < starters.length || starters.length >= MAX_STARTERS)) return definition;
  return { ...definition, widget: { ...definition.widget, starters: shown ? [...starters, { procedure }] : others } };
}

/** Gives a new agent what answering and handing off need: a role, what to do when unsure and the usual handoff reasons. */
export function withBasics(definition: Definition): Definition {
  const { abilities: words, templates } = textsIn(definition.language);
  const { prompt, instructions, handoff } = definition;
  const reasons = [templates.support.complaint, words.changeReason];
  const unsure = { ...whenUnsure(templates), enabled: true, examples: [], tools: [] };
  return {
    ...definition,
    prompt: prompt || words.prompt,
    instructions: instructions.length > 0 ? instructions : [unsure],
    handoff: { ...handoff, reasons: handoff.reasons.length > 0 ? handoff.reasons : reasons },
  };
}

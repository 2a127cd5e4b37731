import type { Work } from "@/lib/checks/prices/pace";
import { PriceList } from "@/lib/checks/prices/price-list";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import type { Action, Options } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { readData } from "./data";
import { readText } from "./text";

type Text = string | undefined;

const optionTexts = (options: Options | undefined): Text[] =>
  [options ?? []].flat().flatMap(({ label, description }) => [label, description]);

function cardTexts(action: Action | undefined): Text[] {
  if (action?.type === "select") return [action.message, ...optionTexts(action.options)];
  if (action?.type === "confirm")
    return [action.message, ...(action.details ?? []).map(({ label, value }) => `${label}: ${value}`)];
  if (action?.type !== "form") return [action?.message];
  const { message, pages = [], fields } = action;
  return [
    message,
    ...pages.map(({ title }) => title),
    ...fields.flatMap(({ label, options }) => [label, ...optionTexts(options)]),
  ];
}

function stepTexts(step: Step): Text[] {
  if (step.type === "say") return [step.text];
  if (step.type === "tell") return [step.instruction];
  if (step.type === "ask") return [step.question, ...optionTexts(step.options)];
  if (step.type === "card") return cardTexts(step.action);
  return step.type === "handoff" ? [step.message] : [];
}

/** What the business says. Triggers, examples and conditions are customers' words, and a rule names what not to say. */
export function textsOf({ prompt, instructions, procedures, tools, widget, handoff }: Definition): Text[] {
  return [
    prompt,
    widget.greeting,
    ...(widget.starters ?? []).map(({ label }) => label),
    handoff.message,
    ...handoff.reasons.map(({ message }) => message),
    ...tools.flatMap(({ description, doneMessage }) => [description, doneMessage]),
    ...instructions.flatMap(({ enabled, content, action }) => (enabled ? [content, ...cardTexts(action)] : [])),
    ...procedures.flatMap((procedure) => {
      if (procedure.deletedAt) return [];
      if (procedure.type === "free") return [procedure.body];
      return [...walkSteps(procedure.steps)].flatMap(({ step }) => stepTexts(step));
    }),
  ];
}

/** The numbers in these are ids and filters' arguments. */
const REFERENCES = /\{\{[^{}]{0,500}\}\}|\[(?:tool|kb|procedure) id="[^"]{0,64}"\]/g;

const cache = new WeakMap<Definition, PriceList>();

export function* configuredPrices(definition: Definition): Work<PriceList> {
  const known = cache.get(definition);
  if (known) return known;
  const list = new PriceList();
  for (const text of textsOf(definition)) if (text) yield* readText(list, text.replace(REFERENCES, "…"));
  for (const { name, default: value } of definition.variables) yield* readData(list, { [name]: value });
  cache.set(definition, list);
  return list;
}

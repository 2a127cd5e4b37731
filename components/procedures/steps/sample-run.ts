import { type Held, withFields } from "@/components/cards/sample-lists";
import type { Known, KnownVariable, SampledCall } from "@/components/editor/template/step-scope";
import { isFields } from "@/lib/definition/fields";
import type { Options } from "@/lib/definition/schema/action";
import type { Step } from "@/lib/definition/schema/procedure";
import type { Tool } from "@/lib/definition/schema/tool";
import { entriesOf } from "@/lib/definition/template/entries";
import {
  asText,
  bareExpression,
  evaluateItems,
  renderValue,
  type Scope,
  type Values,
} from "@/lib/definition/template/render";
import { resolveChoices } from "@/lib/engine/gate/resolve-options";

const SAMPLE_PICKS = 2;

function picked(name: string, options: Options | undefined, scope: Scope, multiple = false): Held {
  if (!options || Array.isArray(options)) return { name, choices: options };
  // A filter that no entry of the sample passes must not hide the entries' fields.
  const narrowed = resolveChoices(options, scope);
  const choices = narrowed.length > 0 ? narrowed : resolveChoices({ ...options, where: undefined }, scope);
  const [first] = choices;
  const shownAs = options.label;
  if (!multiple || !first) return { name, shownAs, value: first?.option.value, item: first?.item };
  const some = choices.slice(0, SAMPLE_PICKS);
  return { name, shownAs, value: some.map(({ option }) => option.value), item: some.map(({ item }) => item) };
}

function writtenAt(step: Step, scope: Scope, held: Map<string, Held>, yesNo: KnownVariable["choices"]): Held[] {
  switch (step.type) {
    case "tool": {
      const { results } = scope.values;
      const value = isFields(results) ? results[step.tool] : undefined;
      return step.tool ? [{ name: step.saveAs || `results.${step.tool}`, value, isResult: true }] : [];
    }
    case "ask":
      return [
        step.expect === "boolean"
          ? { name: step.variable, choices: yesNo }
          : picked(step.variable, step.options, scope),
      ];
    case "card": {
      const { action } = step;
      if (action.type === "select") return [picked(action.name, action.options, scope, action.multiple)];
      return action.type === "form" ? action.fields.map(({ name, options }) => picked(name, options, scope)) : [];
    }
    case "each": {
      const [first] = entriesOf(step.list, scope) ?? [];
      return [{ name: step.as, value: first?.value, item: first?.item }];
    }
    case "set":
    case "append": {
      const [value, item] = [renderValue(step.value, scope), renderValue(step.value, scope, evaluateItems)];
      const name = step.variable;
      const { shownAs } = held.get(bareExpression(asText(step.value))) ?? {};
      if (step.type === "set") return [{ name, shownAs, value: value === "" ? undefined : value, item }];
      return [{ name, shownAs, value: [value ?? ""], item: [item ?? ""] }];
    }
    default:
      return [];
  }
}

/**
 * Plays steps on the tools' samples, which `start` holds as `results`, with a customer who picks the first options.
 * That is how the editor knows the fields of a result, of a picked option and of a loop's entry.
 */
export function sampleRun(steps: Step[], tools: Tool[], start: Scope, yesNo: KnownVariable["choices"]): Known {
  const sample = { ...start, values: { ...start.values }, items: {} as Values };
  const held = new Map<string, Held>();
  const calls = new Map<string, SampledCall>();
  for (const step of steps) {
    if (step.type === "tool") {
      const tool = tools.find(({ id }) => id === step.tool);
      if (tool) calls.set(tool.id, { tool, args: renderValue(step.input, sample) as Values | undefined });
    }
    for (const variable of writtenAt(step, sample, held, yesNo).filter(({ name }) => name)) {
      held.set(variable.name, variable);
      sample.values[variable.name] = variable.value;
      sample.items[variable.name] = variable.item === variable.value ? undefined : variable.item;
    }
  }
  return { variables: [...held.values()].flatMap(withFields), sample, calls: [...calls.values()] };
}

import { leaves } from "@/components/cards/sample-lists";
import { isUnder } from "@/components/editor/draft/locate";
import type { KnownVariable } from "@/components/editor/template/step-scope";
import { calledBy, linkProcedures, stepsOf } from "@/lib/definition/procedures/links";
import { walkSteps, writtenBy } from "@/lib/definition/procedures/walk-steps";
import type { Options } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure, Step } from "@/lib/definition/schema/procedure";
import type { Values } from "@/lib/definition/template/render";

const MAX_FIELDS = 100;

/** Whether a step can have run by the time another is reached: not from another case of the same decision. */
function canPrecede(earlier: string, path: string): boolean {
  const lists = [...earlier.matchAll(/\.(?:cases\.\d+\.steps|otherwise)(?=\.)/g)];
  return lists.every(({ 0: list, index }) => {
    const branch = earlier.slice(0, index);
    return !isUnder(path, branch) || isUnder(path, branch + list);
  });
}

/** The steps that can run before the one at `path`: its procedure's, those that they call, and its callers'. */
export function stepsBefore({ procedures }: Definition, procedure: Procedure, path: string): Step[] {
  const live = procedures.filter(({ deletedAt }) => !deletedAt);
  const placesIn = (item: Procedure) => (item.type === "structured" ? [...walkSteps(item.steps)] : []);
  const visited = new Set<Procedure>();

  function before(item: Procedure, at: string): Step[] {
    visited.add(item);
    const inCallers = live.flatMap((caller) => {
      const call = placesIn(caller).findLast(({ step }) => step.type === "call" && step.procedure === item.id);
      return call && !visited.has(caller) ? before(caller, call.path) : [];
    });
    const places = placesIn(item);
    const earlier = places.slice(
      0,
      places.findIndex((place) => place.path === at),
    );
    return [...inCallers, ...earlier.filter((place) => canPrecede(place.path, at)).map(({ step }) => step)];
  }

  const steps = before(procedure, path);
  const called = linkProcedures(live, calledBy).below(
    steps.flatMap((step) => (step.type === "call" ? [step.procedure] : [])),
  );
  return [...live.filter(({ id }) => id !== procedure.id && called.includes(id)).flatMap(stepsOf), ...steps];
}

/** A tool's result, and each of its fields that a sample shows. */
export function withFields(variable: KnownVariable): KnownVariable[] {
  const fields = leaves(variable.sample, variable.name).filter(({ path }) => path !== variable.name);
  return [variable, ...fields.slice(0, MAX_FIELDS).map(({ path, value }) => ({ name: path, sample: value }))];
}

/** What these steps give a value to. `results` are tools' samples, by id. */
export function variablesOf(steps: Step[], results: Values, yesNo: KnownVariable["choices"]): KnownVariable[] {
  const fixed = (options?: Options) => (Array.isArray(options) ? options : undefined);
  const variables = steps.flatMap((step): KnownVariable[] => {
    if (step.type === "tool") {
      const [name, sample] = [step.saveAs || `results.${step.tool}`, results[step.tool]];
      return step.tool ? withFields({ name, sample, isResult: true }) : [];
    }
    if (step.type === "ask")
      return [{ name: step.variable, choices: step.expect === "boolean" ? yesNo : fixed(step.options) }];
    const action = step.type === "card" ? step.action : undefined;
    if (action?.type === "select") return [{ name: action.name, choices: fixed(action.options) }];
    if (action?.type === "form") return action.fields.map(({ name, options }) => ({ name, choices: fixed(options) }));
    return writtenBy(step).map((name) => ({ name }));
  });
  return [...new Map(variables.filter(({ name }) => name).map((variable) => [variable.name, variable])).values()];
}

export const yesNoChoices = (yes: string, no: string) => [
  { value: "true", label: yes },
  { value: "false", label: no },
];

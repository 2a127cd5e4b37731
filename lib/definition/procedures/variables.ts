import { isFields } from "@/lib/definition/fields";
import type { Options } from "@/lib/definition/schema/action";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Comparison, Procedure, Step } from "@/lib/definition/schema/procedure";
import { bareExpression, expressionsIn, pathsIn, pathsInTemplate } from "@/lib/definition/template/render";
import { stepsOf } from "./links";
import { writtenBy } from "./walk-steps";

const liveSteps = (procedures: Procedure[]) => procedures.filter(({ deletedAt }) => !deletedAt).flatMap(stepsOf);

export const writtenVariables = (procedures: Procedure[]): string[] => [
  ...new Set(liveSteps(procedures).flatMap(writtenBy)),
];

/** The variables that outlast their run, and so can be read anywhere. */
export const keptVariables = (procedures: Procedure[]): string[] => [
  ...new Set(liveSteps(procedures).flatMap((step) => (step.type === "set" && step.keep ? [step.variable] : []))),
];

/** Every string of a JSON value, each of which is a template. */
export function templatesIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Array.isArray(value) || isFields(value) ? Object.values(value).flatMap(templatesIn) : [];
}

export const rootsOf = (expression: string): string[] => (pathsIn(expression) ?? []).map(([root = ""]) => root);

/** The variables that a step's value for `name` comes from; undefined when it is the customer's own answer. */
function sourcesOf(step: Step, name: string): string[] | undefined {
  const listed = (options?: Options) =>
    options && "from" in options ? rootsOf(bareExpression(options.from)) : undefined;
  if (step.type === "each") return rootsOf(bareExpression(step.list));
  if (step.type === "set" || step.type === "append")
    return templatesIn(step.value).flatMap(expressionsIn).flatMap(rootsOf);
  if (step.type === "ask") return listed(step.options);
  if (step.type !== "card") return [];
  const { action } = step;
  if (action.type === "form") return listed(action.fields.find((field) => field.name === name)?.options);
  return action.type === "select" ? listed(action.options) : undefined;
}

/** The variables that procedures write and that never hold a trusted value, so that no `bind` can use them. */
export function answerVariables({ procedures, variables }: Definition): string[] {
  const writes = liveSteps(procedures).flatMap((step) =>
    writtenBy(step).map((name) => ({ name, sources: sourcesOf(step, name) })),
  );
  const doubtful = new Set([...writes, ...variables].map(({ name }) => name));
  for (const variable of variables) if (variable.default) doubtful.delete(variable.name);
  // A copy keeps the trust of its source, so trust spreads until nothing changes.
  for (let before = -1; before !== doubtful.size; ) {
    before = doubtful.size;
    for (const { name, sources } of writes) if (sources?.every((root) => !doubtful.has(root))) doubtful.delete(name);
  }
  return writtenVariables(procedures).filter((name) => doubtful.has(name));
}

/** The variables that a comparison reads, each as its path. */
export const pathsInComparison = ({ variable, value }: Comparison): string[][] => [
  ...(pathsIn(bareExpression(variable)) ?? []),
  ...templatesIn(value).flatMap(pathsInTemplate),
];

import { suppliedBy } from "@/lib/definition/schema/action";
import type { Comparison, Condition, Step, StepOf } from "@/lib/definition/schema/procedure";

/** The lists nested in a step, each with its path from the step. */
export function listsIn(step: Step): [path: string, steps: Step[]][] {
  if (step.type === "tool") return [["onError", step.onError ?? []]];
  if (step.type === "each") return [["steps", step.steps]];
  if (step.type !== "branch") return [];
  const cases = step.cases.map((item, index): [string, Step[]] => [`cases.${index}.steps`, item.steps]);
  return [...cases, ["otherwise", step.otherwise ?? []]];
}

/** Every step in written order, with its dotted path: `steps.2.cases.0.steps.1`. */
export function* walkSteps(steps: Step[], path = "steps"): Generator<{ step: Step; path: string }> {
  for (const [index, step] of steps.entries()) {
    yield { step, path: `${path}.${index}` };
    for (const [key, nested] of listsIn(step)) yield* walkSteps(nested, `${path}.${index}.${key}`);
  }
}

/** The variables that a step gives a value to. */
export function writtenBy(step: Step): string[] {
  if (step.type === "ask" || step.type === "set" || step.type === "append") return [step.variable];
  if (step.type === "each") return [step.as];
  if (step.type === "card") return suppliedBy(step.action);
  return step.type === "tool" && step.saveAs ? [step.saveAs] : [];
}

/** The comparisons and questions of a condition, each with its dotted path. */
export function leavesOf(
  condition: Condition,
  path = "when",
): { leaf: Comparison | { question: string }; path: string }[] {
  if ("all" in condition) return condition.all.flatMap((part, index) => leavesOf(part, `${path}.all.${index}`));
  if ("any" in condition) return condition.any.flatMap((part, index) => leavesOf(part, `${path}.any.${index}`));
  return [{ leaf: condition, path }];
}

export const questionsIn = (condition: Condition): string[] =>
  leavesOf(condition).flatMap(({ leaf }) => ("question" in leaf ? [leaf.question] : []));

export const comparisonsIn = (condition: Condition): Comparison[] =>
  leavesOf(condition).flatMap(({ leaf }) => ("op" in leaf ? [leaf] : []));

/** After a tool's failure, only an explicit `done` lets the caller go on. */
export const outcomeOf = ({ outcome }: StepOf<"end">, path: string) =>
  outcome ?? (path.includes(".onError.") ? "failed" : "done");

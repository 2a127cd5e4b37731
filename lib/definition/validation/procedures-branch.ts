import { problem } from "@/lib/definition/problem";
import { templatesIn } from "@/lib/definition/procedures/variables";
import { listsIn, questionsIn } from "@/lib/definition/procedures/walk-steps";
import type { Comparison, Condition, StepOf } from "@/lib/definition/schema/procedure";
import { bareExpression, pathsIn } from "@/lib/definition/template/render";
import { texts } from "@/lib/language/texts";
import { type Problems, required } from "./checks";
import type { Names } from "./names";
import { expressionProblems, templateProblems } from "./templates";

/** An ISO date or a time of day, which comparisons can put in order. */
const isDated = (value: unknown): value is string =>
  typeof value === "string" && /^(\d{4}-\d{2}-\d{2}|\d{2}:\d{2})/.test(value);

/**
 * Whether a written value cannot be compared as a number or date: «$500» and «12,5» would never match, and «1.000»
 * would be read as 1.
 */
function hasNoOrder(value: unknown): boolean {
  if (typeof value !== "string" || value.includes("{{")) return false;
  const text = value.trim();
  const isNumber = /^-?(\d+|\d*\.\d+)$/.test(text) && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(text);
  return !isNumber && !isDated(value);
}

function* comparisonProblems({ variable, op, value }: Comparison, path: string, names: Names): Problems {
  const expression = bareExpression(variable);
  if (expression && pathsIn(expression)?.length !== 0) yield* expressionProblems(expression, `${path}.variable`, names);
  else yield problem(`${path}.variable`, texts.definition.branches.variable);
  if (op === "exists" || op === "missing") return;
  if (value === undefined) yield problem(`${path}.value`, texts.definition.branches.value);
  if (["gt", "gte", "lt", "lte"].includes(op) && hasNoOrder(value)) {
    yield problem(`${path}.value`, texts.definition.branches.notComparable);
  }
  for (const template of templatesIn(value)) yield* templateProblems(template, `${path}.value`, names);
}

function* conditionProblems(condition: Condition, path: string, names: Names): Problems {
  if ("op" in condition) return yield* comparisonProblems(condition, path, names);
  if ("question" in condition) {
    const at = `${path}.question`;
    yield* required(condition.question, at, texts.definition.branches.question);
    return yield* templateProblems(condition.question, at, names);
  }
  const [key, parts] = "all" in condition ? ["all", condition.all] : ["any", condition.any];
  if (parts.length === 0) yield problem(path, texts.definition.branches.noConditions);
  for (const [index, part] of parts.entries()) yield* conditionProblems(part, `${path}.${key}.${index}`, names);
}

/** A condition that code must decide alone. */
export function* comparingProblems(condition: Condition, path: string, names: Names): Problems {
  if (questionsIn(condition).length > 0) yield problem(path, texts.definition.branches.noQuestion);
  else yield* conditionProblems(condition, path, names);
}

export function* branchProblems(step: StepOf<"branch">, path: string, names: Names): Problems {
  if (step.cases.length === 0) yield problem(`${path}.cases`, texts.definition.branches.noCases);
  // Some cases may be empty, to mean "just go on". Only a branch with no steps at all is refused.
  else if (listsIn(step).every(([, steps]) => steps.length === 0)) {
    yield problem(`${path}.cases`, texts.definition.branches.nothingHappens);
  }
  for (const [index, { when }] of step.cases.entries())
    yield* conditionProblems(when, `${path}.cases.${index}.when`, names);
}

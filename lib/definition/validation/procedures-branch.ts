import { problem } from "@/lib/definition/problem";
import { templatesIn } from "@/lib/definition/procedures/variables";
import { listsIn } from "@/lib/definition/procedures/walk-steps";
import type { Comparison, Condition, StepOf } from "@/lib/definition/schema/procedure";
import { bareExpression, pathsIn } from "@/lib/definition/template/render";
import { type Problems, required } from "./checks";
import type { Names } from "./names";
import { expressionProblems, templateProblems } from "./templates";

/** An ISO date or a time of day, which comparisons can put in order. */
export const isDated = (value: unknown): value is string =>
  typeof value === "string" && /^(\d{4}-\d{2}-\d{2}|\d{2}:\d{2})/.test(value);

/** «$500» and «12,5» would never hold, and «1.000» would be read as one. */
function hasNoOrder(value: unknown): boolean {
  if (typeof value !== "string" || value.includes("{{")) return false;
  const text = value.trim();
  const isNumber = /^-?(\d+|\d*\.\d+)$/.test(text) && !/^-?[1-9]\d{0,2}\.\d{3}$/.test(text);
  return !isNumber && !isDated(value);
}

function* comparisonProblems({ variable, op, value }: Comparison, path: string, names: Names): Problems {
  const expression = bareExpression(variable);
  if (expression && pathsIn(expression)?.length !== 0) yield* expressionProblems(expression, `${path}.variable`, names);
  else yield problem(`${path}.variable`, "Choose the variable to check.", "Elige la variable que se comprueba.");
  if (op === "exists" || op === "missing") return;
  if (value === undefined)
    yield problem(`${path}.value`, "Write what to compare it with.", "Escribe con qué se compara.");
  if (["gt", "gte", "lt", "lte"].includes(op) && hasNoOrder(value)) {
    yield problem(
      `${path}.value`,
      "Write a number with no currency or thousands separator (1500 or 12.5), a date (2030-05-31) or a time (09:30).",
      "Escribe un número sin moneda ni separador de miles (1500 o 12.5), una fecha (2030-05-31) o una hora (09:30).",
    );
  }
  for (const template of templatesIn(value)) yield* templateProblems(template, `${path}.value`, names);
}

function* conditionProblems(condition: Condition, path: string, names: Names): Problems {
  if ("op" in condition) return yield* comparisonProblems(condition, path, names);
  if ("question" in condition) {
    const at = `${path}.question`;
    yield* required(condition.question, at, "Write a yes-or-no question.", "Escribe una pregunta de sí o no.");
    return yield* templateProblems(condition.question, at, names);
  }
  const [key, parts] = "all" in condition ? ["all", condition.all] : ["any", condition.any];
  if (parts.length === 0) yield problem(path, "Add at least one condition.", "Agrega al menos una condición.");
  for (const [index, part] of parts.entries()) yield* conditionProblems(part, `${path}.${key}.${index}`, names);
}

export function* branchProblems(step: StepOf<"branch">, path: string, names: Names): Problems {
  if (step.cases.length === 0) yield problem(`${path}.cases`, "Add at least one case.", "Agrega al menos un caso.");
  // One empty case is how "if all is well, go on" is written.
  else if (listsIn(step).every(([, steps]) => steps.length === 0)) {
    yield problem(
      `${path}.cases`,
      "Nothing happens in any case. Add a step to one, or remove this decision.",
      "No pasa nada en ningún caso. Agrega un paso a alguno o quita esta decisión.",
    );
  }
  for (const [index, { when }] of step.cases.entries())
    yield* conditionProblems(when, `${path}.cases.${index}.when`, names);
}

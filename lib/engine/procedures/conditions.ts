import type { Comparison, Condition } from "@/lib/definition/schema/procedure";
import { readIsoDate } from "@/lib/definition/template/dates";
import { asText, bareExpression, evaluate, renderValue, type Scope } from "@/lib/definition/template/render";
import { failedCalculation } from "./calculations";
import { order } from "./order";

const isAbsent = (value: unknown) => value === undefined || value === null;
const isEmpty = (value: unknown) => isAbsent(value) || value === "" || (Array.isArray(value) && value.length === 0);
/** Without case, or the acute accents and diaereses that people leave out. An ñ is not an n. */
const folded = (value: unknown) =>
  asText(value)
    .trim()
    .toLowerCase()
    .normalize("NFD")
    .replace(/\u0301|\u0308/g, "")
    .normalize();

/** Two missing values are not equal: an identity check must not pass because a lookup returned nothing. */
function equal(a: unknown, b: unknown, scope: Scope): boolean {
  if (isAbsent(a) || isAbsent(b)) return false;
  const areMoments = readIsoDate(a)?.hasTime && readIsoDate(b)?.hasTime;
  if (areMoments || typeof a === "number" || typeof b === "number") return order(a, b, scope) === 0;
  return folded(a) === folded(b);
}

/** Undefined for a value that is there but cannot be put in order, such as "on request" against 500. */
function compare({ variable, op, value }: Comparison, scope: Scope): boolean | undefined {
  const actual = evaluate(bareExpression(variable), scope);
  const expected = renderValue(value, scope);
  switch (op) {
    case "exists":
      return !isEmpty(actual);
    case "missing":
      return isEmpty(actual);
    case "eq":
      return equal(actual, expected, scope);
    case "ne":
      return !equal(actual, expected, scope);
    case "gt":
    case "gte":
    case "lt":
    case "lte": {
      if (failedCalculation([`{{${bareExpression(variable)}}}`, value], scope)) return undefined;
      if (isEmpty(actual) || isEmpty(expected)) return false;
      const sign = order(actual, expected, scope);
      return sign === undefined ? undefined : { gt: sign > 0, gte: sign >= 0, lt: sign < 0, lte: sign <= 0 }[op];
    }
    case "contains":
      if (Array.isArray(actual)) return actual.some((item) => equal(item, expected, scope));
      return folded(expected) !== "" && folded(actual).includes(folded(expected));
  }
}

/** Undefined while the result depends on a question that is not among `answers`, or on an unreadable value. */
export function holds(condition: Condition, scope: Scope, answers: Map<string, boolean>): boolean | undefined {
  if ("question" in condition) return answers.get(condition.question);
  if ("op" in condition) return compare(condition, scope);
  const decisive = "any" in condition;
  const results = ("any" in condition ? condition.any : condition.all).map((inner) => holds(inner, scope, answers));
  if (results.includes(decisive)) return decisive;
  return results.includes(undefined) ? undefined : !decisive;
}

import { isDated } from "@/lib/definition/procedures/is-dated";
import type { Comparison, Condition } from "@/lib/definition/schema/procedure";
import { asText, bareExpression, evaluate, renderValue, type Scope } from "@/lib/definition/template/render";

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
const asNumber = (value: unknown) =>
  typeof value === "number" || (typeof value === "string" && value.trim()) ? Number(value) : Number.NaN;

/** Two missing values are not equal: an identity check must not pass because a lookup returned nothing. */
function equal(a: unknown, b: unknown): boolean {
  if (isAbsent(a) || isAbsent(b)) return false;
  return typeof a === "number" || typeof b === "number" ? asNumber(a) === asNumber(b) : folded(a) === folded(b);
}

/** Negative, zero or positive for numbers and for ISO dates or times; otherwise NaN, which fails every test. */
function order(a: unknown, b: unknown): number {
  if (!isDated(a) || !isDated(b)) return asNumber(a) - asNumber(b);
  // To the precision of the shorter, so that any time on a day equals that day.
  const length = Math.min(a.length, b.length);
  return a.slice(0, length).localeCompare(b.slice(0, length), "en", { numeric: true });
}

function compare({ variable, op, value }: Comparison, scope: Scope): boolean {
  const actual = evaluate(bareExpression(variable), scope);
  const expected = renderValue(value, scope);
  switch (op) {
    case "exists":
      return !isEmpty(actual);
    case "missing":
      return isEmpty(actual);
    case "eq":
      return equal(actual, expected);
    case "ne":
      return !equal(actual, expected);
    case "gt":
      return order(actual, expected) > 0;
    case "gte":
      return order(actual, expected) >= 0;
    case "lt":
      return order(actual, expected) < 0;
    case "lte":
      return order(actual, expected) <= 0;
    case "contains":
      if (Array.isArray(actual)) return actual.some((item) => equal(item, expected));
      return folded(expected) !== "" && folded(actual).includes(folded(expected));
  }
}

/** Undefined while the result depends on a question that is not among `answers`. */
export function holds(condition: Condition, scope: Scope, answers: Map<string, boolean>): boolean | undefined {
  if ("question" in condition) return answers.get(condition.question);
  if ("op" in condition) return compare(condition, scope);
  const decisive = "any" in condition;
  const results = ("any" in condition ? condition.any : condition.all).map((inner) => holds(inner, scope, answers));
  if (results.includes(decisive)) return decisive;
  return results.includes(undefined) ? undefined : !decisive;
}

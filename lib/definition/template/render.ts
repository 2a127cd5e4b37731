import { Context, Liquid, toValue, Value } from "liquidjs";
import { isFields, mapValues } from "@/lib/definition/fields";
import { registerArithmetic } from "./arithmetic";
import { filterNames, type Locale, ownFilters } from "./filters";
import { itemsOnly, valuesOnly, withItems } from "./picked";

export type Values = Record<string, unknown>;

/** What a template can read. `args` (a call's arguments, an option's `item`) hide variables of the same name. */
export type Scope = Locale & {
  values: Values;
  args?: Values;
  /** The entries behind the variables that hold picked options, and likewise behind the arguments. */
  items?: Values;
  argItems?: Values;
};

/** Written by the runtime alone. */
export const reservedNames = ["now", "team", "user", "results", "secrets"];

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const ONLY_PLACEHOLDER = /^\{\{([^{}]*)\}\}$/;
const RESERVED_PATH = new RegExp(`\\b(${reservedNames.join("|")})\\s*[.[]`, "g");

// Only expressions are handed to Liquid, so its tags and its file access cannot be reached.
const liquid = new Liquid({ strictFilters: true, ownPropertyOnly: true, memoryLimit: 5_000_000, templates: {} });
for (const name of Object.keys(liquid.filters)) if (!filterNames.includes(name)) delete liquid.filters[name];
registerArithmetic(liquid);
for (const [name, filter] of Object.entries(ownFilters)) {
  liquid.registerFilter(name, function (value: unknown, ...rest: unknown[]) {
    return filter(this.context.getRegister<Locale>("locale"), value, ...rest);
  });
}

// These pass a pick on whole, so that its fields can still be read. The rest see only its value.
const SELECTING = ["first", "last", "map", "where", "sum"];
for (const [name, filter] of Object.entries(liquid.filters)) {
  if (SELECTING.includes(name)) continue;
  const handler = typeof filter === "function" ? filter : filter.handler;
  liquid.registerFilter(name, function (value: unknown, ...rest: unknown[]) {
    return handler.call(this, valuesOnly(value), ...rest.map(valuesOnly));
  });
}

function joined(values: Values = {}, items: Values = {}): Values {
  const picks = Object.entries(items).map(([name, item]) => [name, withItems(values[name], item)]);
  return { ...values, ...Object.fromEntries(picks) };
}

function evaluateWithPicks(expression: string, scope: Scope): unknown {
  const values = { ...joined(scope.values, scope.items), ...(scope.args && joined(scope.args, scope.argItems)) };
  // Paths such as `user.id` always read the runtime's variable, even if an argument is also called `user`.
  for (const [, name = ""] of expression.matchAll(RESERVED_PATH)) values[name] = scope.values[name];
  const context = new Context(values, liquid.options, { sync: true }, { liquid });
  context.setRegister("locale", scope);
  try {
    return liquid.evalValueSync(expression, context);
  } catch {
    return undefined;
  }
}

/** The value of `order.total | plus: 1`; undefined when it is missing or the expression is broken. */
export function evaluate(expression: string, scope: Scope): unknown {
  const value = evaluateWithPicks(expression, scope);
  return toValue(scope.items || scope.argItems ? valuesOnly(value) : value) ?? undefined;
}

/** The same with each picked option's whole entry in place of its value. */
export const evaluateItems = (expression: string, scope: Scope): unknown =>
  toValue(itemsOnly(evaluateWithPicks(expression, scope))) ?? undefined;

export function asText(value: unknown): string {
  if (value === undefined || value === null) return "";
  if (Array.isArray(value)) return value.map(asText).join(", ");
  // Fifteen digits drop the binary noise of 0.1 + 0.2 and keep every real amount.
  if (typeof value === "number" && !Number.isInteger(value)) return String(Number(value.toPrecision(15)));
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** One pass over the author's text, so an inserted value is never read as a template. */
export function render(
  template: string,
  scope: Scope,
  write: (value: unknown, expression: string) => string = asText,
): string {
  return template.replace(PLACEHOLDER, (_match, inner: string) => write(evaluate(inner.trim(), scope), inner.trim()));
}

/** The same text in pieces: the author's at the even places, and each inserted value between two of them. */
export const renderPieces = (template: string, scope: Scope): string[] =>
  template.split(PLACEHOLDER).map((piece, index) => (index % 2 === 1 ? asText(evaluate(piece.trim(), scope)) : piece));

/** Renders every string of a JSON value. A string that is only one placeholder keeps the type of what it names. */
export function renderValue(value: unknown, scope: Scope, read = evaluate): unknown {
  if (typeof value === "string") {
    const only = ONLY_PLACEHOLDER.exec(value)?.[1];
    return only === undefined ? render(value, scope) : read(only.trim(), scope);
  }
  if (Array.isArray(value)) return value.map((item) => renderValue(item, scope, read));
  if (!isFields(value)) return value;
  return mapValues(value, (item) => renderValue(item, scope, read));
}

export function expressionsIn(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, inner = ""]) => inner.trim());
}

/** Fields that name a variable take it bare or in braces. */
export function bareExpression(text: string): string {
  return (ONLY_PLACEHOLDER.exec(text.trim())?.[1] ?? text).trim();
}

/** The variables that an expression reads, each as its path; undefined when the expression is broken. */
export function pathsIn(expression: string): string[][] | undefined {
  try {
    new Value(expression, liquid);
    return liquid.globalVariableSegmentsSync(`{{ ${expression} }}`).map((path) => path.map(String));
  } catch {
    return undefined;
  }
}

/** The same for all the expressions of a template. */
export const pathsInTemplate = (template: string): string[][] =>
  expressionsIn(template).flatMap((expression) => pathsIn(expression) ?? []);

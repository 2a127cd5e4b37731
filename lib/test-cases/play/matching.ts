import { asText, type Values } from "@/lib/definition/template/render";
import { MASK } from "@/lib/engine/mask";
import type { Reply } from "@/lib/engine/report";
import { oneLine, plainText } from "@/lib/language/text";
import type { ActionPart } from "@/lib/protocol/parts";

/** Case, accents and spacing do not count; digits and signs do. */
const fold = (text: string) => oneLine(plainText(text));

export const sameText = (a: string, b: string): boolean => fold(a) === fold(b);

export const containsText = (text: string, part: string): boolean => fold(text).includes(fold(part));

const isObject = (value: unknown): value is Values => typeof value === "object" && value !== null;

/** An admin types every value as text, so `2` is "2". A masked value stands for any. */
function matches(wanted: unknown, actual: unknown): boolean {
  if (typeof wanted === "string" && wanted.includes(MASK)) return actual !== undefined;
  if (!isObject(wanted)) return sameText(asText(wanted), asText(actual));
  if (!isObject(actual) || (Array.isArray(wanted) && wanted.length !== actual.length)) return false;
  return hasArguments(actual, wanted);
}

/** Arguments that `wanted` does not name may be anything. */
export const hasArguments = (actual: Values, wanted: Values = {}): boolean =>
  Object.entries(wanted).every(([name, value]) =>
    matches(value, Object.hasOwn(actual, name) ? actual[name] : undefined),
  );

export const listArguments = (args: Values): string =>
  Object.entries(args)
    .map(([name, value]) => `${name}: ${asText(value).slice(0, 200)}`)
    .join(", ");

export function wordsOn({ message, details = [], options = [], pages = [], fields = [] }: ActionPart): string {
  const choices = options.flatMap(({ label, description }) => (description ? [label, description] : label));
  const asked = fields.flatMap(({ label, options = [] }) => [label, ...options.map((option) => option.label)]);
  return [
    message,
    ...details.map(({ label, value }) => `${label}: ${value}`),
    ...choices,
    ...pages.map(({ title }) => title),
    ...asked,
  ].join("\n");
}

/** All that the customer read. */
export const wordsIn = ({ parts }: Reply): string =>
  parts.map((part) => (part.type === "text" ? part.text : part.type === "action" ? wordsOn(part) : "")).join("\n");

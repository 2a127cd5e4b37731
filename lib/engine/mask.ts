import { isFields, mapValues } from "@/lib/definition/fields";

export const MASK = "••••";

/** A copy of a JSON value without the answers that were marked sensitive. */
export function masked(value: unknown, sensitive: string[]): unknown {
  if (sensitive.length === 0) return value;
  if (typeof value === "string") return maskedText(value, sensitive);
  if (typeof value === "number") return sensitive.includes(String(value)) ? MASK : value;
  if (Array.isArray(value)) return value.map((item) => masked(item, sensitive));
  if (!isFields(value)) return value;
  return mapValues(value, (item) => masked(item, sensitive));
}

export function maskedText(text: string, sensitive: string[]): string {
  const longestFirst = sensitive.filter(Boolean).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, answer) => rest.replaceAll(answer, MASK), text);
}

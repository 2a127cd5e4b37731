import { isFields } from "@/lib/definition/fields";
import type { Option } from "@/lib/protocol/parts";

const MAX_DEPTH = 4;
const ISO_DATE = /^\d{4}-\d{2}-\d{2}([T ]\d{2}:\d{2})?/;

const step = (key: string) => (/^[A-Za-z_][\w-]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

/** Every list and plain value inside `value`, each with the expression that reads it. */
export function leaves(value: unknown, path: string, depth = 0): { path: string; value: unknown }[] {
  if (!isFields(value)) return [{ path, value }];
  if (depth === MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, path + step(key), depth + 1));
}

export type SampleList = { from: string; length: number; details: { path: string; value: unknown }[] };

export const listsIn = (toolId: string, body: unknown) => listsAt(`results.${toolId}`, body);

/** The lists in a variable's value, with the details that their first item has. */
export function listsAt(name: string, sample: unknown): SampleList[] {
  return leaves(sample, name).flatMap(({ path, value }) =>
    Array.isArray(value) && value.length > 0
      ? [{ from: path, length: value.length, details: leaves(value[0], "item") }]
      : [],
  );
}

/** A first guess at which detail identifies an item and which one people read. */
export function guessOption({ from, details }: SampleList): Option & { from: string } {
  const named = (pattern: RegExp) => details.find(({ path }) => pattern.test(path));
  const id = named(/^item\.(id|code|codigo|sku|value)$/i) ?? details[0];
  const text = details.find((detail) => detail !== id && typeof detail.value === "string");
  const dated = details.find(({ value }) => typeof value === "string" && ISO_DATE.test(value));
  const label = named(/\.(label|name|title|nombre|titulo)$/i) ?? dated ?? text ?? id;
  const date = ISO_DATE.exec(String(label?.value));
  const filter = date ? ` | ${date[1] ? "datetime" : "date"}` : "";
  return { from, value: `{{${id?.path ?? "item"}}}`, label: `{{${label?.path ?? "item"}${filter}}}` };
}

export const toolOfSource = (from: string) => /^(?:\{\{)?\s*results\.([\w-]+)/.exec(from)?.[1];

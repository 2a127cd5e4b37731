import type { KnownVariable } from "@/components/editor/template/step-scope";
import { type Fields, isFields } from "@/lib/definition/fields";
import { asText } from "@/lib/definition/template/render";
import { optionsOf } from "@/lib/engine/gate/record-fields";

const MAX_DEPTH = 4;
const MAX_FIELDS = 100;
const MAX_ENTRIES = 50;

export const TRAITS = " | values";

export type Leaf = { path: string; value: unknown };

export const fieldPath = (path: string, key: string) =>
  path + (/^[\p{L}_][\p{L}\p{N}_-]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`);

/** Keys that are ids or names, such as `4021` or `Desk lamp`, belong to one result: no path should go through them. */
function isKeyedByData(value: Fields): boolean {
  const keys = Object.keys(value);
  const isId = (text: unknown) => typeof text !== "object" && /^(?=\S*$)(\d|.*(\d\d|[_-]\d))/.test(String(text));
  const namesIds = keys.some((key) => key.includes(" ")) && Object.values(value).every(isId);
  return keys.length > 0 && (keys.every(isId) || namesIds);
}

/** Records of one shape under keys such as `basic` and `plus`, which can be read by key or as a list. */
function isUniform(value: Fields): boolean {
  const shapes = Object.values(value).map((entry) => (isFields(entry) ? Object.keys(entry).sort().join() : ""));
  return shapes.length > 1 && shapes.every((shape) => shape && shape === shapes[0]);
}

const isList = (value: unknown): value is unknown[] | Fields =>
  Array.isArray(value) || (isFields(value) && (isKeyedByData(value) || isUniform(value)));

/** Every list and plain value inside `value`, each with the expression that reads it. */
export function leaves(value: unknown, path: string, depth = 0): Leaf[] {
  if (!isFields(value) || isKeyedByData(value)) return [{ path, value }];
  if (depth === MAX_DEPTH) return [];
  const inner = Object.entries(value).flatMap(([key, field]) => leaves(field, fieldPath(path, key), depth + 1));
  return isUniform(value) ? [{ path, value }, ...inner] : inner;
}

/** `values` holds a detail's value in each entry, and `value` the first of those. */
export type ListDetail = Leaf & { values: unknown[] };
export type SampleList = { from: string; length: number; details: ListDetail[] };

/** A product's options as one detail. Their names differ from product to product, so a label cannot rely on them. */
function traitsOf(item: unknown): Leaf[] {
  const options = isFields(item) && optionsOf(item);
  const key = options && Object.keys(item).find((name) => item[name] === options);
  return key ? [{ path: `${fieldPath("item", key)}${TRAITS}`, value: asText(Object.values(options)) }] : [];
}

function detailsOf(list: unknown[] | Fields): ListDetail[] {
  const entries = Object.entries(list)
    .slice(0, MAX_ENTRIES)
    .map(([key, item]) => [
      ...(Array.isArray(list) ? [] : [{ path: "key", value: key }]),
      ...leaves(item, "item"),
      ...traitsOf(item),
    ])
    .map((found) => new Map(found.map(({ path, value }) => [path, value])));
  return [...new Set(entries.flatMap((entry) => [...entry.keys()]))].map((path) => {
    const values = entries.map((entry) => entry.get(path));
    return { path, values, value: values.find((value) => value !== undefined) };
  });
}

/** The lists and keyed objects in a variable's value, with the details that their entries have. */
function listsAt(name: string, sample: unknown): SampleList[] {
  return leaves(sample, name).flatMap(({ path, value }) => {
    const length = isList(value) ? Object.keys(value).length : 0;
    return isList(value) && length > 0 ? [{ from: path, length, details: detailsOf(value) }] : [];
  });
}

export const listsIn = (toolId: string, body: unknown) => listsAt(`results.${toolId}`, body);

/** The lists among some variables, whose fields are variables of their own. */
export const listsAmong = (variables: KnownVariable[]) =>
  variables.flatMap(({ name, sample }) => listsAt(name, sample).filter(({ from }) => from === name));

/** `item` is the entry behind a picked option, or the entries behind several. */
export type Held = Omit<KnownVariable, "sample"> & { value?: unknown; item?: unknown };

/** A variable, and each of its fields that a sample shows. */
export function withFields({ value, item = value, ...variable }: Held): KnownVariable[] {
  const fields = leaves(item, variable.name).filter(({ path }) => path !== variable.name);
  return [
    { ...variable, sample: isList(value) ? item : value },
    ...fields.slice(0, MAX_FIELDS).map(({ path, value }) => ({ name: path, sample: value })),
  ];
}

/** What an entry's texts and filter can read. */
export const entryVariables = (list?: SampleList): KnownVariable[] =>
  list?.details.map(({ path, value }) => ({ name: path, sample: value })) ?? [{ name: "item" }, { name: "key" }];

export const toolOfSource = (from: string) => /^(?:\{\{)?\s*results\.([\w-]+)/.exec(from)?.[1];

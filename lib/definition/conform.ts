import { isLongInteger } from "./exact-json";
import { type Fields, isFields } from "./fields";

/** Whether a value is valid for the part of the schema at a JSON pointer. */
export type Fits = (pointer: string, value: unknown) => boolean;

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)$/;

const below = (pointer: string, ...keys: (string | number)[]) =>
  [pointer, ...keys.map((key) => encodeURIComponent(`${key}`.replaceAll("~", "~0").replaceAll("/", "~1")))].join("/");

function schemaAt(root: unknown, pointer: string): Fields | undefined {
  let found = root;
  for (const step of pointer.split("/").slice(1)) {
    const key = decodeURIComponent(step).replaceAll("~1", "/").replaceAll("~0", "~");
    found = found && typeof found === "object" && Object.hasOwn(found, key) ? Reflect.get(found, key) : undefined;
  }
  return isFields(found) ? found : undefined;
}

/** A select's "3" becomes the number that the tool expects, and models quote numbers or forget to. */
function converted(value: unknown, types: unknown[]): unknown {
  if (types.includes(typeof value)) return value;
  if (typeof value === "string") {
    const text = value.trim();
    // As a count, `1.000` is a thousand to many people.
    if (!types.includes("number") && /^\d{1,3}\.000$/.test(text)) return value;
    if ((types.includes("number") || types.includes("integer")) && DECIMAL.test(text))
      return isLongInteger(text) ? BigInt(text) : Number(text);
    return types.includes("boolean") && /^(true|false)$/.test(text) ? text === "true" : value;
  }
  if (typeof value !== "number" && typeof value !== "boolean") return value;
  if (types.includes("integer") && Number.isInteger(value)) return value;
  if (types.includes("boolean") && (value === 0 || value === 1)) return value === 1;
  return types.includes("string") ? String(value) : value;
}

function countChanges(before: unknown, after: unknown): number {
  if (!before || !after || typeof before !== "object" || typeof after !== "object") return before === after ? 0 : 1;
  return Object.entries(before).reduce((sum, [key, inner]) => sum + countChanges(inner, Reflect.get(after, key)), 0);
}

/**
 * A copy of `given` with the types that the schema asks for, where that loses nothing. A long integer becomes a `bigint`.
 * Ajv's own coercion changes a value for each alternative that it tries, and turns null into 0.
 */
export function conform(root: Fields, given: unknown, fits: Fits): unknown {
  function fieldsOf(value: Fields, schema: Fields, pointer: string): Fields {
    const entries = Object.entries(value).flatMap(([name, inner]) => {
      const isListed = isFields(schema.properties) && Object.hasOwn(schema.properties, name);
      if (!isListed && schema.patternProperties) return [[name, inner]];
      const at = isListed ? below(pointer, "properties", name) : below(pointer, "additionalProperties");
      // Models write null for "not given".
      return inner === null && schemaAt(root, at) && !fits(at, null) ? [] : [[name, walk(inner, at)]];
    });
    return Object.fromEntries(entries);
  }

  /** As the alternative that takes it with the fewest changes. */
  function nearest(value: unknown, pointers: string[]): unknown {
    const fitting = pointers.flatMap((at) => {
      const option = walk(value, at);
      return fits(at, option) ? [{ option, changes: countChanges(value, option) }] : [];
    });
    const [best] = fitting.sort((a, b) => a.changes - b.changes);
    return best ? best.option : value;
  }

  function walk(start: unknown, pointer: string): unknown {
    const schema = schemaAt(root, pointer);
    if (!schema) return start;
    const listed = (keyword: string) =>
      Array.isArray(schema[keyword]) ? schema[keyword].map((_, index) => below(pointer, keyword, index)) : [];

    let value = converted(start, [schema.type].flat());
    if (isFields(value)) value = fieldsOf(value, schema, pointer);
    if (Array.isArray(value))
      value = value.map((item, at) => walk(item, listed("items")[at] ?? below(pointer, "items")));
    if (typeof schema.$ref === "string" && /^#(\/|$)/.test(schema.$ref)) value = walk(value, schema.$ref.slice(1));
    for (const at of listed("allOf")) value = walk(value, at);
    for (const keyword of ["anyOf", "oneOf"]) value = nearest(value, listed(keyword));
    return schema.if ? walk(value, below(pointer, fits(below(pointer, "if"), value) ? "then" : "else")) : value;
  }

  return walk(given, "");
}

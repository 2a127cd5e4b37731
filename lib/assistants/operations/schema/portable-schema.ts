import { z } from "zod";
import { mapValues } from "@/lib/definition/fields";

/** The part of JSON Schema that MCP clients and OpenAI-compatible providers all take: no `$ref`, `oneOf` or `const`. */
export type Portable = {
  type?: string;
  description?: string;
  enum?: unknown[];
  properties?: Record<string, Portable>;
  required?: string[];
  additionalProperties?: false | Portable;
  items?: Portable;
  anyOf?: Portable[];
};

type Source = z.core.JSONSchema.JSONSchema;

/** `type=ask: question, variable, expect?` */
function signatureOf({ properties = {}, required = [] }: Portable): string {
  const [tag, ...others] = Object.entries(properties).toSorted(
    ([, a], [, b]) => Number(b.enum?.length === 1) - Number(a.enum?.length === 1),
  );
  const names = (entries: [string, Portable][]) =>
    entries.map(([name]) => (required.includes(name) ? name : `${name}?`)).join(", ");
  if (tag?.[1].enum?.length !== 1) return names(Object.entries(properties));
  return `${tag[0]}=${tag[1].enum[0]}: ${names(others)}`;
}

/** Kinds of object become one object with all their fields, whose description says which go together. */
function eitherOf(alternatives: Portable[]): Portable {
  const distinct = [...new Map(alternatives.map((one) => [JSON.stringify(one), one])).values()];
  if (distinct.length <= 1) return distinct[0] ?? {};
  if (distinct.every((one) => one.enum)) return { ...distinct[0], enum: distinct.flatMap((one) => one.enum ?? []) };
  if (!distinct.every((one) => one.properties)) return { anyOf: distinct };
  const all: Record<string, Portable> = Object.assign({}, ...distinct.map((one) => one.properties));
  return {
    type: "object",
    description: `One of: ${distinct.map((one) => `{${signatureOf(one)}}`).join(" ")}`,
    properties: mapValues(all, (_, name) => eitherOf(distinct.flatMap((one) => one.properties?.[name] ?? []))),
    required: Object.keys(all).filter((name) => distinct.every((one) => one.required?.includes(name))),
    additionalProperties: false,
  };
}

/** The placeholder for a part that is spelled out elsewhere, such as steps within steps, since `$ref` cannot be used. */
function again({ type }: Source, description: string): Portable {
  const object = { type: "object", description };
  return type === "array" ? { type, items: object } : object;
}

function convert(schema: z.ZodType): Portable {
  const root = z.toJSONSchema(schema, { io: "input" });
  // A condition can stand in many places of one tool, and is spelled out at the first.
  const spelledAt = new Map<string, string>();
  function visit(node: z.core.JSONSchema._JSONSchema | undefined, open: string[], path: string[]): Portable {
    if (typeof node !== "object") return {};
    const { $ref, type, description, properties, required, additionalProperties, items } = node;
    const described = description ? { description } : {};
    if ($ref) {
      const target = root.$defs?.[$ref.replace("#/$defs/", "")] ?? root;
      const first = spelledAt.get($ref);
      if (open.includes($ref)) return { ...again(target, "Same fields as the outer one."), ...described };
      if (first) return { ...again(target, `Same fields as ${first}.`), ...described };
      spelledAt.set($ref, path.join("."));
      return { ...visit(target, [...open, $ref], path), ...described };
    }
    const inner = (child: z.core.JSONSchema._JSONSchema | undefined) => visit(child, open, path);
    const alternatives = node.oneOf ?? node.anyOf ?? (Array.isArray(type) && type.map((one) => ({ type: one })));
    if (alternatives) return { ...eitherOf(alternatives.map(inner)), ...described };
    const values = node.const === undefined ? node.enum : [node.const];
    return {
      ...(typeof type === "string" && { type }),
      ...described,
      ...(values && { enum: values }),
      ...(properties && { properties: mapValues(properties, (child, name) => visit(child, open, [...path, name])) }),
      ...(required?.length && { required }),
      ...(additionalProperties !== undefined && {
        additionalProperties: additionalProperties !== false && inner(additionalProperties),
      }),
      ...(type === "array" && { items: inner(Array.isArray(items) ? undefined : items) }),
    };
  }
  return visit(root, [], []);
}

const converted = new WeakMap<z.ZodType, Portable>();

/** Looser than the schema, which still has the last word, and without its bounds, which an error states. */
export function portableSchema(schema: z.ZodType): Portable {
  const portable = converted.get(schema) ?? convert(schema);
  converted.set(schema, portable);
  return portable;
}

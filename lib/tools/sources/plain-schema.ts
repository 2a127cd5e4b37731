import { z } from "zod";
import { type Fields, isFields } from "@/lib/definition/fields";
import type { Follow } from "./references";
import { reasons } from "./unusable";

/** Levels of nesting to keep. A schema that does not fit at one is tried at the next. */
const DEPTHS = [8, 4, 2];
/** What one schema may cost, in characters of JSON or thereabouts: all of it goes to the model on every turn. */
const BUDGET = 40_000;
const NODE_COST = 40;
const MAX_DESCRIPTION = 500;

/** Real documents are full of slips, such as `required: true` on a property. A keyword that makes no sense is left out. */
export const lenient = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const typeName = z.enum(["string", "number", "integer", "boolean", "array", "object", "null"]);
const [text, number, count] = [lenient(z.string()), lenient(z.number()), lenient(z.int().min(0))];
const branches = lenient(z.array(z.unknown()));
const bound = lenient(z.union([z.number(), z.boolean()]));

/** Reading the document rounds a long integer, and the model must not be offered another record's id. */
const exact = z.unknown().refine((value) => !Number.isInteger(value) || Number.isSafeInteger(value));

const keptKeywords = z.object({
  title: text,
  format: text,
  const: lenient(exact),
  default: lenient(exact),
  enum: lenient(z.array(exact).min(1)),
  minLength: count,
  maxLength: count,
  minItems: count,
  maxItems: count,
  uniqueItems: lenient(z.boolean()),
});

const keywords = keptKeywords.extend({
  type: lenient(z.union([typeName, z.array(typeName).min(1)])),
  description: text,
  pattern: text,
  nullable: lenient(z.boolean()),
  "x-nullable": lenient(z.boolean()),
  readOnly: lenient(z.boolean()),
  minimum: number,
  maximum: number,
  exclusiveMinimum: bound,
  exclusiveMaximum: bound,
  items: z.unknown().optional(),
  prefixItems: branches,
  properties: lenient(z.custom<Fields>(isFields)),
  required: lenient(z.array(z.string())),
  additionalProperties: z.unknown().optional(),
  allOf: branches,
  anyOf: branches,
  oneOf: branches,
});
type Keywords = z.infer<typeof keywords>;

/** Self-contained JSON Schema that the validator and every provider accept. */
export type Plain = Fields & {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  properties?: Record<string, Plain>;
  required?: string[];
  readOnly?: boolean;
  allOf?: Plain[];
};

const defined = (fields: Fields): Plain =>
  Object.fromEntries(Object.entries(fields).filter(([, v]) => v !== undefined));

/** OpenAPI 3.0 makes a bound exclusive with a flag, and JSON Schema with a keyword of its own. */
function boundsOf({ minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below }: Keywords): Fields {
  return {
    ...(above === true
      ? { exclusiveMinimum: minimum }
      : { minimum, exclusiveMinimum: above === false ? undefined : above }),
    ...(below === true
      ? { exclusiveMaximum: maximum }
      : { maximum, exclusiveMaximum: below === false ? undefined : below }),
  };
}

function combine(base: Plain, over: Plain): Plain {
  const shared = Object.entries(over.properties ?? {}).map(([name, schema]) => [
    name,
    base.properties && Object.hasOwn(base.properties, name) ? combine(base.properties[name] ?? {}, schema) : schema,
  ]);
  // A schema holds one group of alternatives under each keyword, so any further group goes in `allOf`.
  const clashing = (["anyOf", "oneOf"] as const).filter((keyword) => base[keyword] && over[keyword]);
  const groups = [
    ...(base.allOf ?? []),
    ...clashing.map((keyword) => ({ [keyword]: base[keyword] })),
    ...(over.allOf ?? []),
  ];
  return defined({
    ...base,
    ...over,
    allOf: groups.length > 0 ? groups : undefined,
    properties: (base.properties ?? over.properties) && { ...base.properties, ...Object.fromEntries(shared) },
    required: (base.required ?? over.required) && [...new Set([...(base.required ?? []), ...(over.required ?? [])])],
  });
}

function orNull(schema: Plain): Plain {
  const type = schema.type && [...new Set([schema.type, "null"].flat())];
  return defined({ ...schema, type, enum: schema.enum && [...new Set([...schema.enum, null])] });
}

/** Alternatives in their plainest form, such as a list of types. */
function either(options: Plain[]): Plain {
  const real = options.filter(({ type }) => type !== "null");
  if (real.length <= 1) return real.length < options.length ? orNull(real[0] ?? {}) : (real[0] ?? {});
  if (options.every((option) => "const" in option)) return { oneOf: options };
  const types = [...new Set(options.flatMap(({ type }) => type ?? "any"))];
  const isScalar = !types.some((type) => ["any", "object", "array"].includes(type));
  if (isScalar && !options.some((option) => option.enum)) return { type: types };
  return { anyOf: options.toSorted((a, b) => Number(b.type === "null") - Number(a.type === "null")) };
}

/** What only the server writes is not asked of the model. */
function writable(schema: Plain): Plain {
  if (!schema.properties) return schema;
  const entries = Object.entries(schema.properties);
  const hidden = entries.filter(([name, { readOnly }]) => readOnly || name === "__proto__").map(([name]) => name);
  const properties = Object.fromEntries(entries.filter(([name]) => !hidden.includes(name)));
  return defined({ ...schema, properties, required: schema.required?.filter((name) => !hidden.includes(name)) });
}

class OverBudget extends Error {}

function atDepth(root: unknown, follow: Follow, maxDepth: number): Plain {
  let left = BUDGET;
  function spend(cost: number) {
    left -= cost;
    if (left < 0) throw new OverBudget();
  }

  /** `within` holds the references being expanded: one that comes round again is left as any value of its type. */
  function convert(node: unknown, depth: number, within: unknown[]): Plain {
    const source = keywords.catch({}).parse(follow(node));
    const { pattern, properties, additionalProperties: others } = source;
    // A stranger's regular expression could stall this process, so the model reads it and the server enforces it.
    const description = [source.description?.trim().slice(0, MAX_DESCRIPTION), pattern && `Pattern: ${pattern}`];
    const type = source.type ?? (properties && "object");
    const types = [type].flat();
    const isNullable = source.nullable ?? source["x-nullable"];
    const own = defined({
      type,
      ...keptKeywords.parse(source),
      ...boundsOf(source),
      // YAML reads the `1` of a text's choices as a number.
      enum: source.enum && [
        ...new Set(source.enum.map((one) => (type === "string" && one !== null ? String(one) : one))),
      ],
      description: description.filter(Boolean).join("\n") || undefined,
      readOnly: source.readOnly || undefined,
      items: types.includes("array") ? {} : undefined,
    });
    spend(NODE_COST + JSON.stringify(own).length);
    const ref = isFields(node) ? node.$ref : undefined;
    if (depth > maxDepth || (ref !== undefined && within.includes(ref))) return isNullable ? orNull(own) : own;

    const part = (inner: unknown, level = depth) => convert(inner, level, [...within, ref]);
    const child = (inner: unknown) => writable(part(inner, depth + 1));
    const property = ([name, inner]: [string, unknown]) => {
      spend(name.length);
      return [name, child(inner)];
    };
    spend(source.required?.join().length ?? 0);
    const whole = defined({
      ...own,
      items: source.items && !source.prefixItems ? child(source.items) : own.items,
      properties: properties && Object.fromEntries(Object.entries(properties).map(property)),
      required: source.required && [...new Set(source.required)],
      additionalProperties: isFields(others) ? child(others) : others === true || undefined,
    });
    const groups = [source.anyOf, source.oneOf].map((group = []) => either(group.map((one) => writable(part(one)))));
    const parts = [...(source.allOf ?? []).map((inner) => part(inner)), ...groups, whole];
    const merged = parts.reduce(combine);
    return isNullable ? orNull(merged) : merged;
  }
  return writable(convert(root, 0, []));
}

/** A schema of Swagger, OpenAPI or MCP, with its references expanded and its `allOf`s merged. */
export function plainSchema(schema: unknown, follow: Follow): Plain {
  for (const depth of DEPTHS) {
    try {
      return atDepth(schema, follow, depth);
    } catch (error) {
      if (!(error instanceof OverBudget)) throw error;
    }
  }
  throw reasons.tooLarge();
}

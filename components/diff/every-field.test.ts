import { expect, test } from "vitest";
import { z } from "zod";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { loadMessages } from "@/lib/language/load-dashboard";
import { describeChanges } from "./describe-changes";

const english = await loadMessages("en");

// The changes are drawn from the schema, so a field that is added to it fails here until the diff shows it.

type Schema = z.core.JSONSchema.JSONSchema;
/** Two values that differ only at `path`. */
type Pair = { path: string; before: unknown; after: unknown };

const root = z.toJSONSchema(definitionSchema, { io: "input" });

/** For the fields whose text has a format. */
const formatted: [RegExp, unknown, unknown][] = [
  [/\.timeZone$/, "UTC", "Europe/Madrid"],
  [/\.country$/, "MX", "ES"],
  [/\.color$/, "#111111", "#222222"],
  [/\.weekly\.(from|to)$/, "09:00", "10:00"],
  [/\.holidays$/, "2026-01-01", "2026-01-02"],
  [/\.deletedAt$/, undefined, "2026-01-01T00:00:00Z"],
];

const asSchema = (value: unknown) => (typeof value === "object" ? value : {}) as Schema;

function valuesOf(schema: Schema, path: string): unknown[] {
  const [, ...special] = formatted.find(([pattern]) => pattern.test(path)) ?? [];
  if (special.length > 0) return special;
  if (schema.const !== undefined) return [schema.const];
  if (schema.type === "boolean") return [true, false];
  return schema.enum ?? (schema.type === "integer" || schema.type === "number" ? [1, 2] : ["one", "two"]);
}

/** `entered` stops steps and conditions, which hold others of their kind, from going on for ever. */
function pairsIn(schema: Schema, path: string, entered: string[] = []): Pair[] {
  const { $ref, properties = {}, required = [], additionalProperties } = schema;
  if ($ref) {
    if (entered.filter((ref) => ref === $ref).length > 1) return [{ path, before: undefined, after: undefined }];
    return pairsIn(asSchema(root.$defs?.[$ref.replace("#/$defs/", "")]), path, [...entered, $ref]);
  }
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.flatMap((option) => pairsIn(option, path, entered));
  const within = (pairs: Pair[], wrap: (value: unknown) => unknown) =>
    pairs.map((pair) => ({ ...pair, before: wrap(pair.before), after: wrap(pair.after) }));
  if (schema.type === "array") {
    return within(pairsIn(asSchema(schema.items), path, entered), (item) => (item === undefined ? [] : [item]));
  }
  if (schema.type !== "object") {
    const [before, ...others] = valuesOf(schema, path);
    return (others.length > 0 ? others : [before]).map((after) => ({ path, before, after }));
  }
  const fields = Object.entries({ ...properties, ...(additionalProperties && { other: additionalProperties }) }).map(
    ([name, field]) => ({ name, pairs: pairsIn(asSchema(field), `${path}.${name}`, entered) }),
  );
  const needed = fields.filter(({ name }) => name === "id" || required.includes(name));
  const least = Object.fromEntries(needed.map(({ name, pairs }) => [name, pairs[0]?.before ?? []]));
  return fields.flatMap(({ name, pairs }) => within(pairs, (value) => ({ ...least, [name]: value })));
}

test("a change to any one field of a definition shows", () => {
  const changes = pairsIn(root, "")
    .filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after))
    .map(({ path, before, after }) => ({
      path,
      shown: describeChanges(definitionSchema.parse(before), definitionSchema.parse(after), english),
    }));
  expect(changes.map(({ path }) => path)).toEqual(
    expect.arrayContaining([".tools.bind.other", ".procedures.steps.cases.steps.action.fields.sensitive"]),
  );
  expect([...new Set(changes.filter(({ shown }) => shown.length === 0).map(({ path }) => path))]).toEqual([]);
});

import { CUT_MARK } from "@/lib/assistants/operations/fit";
import { isFields } from "@/lib/definition/fields";
import { type Problem, problem } from "@/lib/definition/problem";
import { texts } from "@/lib/language/texts";
import { withNulls } from "./patch-fields";
import type { Portable } from "./portable-schema";

function unknownField(path: string, valid: string[]): Problem {
  const list = valid.join(", ");
  return problem(path, texts.assistants.unknownField({ list }));
}

const shortened = (path: string) => problem(path, texts.assistants.shortenedCopy);

function* faultsAt(schema: Portable, value: unknown, path: string[]): Generator<Problem> {
  if (typeof value === "string" && CUT_MARK.test(value)) yield shortened(path.join("."));
  const type = Array.isArray(value) ? "array" : "object";
  const {
    items = {},
    properties = {},
    additionalProperties,
  } = schema.anyOf?.find((one) => one.type === type) ?? schema;
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* faultsAt(items, item, [...path, String(index)]);
  }
  for (const [key, inner] of isFields(value) ? Object.entries(value) : []) {
    const field = Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
    if (field === false) yield unknownField([...path, key].join("."), Object.keys(properties));
    else yield* faultsAt(field ?? {}, inner, [...path, key]);
  }
}

/** Models write `null` for "no opinion", and merging it would erase a whole prompt or list. */
const isNull = (path: string) => problem(path, texts.assistants.noNull);

/** What parsing the merged result would miss, such as a misspelt field in `unset`, or would not help to mend. */
export function* inputFaults(schema: Portable, input: unknown): Generator<Problem> {
  const isPatch = schema.properties?.unset && isFields(input);
  if (isPatch) yield* Object.keys(input).flatMap((key) => (input[key] === null ? isNull(key) : []));
  yield* faultsAt(schema, isPatch ? withNulls(input) : input, []);
}

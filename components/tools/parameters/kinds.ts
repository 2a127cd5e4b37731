import { isEqual } from "@/components/editor/draft/edit";
import type { Parameters, Property } from "@/lib/definition/schema/tool";

const shapes = {
  text: { type: "string" },
  number: { type: "number" },
  integer: { type: "integer" },
  boolean: { type: "boolean" },
  date: { type: "string", format: "date" },
  email: { type: "string", format: "email" },
  choice: { type: "string", enum: [] },
  list: { type: "array", items: { type: "string" } },
} satisfies Record<string, Property>;

export type Kind = keyof typeof shapes;
export const kinds = Object.keys(shapes) as Kind[];

/** Undefined for a schema that says more than the fields can, and that they must therefore leave alone. */
export function kindOf({ title: _title, description: _description, ...shape }: Property): Kind | undefined {
  const hasTextChoices = shape.enum?.every((choice) => typeof choice === "string");
  return kinds.find((kind) => isEqual(shapes[kind], hasTextChoices ? { ...shape, enum: [] } : shape));
}

export const withKind = ({ title, description }: Property, kind: Kind): Property => ({
  ...shapes[kind],
  title,
  description,
});

/** Keywords that may name parameters themselves, so that adding, renaming or removing one could break them. */
const PLAIN_KEYWORDS = ["type", "properties", "required", "additionalProperties", "$schema", "title", "description"];

export const isPlain = (parameters: Parameters): boolean =>
  Object.keys(parameters).every((key) => PLAIN_KEYWORDS.includes(key));

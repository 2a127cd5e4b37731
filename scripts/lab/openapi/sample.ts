import { isFields } from "@/lib/definition/fields";

const FORMATS: Record<string, string> = {
  date: "2030-01-31",
  "date-time": "2030-01-31T09:00:00Z",
  email: "a@example.com",
  uri: "https://example.com/a",
  uuid: "123e4567-e89b-42d3-a456-426614174000",
};

/** Fills in every property. Values differ from each other, and texts hold what a URL must escape. */
export function sampleOf(root: unknown): unknown {
  let count = 0;
  function sample(schema: unknown): unknown {
    const {
      type,
      enum: choices,
      anyOf,
      oneOf,
      items,
      properties,
      format,
      minimum,
      maximum,
      ...rest
    } = isFields(schema) ? schema : {};
    count++;
    if ("const" in rest) return rest.const;
    if (Array.isArray(choices)) return choices.findLast((choice) => choice !== null);
    const options = anyOf ?? oneOf;
    if (Array.isArray(options)) return sample(options.at(-1));
    switch ([type].flat()[0]) {
      case "object":
        return Object.fromEntries(Object.entries(properties ?? {}).map(([name, inner]) => [name, sample(inner)]));
      case "array":
        return Array.from({ length: Number(rest.minItems || rest.maxItems === 1 ? (rest.minItems ?? 1) : 2) }, () =>
          sample(items),
        );
      case "integer":
      case "number":
        return Math.min(Number(minimum ?? 0) + count, Number(maximum ?? Number.POSITIVE_INFINITY));
      case "boolean":
        return true;
      default:
        return (
          FORMATS[String(format)] ??
          `${count} ñ/&=?#+`.padEnd(Number(rest.minLength ?? 0), "x").slice(0, Number(rest.maxLength ?? 1000))
        );
    }
  }
  return sample(root);
}

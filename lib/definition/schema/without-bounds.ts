import { z } from "zod";
import { mapValues } from "@/lib/definition/fields";

/** The parts of a zod schema's definition that hold other schemas. */
type Parts = z.core.$ZodTypeDef & { shape?: z.ZodRawShape; options?: z.ZodType[]; getter?: () => z.ZodType };

const copies = new WeakMap<object, z.ZodType>();

function copyOf(schema: z.ZodType): z.ZodType {
  const { shape, options, getter, type } = schema.def as Parts;
  // A format, such as a date or an integer, is a check that is its own schema.
  if (type === "string") return z.string();
  if (type === "number") return z.number();
  if (getter) return z.lazy(() => loosen(getter()));
  const inner = Object.entries(schema.def).filter(([, part]) => part instanceof z.ZodType);
  const changes = {
    ...Object.fromEntries(inner.map(([name, part]) => [name, loosen(part)])),
    ...(shape && { shape: mapValues(shape, loosen) }),
    ...(options && { options: options.map(loosen) }),
    checks: [],
  };
  // Not a spread, which would call a default's getter once and hand every reader the same list.
  return schema.clone(z.core.util.mergeDefs(schema.def, changes));
}

function loosen(schema: unknown): z.ZodType {
  const original = schema as z.ZodType;
  const copy = copies.get(original) ?? copyOf(original);
  copies.set(original, copy);
  return copy;
}

/**
 * The same shape and defaults, with no length, pattern or refinement. Those decide what may be saved; what an earlier
 * release saved has to open even after they get stricter.
 */
export const withoutBounds = <Output>(schema: z.ZodType<Output>) => loosen(schema) as z.ZodType<Output>;

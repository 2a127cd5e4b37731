import { type Fields, isFields } from "@/lib/definition/fields";

/** Their keys are the author's own, so merging could never drop one, and a `null` in a JSON Schema is a value. */
export const REPLACED_WHOLE = ["parameters", "headers", "bind", "send"];

/** A card that changes type keeps only what all types share. */
function baseFor(key: string, current: unknown, given: Fields): Fields {
  if (!isFields(current)) return {};
  const changesType = key === "action" && given.type !== undefined && given.type !== current.type;
  return changesType ? { message: current.message, onReject: current.onReject } : current;
}

/** Objects merge, `null` removes a key, and anything else replaces. */
export function merge(current: object, patch: object): Fields {
  // A Map, so that a key called `__proto__` is only a key.
  const merged = new Map<string, unknown>(Object.entries(current));
  for (const [key, given] of Object.entries(patch)) {
    if (given === null) merged.delete(key);
    else if (isFields(given) && !REPLACED_WHOLE.includes(key)) {
      merged.set(key, merge(baseFor(key, merged.get(key), given), given));
    } else if (given !== undefined) merged.set(key, given);
  }
  return Object.fromEntries(merged);
}

type Nullable<Value> = undefined extends Value ? null : never;

/** Part of a stored value. Only what is optional can be `null`. */
export type Patch<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Patch<Value[Key]> | Nullable<Value[Key]> }
    : Value;

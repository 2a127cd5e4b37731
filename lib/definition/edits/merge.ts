import { type Fields, isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { withPages } from "@/lib/definition/source-pages";

/**
 * These objects are replaced, not merged. Their keys are the author's own and `null` can be a real value in them, so a
 * merge would have no way to remove a key. Half of one condition and half of another would be neither.
 */
export const REPLACED_WHOLE = ["parameters", "headers", "bind", "send", "when"];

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

/** Sets what a key of `diff` names, or removes it if `value` is undefined. A new item goes last. Nothing is checked. */
export function withPart(draft: Definition, key: string, value: unknown): Definition {
  const [group = "", name] = key.split(".");
  if (name === undefined) return { ...draft, [group]: value };
  if (group === "sources")
    return { ...draft, documents: withPages(draft.documents, name, Array.isArray(value) ? value : []) };
  const held: unknown = draft[group as keyof Definition];
  if (!Array.isArray(held)) return { ...draft, [group]: { ...(isFields(held) && held), [name]: value } };
  const index = held.findIndex((item) => isFields(item) && item.id === name);
  const items = index === -1 ? [...held, value] : held.with(index, value);
  return { ...draft, [group]: items.filter((item) => item !== undefined) };
}

import { isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";

/** Sets what a key of `diff` names, or removes it if `value` is undefined. A new item goes last. Nothing is checked. */
export function withPart(draft: Definition, key: string, value: unknown): Definition {
  const [group = "", name] = key.split(".");
  if (name === undefined) return { ...draft, [group]: value };
  const held: unknown = draft[group as keyof Definition];
  if (!Array.isArray(held)) return { ...draft, [group]: { ...(isFields(held) && held), [name]: value } };
  const index = held.findIndex((item) => isFields(item) && item.id === name);
  const items = index === -1 ? [...held, value] : held.with(index, value);
  return { ...draft, [group]: items.filter((item) => item !== undefined) };
}

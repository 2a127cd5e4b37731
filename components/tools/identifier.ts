import { humanize } from "@/lib/definition/identifier";
import type { Property } from "@/lib/definition/schema/tool";

/** Undefined once nothing is left, which removes the record from its tool. */
export function withoutKey<Value>(record: Record<string, Value> | undefined, key: string) {
  const rest = Object.entries(record ?? {}).filter(([other]) => other !== key);
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}

/** A variable's name as it is typed: a space becomes `_`. */
export const typedName = (text: string): string => text.replaceAll(" ", "_");

/** What a confirmation card calls a parameter, and so what the editor calls it too. */
export const parameterTitle = (name: string, property?: Property): string => property?.title || humanize(name);

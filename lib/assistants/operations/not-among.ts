import { partsOf } from "@/lib/definition/diff";
import { type Problem, problem } from "@/lib/definition/problem";
import type { Definition } from "@/lib/definition/schema/definition";
import { texts } from "@/lib/language/texts";
import { invalid } from "@/lib/platform/errors";

const MAX_LISTED = 100;

/** A name that names nothing, together with the ones that would. */
export function notAmong(path: string, given: string, valid: string[]): Problem {
  const list = valid.slice(0, MAX_LISTED).join(", ") + (valid.length > MAX_LISTED ? ", …" : "");
  const { notAmong, noneYet } = texts.assistants;
  return problem(path, list ? notAmong({ given, list }) : noneYet({ given }));
}

export const idsWithNames = (items: { id: string; name?: string }[]): string[] =>
  items.map(({ id, name }) => (name ? `${id} (${name})` : id));

/** What a key of `diff` names. The error lists its siblings, or else every key. */
export function requirePart(definition: Definition, key: string): unknown {
  const parts = partsOf(definition);
  if (parts.get(key) !== undefined) return parts.get(key);
  const keys = [...parts.keys()].filter((other) => parts.get(other) !== undefined);
  const siblings = keys.filter((other) => other.split(".")[0] === key.split(".")[0]);
  throw invalid([notAmong("part", key, siblings.length > 0 ? siblings : keys)]);
}

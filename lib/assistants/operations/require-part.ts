import { partsOf } from "@/lib/definition/diff";
import type { Definition } from "@/lib/definition/schema/definition";
import { invalid } from "@/lib/platform/errors";
import { notAmong } from "./not-among";

/** What a key of `diff` names. The error lists its siblings, or else every key. */
export function requirePart(definition: Definition, key: string): unknown {
  const parts = partsOf(definition);
  if (parts.get(key) !== undefined) return parts.get(key);
  const keys = [...parts.keys()].filter((other) => parts.get(other) !== undefined);
  const siblings = keys.filter((other) => other.split(".")[0] === key.split(".")[0]);
  throw invalid([notAmong("part", key, siblings.length > 0 ? siblings : keys)]);
}

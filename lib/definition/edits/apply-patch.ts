import { type Fields, isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Procedure } from "@/lib/definition/schema/procedure";
import { merge, type Patch } from "./merge";

export type DefinitionPatch = Patch<Definition>;

const idsOf = (items: unknown[]) => new Set(items.map((item) => (isFields(item) ? item.id : undefined)));

/** An item given without an id is the existing one of the same name and type, so what refers to it stays valid. */
function keepIds(existing: { id: string; name: string; type?: string }[], given: unknown[]): unknown[] {
  const taken = idsOf(given);
  return given.map((item) => {
    if (!isFields(item) || item.id !== undefined) return item;
    const match = existing.find(({ id, name, type }) => name === item.name && type === item.type && !taken.has(id));
    taken.add(match?.id);
    return match ? { ...item, id: match.id } : item;
  });
}

function replaceProcedures(existing: Procedure[], given: unknown[], now: Date): unknown[] {
  const liveFirst = existing.toSorted((a, b) => Number(Boolean(a.deletedAt)) - Number(Boolean(b.deletedAt)));
  const kept = keepIds(liveFirst, given);
  const keptIds = idsOf(kept);
  const leftOut = existing.filter(({ id }) => !keptIds.has(id));
  return [...kept, ...leftOut.map((procedure) => ({ deletedAt: now.toISOString(), ...procedure }))];
}

/**
 * Objects merge, `null` removes an optional key, a given list replaces, and procedures left out are soft-deleted.
 * Nothing is checked here: the editor shows the result at once, and the server parses it before storing it.
 */
export function applyPatch(draft: Definition, patch: DefinitionPatch | Fields, now = new Date()): Definition {
  const merged = merge(draft, patch);
  const { instructions, procedures } = patch;
  if (Array.isArray(instructions)) merged.instructions = keepIds(draft.instructions, instructions);
  if (Array.isArray(procedures) || procedures === null) {
    merged.procedures = replaceProcedures(draft.procedures, procedures ?? [], now);
  }
  return merged as Definition;
}

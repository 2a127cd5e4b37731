import type { Fields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { merge, type Patch } from "./merge";
import { renameTool } from "./rename/rename-tool";

export const itemLists = ["instructions", "procedures", "tools"] as const;
export type ItemList = (typeof itemLists)[number];
export type Item<List extends ItemList = ItemList> = Definition[List][number];

export function findItem<List extends ItemList>(draft: Definition, list: List, id: string): Item<List> | undefined {
  const items: Item<List>[] = draft[list];
  return items.find((item) => item.id === id);
}

export function addItem<List extends ItemList>(draft: Definition, list: List, item: Item<List>): Definition {
  return { ...draft, [list]: [...draft[list], item] };
}

/** Merges like `applyPatch`, and is as unchecked. A tool given a new id takes its references along. */
export function patchItem<List extends ItemList>(
  draft: Definition,
  list: List,
  id: string,
  patch: Patch<Item<List>> | Fields,
): Definition {
  const patched = { ...draft, [list]: draft[list].map((item) => (item.id === id ? merge(item, patch) : item)) };
  const renamed = list === "tools" && "id" in patch && patch.id !== id ? patch.id : undefined;
  return typeof renamed === "string" ? renameTool(patched, id, renamed) : patched;
}

/** A procedure is only marked, so that it can be brought back. Anything else is erased. */
export function removeItem(draft: Definition, list: ItemList, id: string, now = new Date()): Definition {
  if (list !== "procedures") return eraseItem(draft, list, id);
  return patchItem(draft, list, id, { deletedAt: findItem(draft, list, id)?.deletedAt ?? now.toISOString() });
}

/** Takes an item out for good. A tool also leaves the instructions that list it. */
export function eraseItem(draft: Definition, list: ItemList, id: string): Definition {
  const rest = { ...draft, [list]: draft[list].filter((item) => item.id !== id) };
  if (list !== "tools") return rest;
  const instructions = draft.instructions.map((item) => ({ ...item, tools: item.tools.filter((tool) => tool !== id) }));
  return { ...rest, instructions };
}

/** The named instructions swap places among themselves, so one that a colleague just added or removed does no harm. */
export function reorderInstructions(draft: Definition, ids: string[]): Definition {
  const ordered = [...new Set(ids)].flatMap((id) => findItem(draft, "instructions", id) ?? []);
  const moving = new Set(ordered);
  return { ...draft, instructions: draft.instructions.map((item) => (moving.has(item) && ordered.shift()) || item) };
}

import { itemKinds } from "@/lib/agents/edit-items";
import { idsWithNames, notAmong } from "@/lib/assistants/operations/not-among";
import { withNulls } from "@/lib/assistants/operations/schema/patch-fields";
import { typeIsFixed } from "@/lib/definition/edits/changed-types";
import { findItem, type Item, type ItemList } from "@/lib/definition/edits/items";
import { merge, withPart } from "@/lib/definition/edits/merge";
import type { Fields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import { folded } from "@/lib/definition/validation/limits";
import { AppError, invalid } from "@/lib/platform/errors";
import { parse } from "@/lib/platform/parse";

export const ID_NOTE = "The one to change. Without it, the one of the same name changes, or a new one is added.";

const isDeleted = (item: Item) => "deletedAt" in item && item.deletedAt;

export const liveItems = (draft: Definition, list: ItemList): Item[] => draft[list].filter((item) => !isDeleted(item));

/** Matching by name makes a call safe to repeat. */
function targetOf(draft: Definition, list: ItemList, { id, name }: Fields): Item | undefined {
  if (id !== undefined) return findItem(draft, list, String(id));
  return liveItems(draft, list).find((item) => "name" in item && folded(item.name) === folded(String(name)));
}

/** Merges the fields into the item that they name, or adds it. */
export function saveItem(draft: Definition, list: ItemList, fields: Fields): { draft: Definition; id: string } {
  const patch = withNulls(fields);
  const current = targetOf(draft, list, patch);
  if (current && "type" in current && (patch.type ?? current.type) !== current.type) {
    throw invalid([typeIsFixed("type")]);
  }
  try {
    // Parsed alone, so that an error's path is one of the caller's own input.
    const item = parse(itemKinds[list].schema, merge(current ?? {}, patch));
    return { draft: withPart(draft, `${list}.${item.id}`, item), id: item.id };
  } catch (error) {
    if (current || typeof patch.id !== "string" || !(error instanceof AppError)) throw error;
    // The fields are too few for a new item. The id may be a typo for an existing one, so report both possibilities.
    const faults = error.details.issues ?? [];
    const isPartial = faults.some(({ path }) => !path.includes(".") && path !== "" && !(path in patch));
    if (!isPartial || draft[list].length === 0) throw error;
    throw invalid([...faults, notAmong("id", patch.id, idsWithNames(liveItems(draft, list)))]);
  }
}

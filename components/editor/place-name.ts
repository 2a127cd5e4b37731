import type { Item } from "@/lib/definition/edits/items";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Language } from "@/lib/protocol/language";
import { type Edit, valueAt } from "./draft/edit";
import { itemAt, pathOf } from "./draft/locate";
import { fieldName } from "./field-names";
import { messages } from "./messages";

export const itemName = (item: Item, language: Language): string =>
  "name" in item ? item.name || messages[language].untitled : item.label || item.id;

/** `instructions.2.action.message` as "Instructions › Book a visit › Card › Message". */
export function placeName(path: string, draft: Definition, language: Language): string {
  const found = itemAt(draft, path);
  const words = path.split(".").map((key, depth) => {
    if (found && depth === 1) return itemName(found.item, language);
    return /^\d+$/.test(key) ? `#${Number(key) + 1}` : fieldName(key, language);
  });
  return words.filter(Boolean).join(" › ").replaceAll(" › #", " #");
}

export function editName({ target, value, base }: Edit, saved: Definition, language: Language): string {
  const item = target.kind === "item" && ((value ?? valueAt(saved, target) ?? base) as Item | undefined);
  return item ? itemName(item, language) : placeName(pathOf(saved, target), saved, language);
}

import type { Issue } from "@/components/api/api-error";
import { itemLists } from "@/lib/definition/edits/items";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Edit, Target } from "./edit";

export const isUnder = (path: string, prefix: string): boolean => `${path}.`.startsWith(`${prefix}.`);

/** The item that a path such as `instructions.2.name` points into, and the rest of the path. */
export function itemAt(definition: Definition, path: string) {
  const [head, index, ...rest] = path.split(".");
  const list = itemLists.find((name) => name === head);
  const item = list && definition[list][Number(index)];
  return item && { list, item, rest };
}

export function pathOf(definition: Definition, target: Target): string {
  if (target.kind === "setting") return target.path.join(".");
  const index = target.kind === "item" ? definition[target.list].findIndex((item) => item.id === target.id) : -1;
  return index === -1 ? target.list : `${target.list}.${index}`;
}

/** Paths count positions, which move when items are reordered or removed. A removed item has no path. */
export function movePath(path: string, from: Definition, to: Definition): string | undefined {
  const found = itemAt(from, path);
  if (!found) return path;
  const moved = pathOf(to, { kind: "item", list: found.list, id: found.item.id });
  return moved === found.list ? undefined : [moved, ...found.rest].join(".");
}

/** Why the server refused an edit, at the paths of the draft on screen. */
export function refusalIssues({ target, refusal }: Edit, draft: Definition): Issue[] {
  if (!refusal) return [];
  const own = pathOf(draft, target);
  if (refusal.issues.length === 0) return [{ path: own, message: refusal.message }];
  return refusal.issues.map(({ path, message }) => {
    if (target.kind !== "item") return { path: isUnder(path, own) ? path : own, message };
    const inner = isUnder(path, target.list) ? path.split(".").slice(2).join(".") : path;
    return { path: inner ? `${own}.${inner}` : own, message };
  });
}

import type { Definition } from "@/lib/definition/schema/definition";
import type { DraftStore } from "./draft-store";
import { type ItemOf, isObject, type ListName, type Target, valueAt } from "./edit";

type Removable<Value> = { [Key in keyof Value]?: Value[Key] | null };
type Groups = "handoff" | "limits" | "widget";

/** `widget`, `handoff` and `limits` change key by key. Anything else is replaced; `null` or `undefined` removes it. */
export type SettingsPatch = Removable<Omit<Definition, ListName | Groups>> & {
  [Group in Groups]?: Removable<Definition[Group]>;
};

export type ItemChanges<List extends ListName> = Partial<ItemOf<List>> | ((item: ItemOf<List>) => ItemOf<List>);

export function draftActions(store: DraftStore) {
  const read = (target: Target) => valueAt(store.getState().draft, target);

  function patch(settings: SettingsPatch): void {
    for (const [key, value] of Object.entries(settings)) {
      if (!isObject(value)) store.set({ kind: "setting", path: [key] }, value ?? undefined);
      else
        for (const [inner, to] of Object.entries(value))
          store.set({ kind: "setting", path: [key, inner] }, to ?? undefined);
    }
  }

  /** Appends a whole item. Its id comes from `newId`, or from the admin for a tool. */
  function addItem<List extends ListName>(list: List, item: ItemOf<List>): void {
    store.set({ kind: "item", list, id: item.id }, item);
  }

  /** Each key given replaces the item's own, and `undefined` removes it. The id stays. */
  function updateItem<List extends ListName>(list: List, id: string, changes: ItemChanges<List>): void {
    const item = read({ kind: "item", list, id }) as ItemOf<List> | undefined;
    if (item) addItem(list, { ...(typeof changes === "function" ? changes(item) : { ...item, ...changes }), id });
  }

  function reorderItems(list: ListName, ids: string[]): void {
    store.set({ kind: "order", list }, ids);
  }

  /** Returns the function that puts it back in its place. */
  function removeItem(list: ListName, id: string): () => void {
    const target: Target = { kind: "item", list, id };
    const item = read(target);
    const order = () => read({ kind: "order", list }) as string[];
    const index = order().indexOf(id);
    store.set(target, undefined);
    return () => {
      store.set(target, item);
      reorderItems(
        list,
        order()
          .filter((other) => other !== id)
          .toSpliced(index, 0, id),
      );
    };
  }

  return { patch, addItem, updateItem, removeItem, reorderItems, flush: store.flush, perform: store.perform };
}

import { type Item, type ItemList, itemLists } from "@/lib/definition/edits/items";
import { isFields } from "@/lib/definition/fields";
import type { Definition } from "@/lib/definition/schema/definition";
import type { Route } from "@/lib/definition/schema/route";
import type { DraftStore } from "./draft-store";
import { type Target, valueAt } from "./edit";

type Removable<Value> = { [Key in keyof Value]?: Value[Key] | null };
type Groups = "handoff" | "limits" | "widget";

/** `widget`, `handoff` and `limits` change key by key. Anything else is replaced; `null` or `undefined` removes it. */
type SettingsPatch = Removable<Omit<Definition, ItemList | Groups>> & {
  [Group in Groups]?: Removable<Definition[Group]>;
};

type ItemChanges<List extends ItemList> = Partial<Item<List>> | ((item: Item<List>) => Item<List>);

export function draftActions(store: DraftStore) {
  const read = (target: Target) => valueAt(store.getState().draft, target);

  function patch(settings: SettingsPatch): void {
    for (const [key, value] of Object.entries(settings)) {
      if (!isFields(value)) store.set({ kind: "setting", path: [key] }, value ?? undefined);
      else
        for (const [inner, to] of Object.entries(value))
          store.set({ kind: "setting", path: [key, inner] }, to ?? undefined);
    }
  }

  /** Appends a whole item. Its id comes from `newId`, or from the admin for a tool. */
  function addItem<List extends ItemList>(list: List, item: Item<List>): void {
    store.set({ kind: "item", list, id: item.id }, item);
  }

  /** Each key given replaces the item's own, and `undefined` removes it. The id stays. */
  function updateItem<List extends ItemList>(list: List, id: string, changes: ItemChanges<List>): void {
    const item = read({ kind: "item", list, id }) as Item<List> | undefined;
    if (item) addItem(list, { ...(typeof changes === "function" ? changes(item) : { ...item, ...changes }), id });
  }

  function reorderItems(list: ItemList, ids: string[]): void {
    store.set({ kind: "order", list }, ids);
  }

  /** Returns the function that puts it back in its place. */
  function removeItem(list: ItemList, id: string): () => Promise<void> {
    const target: Target = { kind: "item", list, id };
    const item = read(target);
    const order = () => read({ kind: "order", list }) as string[];
    const index = order().indexOf(id);
    const users = store.getState().draft.instructions.filter(({ tools }) => list === "tools" && tools.includes(id));
    store.set(target, undefined);
    return async () => {
      // Finish saving the removal first, or its side effects would look like a colleague's edits.
      await store.flush();
      // The server took the tool out of its instructions, and it must not return without their cards.
      for (const user of users) {
        updateItem("instructions", user.id, (now) => ({ ...now, tools: [...new Set([...now.tools, id])] }));
      }
      store.set(target, item);
      const others = order().filter((other) => other !== id);
      reorderItems(list, others.toSpliced(index, 0, id));
    };
  }

  /** Saves the items and the widget's settings that a pure edit adds or changes, each as an edit of its own. */
  function change(edit: (draft: Definition) => Definition): void {
    const before = store.getState().draft;
    const after = edit(before);
    const targets: Target[] = [
      ...itemLists.flatMap((list) => after[list].map(({ id }): Target => ({ kind: "item", list, id }))),
      ...Object.keys(after.widget).map((key): Target => ({ kind: "setting", path: ["widget", key] })),
    ];
    for (const target of targets) {
      if (valueAt(after, target) !== valueAt(before, target)) store.set(target, valueAt(after, target));
    }
  }

  /** Adds or replaces the route to its agent. */
  const saveRoute = (route: Route) => store.set({ kind: "route", agent: route.agent }, route);
  const removeRoute = (agent: string) => store.set({ kind: "route", agent }, undefined);

  const { flush, perform, rename } = store;
  return {
    patch,
    addItem,
    updateItem,
    removeItem,
    reorderItems,
    change,
    saveRoute,
    removeRoute,
    flush,
    perform,
    rename,
  };
}

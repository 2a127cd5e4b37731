import { isFields } from "@/lib/definition/fields";
import { bareExpression, evaluate, evaluateItems, type Scope } from "./render";

/** `item` is what lies behind `value` if that holds picked options, and otherwise the same. */
export type Entry = { key: string | number; value: unknown; item: unknown };

/** The entries of the list or keyed object that `source` names: none if it is missing, undefined if it is neither. */
export function entriesOf(source: string, scope: Scope): Entry[] | undefined {
  const expression = bareExpression(source);
  const list = evaluate(expression, scope) ?? "";
  if (list === "") return [];
  if (!Array.isArray(list) && !isFields(list)) return undefined;
  const items = Object.values(evaluateItems(expression, scope) ?? {});
  return Object.entries(list).map(([key, value], index) => ({
    key: Array.isArray(list) ? index : key,
    value,
    item: items[index],
  }));
}

/** The scope in which an entry's texts are read, as `item` and `key`. */
export const atEntry = (scope: Scope, { key, value, item }: Entry): Scope => ({
  ...scope,
  args: { ...scope.args, item: value, key },
  argItems: { ...scope.argItems, item },
});

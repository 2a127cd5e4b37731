import { Drop } from "liquidjs";
import { type Fields, isFields, mapValues } from "@/lib/definition/fields";

/** An option picked from a list. `{{order}}` is its value, and `{{order.total}}` a field of the entry behind it. */
class Picked extends Drop {
  readonly #value: unknown;
  readonly #item: Fields;

  constructor(value: unknown, item: Fields) {
    super();
    this.#value = value;
    this.#item = item;
  }

  override valueOf() {
    return this.#value;
  }

  override liquidMethodMissing(key: string | number) {
    return Object.hasOwn(this.#item, key) ? this.#item[key] : undefined;
  }

  static itemOf = (picked: Picked) => picked.#item;
}

/** Joins a value to `item`, which has its shape but holds the whole entry wherever the value holds a pick. */
export function withItems(value: unknown, item: unknown): unknown {
  if (item === undefined || value === undefined) return value;
  if (Array.isArray(value)) return Array.isArray(item) ? value.map((one, at) => withItems(one, item[at])) : value;
  if (!isFields(item)) return value;
  return isFields(value) ? mapValues(value, (one, key) => withItems(one, item[key])) : new Picked(value, item);
}

function unwrap(value: unknown, read: (picked: Picked) => unknown): unknown {
  if (value instanceof Picked) return read(value);
  if (Array.isArray(value)) return value.map((one) => unwrap(one, read));
  return isFields(value) && !(value instanceof Drop) ? mapValues(value, (one) => unwrap(one, read)) : value;
}

/** The two halves that `withItems` joined. */
export const valuesOnly = (value: unknown) => unwrap(value, (picked) => picked.valueOf());
export const itemsOnly = (value: unknown) => unwrap(value, Picked.itemOf);

import { folded } from "@/lib/definition/validation/limits";
import { wordsOf } from "@/lib/language/text";

const letters = (name: string) => wordsOf(name).join("") || name;

/**
 * The item that a model meant by a name. Matching is loose because models drop accents, add quotes and write
 * `forbidden_topics`.
 */
export function findMeant<Key extends string, Item extends Record<Key, string>>(items: Item[], key: Key, name: string) {
  // A draft can hold an item that has no name yet, which would answer for a model that named none.
  if (!name.trim()) return undefined;
  return (
    items.find((item) => folded(item[key]) === folded(name)) ??
    items.find((item) => letters(item[key]) === letters(name))
  );
}

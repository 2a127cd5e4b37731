import { notAmong } from "@/lib/assistants/operations/not-among";
import { folded } from "@/lib/definition/validation/limits";
import { invalid } from "@/lib/platform/errors";

type Named = { name: string };

/** Rules and handoff reasons have no id. Their names match as publishing compares them, without capitals. */
const findNamed = <Item extends Named>(items: Item[], name: string) =>
  items.find((item) => folded(item.name) === folded(name));

/** One that is there keeps its place, the spelling of its name and the fields that are not given. */
export function saveNamed<Item extends Named>(items: Item[], given: Item): Item[] {
  const found = findNamed(items, given.name);
  if (!found) return [...items, given];
  return items.map((item) => (item === found ? { ...item, ...given, name: item.name } : item));
}

export function removeNamed<Item extends Named>(items: Item[], name: string, path: string): Item[] {
  const found = findNamed(items, name);
  const names = items.map((item) => item.name);
  if (!found) throw invalid([notAmong(path, name, names)]);
  return items.filter((item) => item !== found);
}

/** No message given keeps the old one, and an empty one goes back to the default. */
export const messageChange = (message: string | undefined) =>
  message === undefined ? {} : { message: message || undefined };

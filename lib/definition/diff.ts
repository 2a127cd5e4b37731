import type { Definition } from "./schema/definition";
import { ownDocuments, pagesOf, sourceIdsIn } from "./source-pages";

/**
 * One thing that differs. `key` is a setting (`prompt`, `widget.title`), an item (`tools.<id>`), all of a site's
 * pages (`sources.<id>`) or, for a change of priority, `instructions`. What was added has no `before`, and what was
 * removed has no `after`.
 */
export type Change = { key: string; before?: unknown; after?: unknown };

/** A definition by the keys of `Change`. */
export function partsOf(definition: Definition): Map<string, unknown> {
  const { tools, instructions, procedures, documents, handoff, limits, widget, ...settings } = definition;
  const parts = new Map<string, unknown>(Object.entries(settings));
  for (const [list, items] of Object.entries({ tools, instructions, procedures, documents: ownDocuments(documents) })) {
    for (const item of items) parts.set(`${list}.${item.id}`, item);
  }
  for (const id of sourceIdsIn(documents)) parts.set(`sources.${id}`, pagesOf(documents, id));
  for (const [group, values] of Object.entries({ handoff, limits, widget })) {
    for (const [name, value] of Object.entries(values)) parts.set(`${group}.${name}`, value);
  }
  return parts;
}

/** Both definitions must be as parsed, which puts their keys in one order. */
export function diff(before: Definition, after: Definition): Change[] {
  const [old, current] = [partsOf(before), partsOf(after)];
  const changes: Change[] = [...new Set([...old.keys(), ...current.keys()])].map((key) => ({
    key,
    before: old.get(key),
    after: current.get(key),
  }));
  // Adding or removing an instruction does not reorder the others.
  const order = ({ instructions }: Definition, other: Map<string, unknown>) =>
    instructions.map(({ id }) => id).filter((id) => other.has(`instructions.${id}`));
  changes.push({ key: "instructions", before: order(before, current), after: order(after, old) });
  return changes.filter((change) => JSON.stringify(change.before) !== JSON.stringify(change.after));
}

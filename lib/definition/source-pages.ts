import type { Definition } from "./schema/definition";

type Documents = Definition["documents"];

/** The documents that are not a site's pages. */
export const ownDocuments = (documents: Documents): Documents => documents.filter(({ source }) => !source);

export const pagesOf = (documents: Documents, sourceId: string): Documents =>
  documents.filter(({ source }) => source === sourceId);

export const sourceIdsIn = (documents: Documents): string[] => [
  ...new Set(documents.flatMap(({ source }) => source ?? [])),
];

/** With these as the source's only pages. They go last and the others keep their order, so equal lists look equal. */
export function withPages(documents: Documents, sourceId: string, pages: Documents): Documents {
  const ids = new Set(pages.map(({ id }) => id));
  return [...documents.filter(({ id, source }) => source !== sourceId && !ids.has(id)), ...pages];
}

export function comparePages(before: Documents, after: Documents) {
  const old = new Map(before.map(({ id, revisionId }) => [id, revisionId]));
  const kept = new Set(after.map(({ id }) => id));
  return {
    added: after.filter(({ id }) => !old.has(id)),
    changed: after.filter(({ id, revisionId }) => old.has(id) && old.get(id) !== revisionId),
    removed: before.filter(({ id }) => !kept.has(id)),
  };
}

export function countChanges(before: Documents, after: Documents) {
  const { added, changed, removed } = comparePages(before, after);
  return { added: added.length, changed: changed.length, removed: removed.length };
}

export const leftOutOf = ({ leftOut = {} }: Pick<Definition, "leftOut">, sourceId: string): string[] =>
  Object.entries(leftOut).find(([id]) => id === sourceId)?.[1] ?? [];

/** Keeps no empty list, which would count as a change to publish. */
export function withLeftOut(definition: Definition, sourceId: string, urls: string[]): Definition {
  const lists = Object.entries({ ...definition.leftOut, [sourceId]: urls }).filter(([, list]) => list.length > 0);
  return { ...definition, leftOut: lists.length > 0 ? Object.fromEntries(lists) : undefined };
}

export type ReferenceKind = "tool" | "kb" | "procedure";

/** `from` and `to` are its place in the body. */
export type Reference = { kind: ReferenceKind; id: string; from: number; to: number };

// Word processors curl the quotes of a pasted policy.
const REFERENCE = /\[(tool|kb|procedure) +id=["“”']([^"“”'\]\n]{0,64})["“”'] *\]/g;

export function referencesIn(body: string): Reference[] {
  return [...body.matchAll(REFERENCE)].map(({ 0: whole, 1: kind, 2: id = "", index }) => ({
    kind: kind as ReferenceKind,
    id,
    from: index,
    to: index + whole.length,
  }));
}

export const writeReference = (kind: ReferenceKind, id: string): string => `[${kind} id="${id}"]`;

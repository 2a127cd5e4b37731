export type Insertion = { text: string; caret: number };

/** Where the inside of the placeholder that holds or touches the caret ends. */
export function placeholderEnd(text: string, caret: number): number | undefined {
  const found = [...text.matchAll(/\{\{[^{}]*\}\}/g)].find((m) => m.index < caret && caret <= m.index + m[0].length);
  return found && found.index + found[0].length - 2;
}

/** Placeholders do not nest, so one asked for inside another goes after it. */
export function insertVariable(text: string, start: number, end: number, name: string): Insertion {
  const inside = start === end ? placeholderEnd(text, start) : undefined;
  const [from, to] = inside === undefined ? [start, end] : [inside + 2, inside + 2];
  const head = `${text.slice(0, from)}{{${name}}}`;
  return { text: head + text.slice(to), caret: head.length };
}

export function insertFilter(text: string, at: number, filter: string): Insertion {
  const head = `${text.slice(0, at).trimEnd()} | ${filter}}}`;
  return { text: head + text.slice(at + 2), caret: head.length };
}

import { isFields, mapValues } from "@/lib/definition/fields";

/** Of JSON. About 12,000 tokens, which MCP clients pass on whole. */
export const MAX_RESULT_CHARACTERS = 48_000;

/** A page fits in a result even if every character needs escaping. */
const PAGE_CHARACTERS = 20_000;

export const CUT_MARK = /…\[\d+ more not shown\]/;
const mark = (left: number) => `…[${left} more not shown]`;

/** Shortens every text to `characters` and every list to `items`, saying so in place. */
export function clip(value: unknown, characters: number, items = Number.POSITIVE_INFINITY): unknown {
  if (typeof value === "string") {
    return value.length > characters
      ? value.slice(0, characters).toWellFormed() + mark(value.length - characters)
      : value;
  }
  if (Array.isArray(value)) {
    const kept = value.slice(0, items).map((item) => clip(item, characters, items));
    return value.length > items ? [...kept, mark(value.length - items)] : kept;
  }
  if (!isFields(value)) return value;
  return mapValues(value, (inner) => clip(inner, characters, items));
}

export const fits = (value: unknown) => JSON.stringify(value).length <= MAX_RESULT_CHARACTERS;

const squeezes = [
  [4000, 200],
  [1000, 100],
  [200, 100],
  [80, 64],
  [80, 10],
] as const;

/** The value, shortened as little as it takes to be a result. */
export function fit(value: unknown): unknown {
  if (fits(value)) return value;
  for (const [characters, items] of squeezes) {
    const shortened = clip(value, characters, items);
    if (fits(shortened)) return shortened;
  }
  // An object with thousands of keys, which only a tool's response can be.
  return clip(JSON.stringify(value), PAGE_CHARACTERS);
}

/** For what must be readable whole, however long. */
export function pageOf(text: string, offset = 0): { text: string; nextOffset?: number } {
  const end = offset + PAGE_CHARACTERS;
  return { text: text.slice(offset, end), nextOffset: end < text.length ? end : undefined };
}

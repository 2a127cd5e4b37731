import { parseExact } from "@/lib/definition/exact-json";

/** The outermost JSON objects of a text, whatever prose or code fence surrounds them. */
export function jsonObjectsIn(text: string): unknown[] {
  const objects: unknown[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|[{}]/g)) {
    if (token === "{" && depth++ === 0) start = index;
    if (token !== "}" || depth === 0 || --depth > 0) continue;
    try {
      objects.push(parseExact(text.slice(start, index + 1)));
    } catch {
      // Prose can hold braces too.
    }
  }
  return objects;
}

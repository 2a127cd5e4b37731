import { $RefParser } from "@apidevtools/json-schema-ref-parser";
import { isFields } from "@/lib/definition/fields";
import { reasons } from "./unusable";

/** A value, or what its `$ref` points at with its other keys laid over. */
export type Follow = (value: unknown) => unknown;

const NOTHING_OUTSIDE = { resolve: { external: false, file: false, http: false } } as const;

const referenceIn = (value: unknown) => (isFields(value) && typeof value.$ref === "string" ? value.$ref : undefined);

/** Follows references on demand, so a broken one spoils only what uses it. It never opens a file or a URL. */
export async function referencesOf(document: object): Promise<Follow> {
  const parser = new $RefParser();
  await parser.parse("https://document.invalid/", document, NOTHING_OUTSIDE);
  const targets = new Map<string, unknown>();

  function lookUp(ref: string): unknown {
    try {
      if (!targets.has(ref)) targets.set(ref, parser.$refs.get(ref, NOTHING_OUTSIDE));
      return targets.get(ref);
    } catch {
      throw reasons.brokenReference(ref.slice(0, 200));
    }
  }

  return (value) => {
    const ref = referenceIn(value);
    if (ref === undefined || !isFields(value)) return value;
    const target = ref.startsWith("#") ? lookUp(ref) : value;
    // The library follows a chain until it leaves the document or comes round again.
    const rest = referenceIn(target)?.slice(0, 200);
    if (rest !== undefined)
      throw rest.startsWith("#") ? reasons.brokenReference(rest) : reasons.externalReference(rest);
    const { $ref: _, ...siblings } = value;
    return isFields(target) && Object.keys(siblings).length > 0 ? { ...target, ...siblings } : target;
  };
}

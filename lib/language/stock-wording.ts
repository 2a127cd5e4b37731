import { z } from "zod";
import { type Language, type Localized, languages } from "./languages";
import { localize, textsIn } from "./texts";

/** Finds the catalogue's entry of this shape that `isIt` tells in any language, and gives it in the one asked for. */
function translator<Entry>(shape: z.ZodType<Entry>) {
  function entriesUnder(node: unknown, path = ""): [string, Entry][] {
    if (typeof node !== "object" || node === null) return [];
    const { data } = shape.safeParse(node);
    return data ? [[path, data]] : Object.entries(node).flatMap(([key, one]) => entriesUnder(one, `${path}.${key}`));
  }
  let cached: Localized<Map<string, Entry>> | undefined;
  return (language: Language, isIt: (entry: Entry) => boolean): Entry | undefined => {
    const all = cached ?? localize((one) => new Map(entriesUnder(textsIn(one))));
    cached = all;
    const [path = ""] = languages.flatMap((one) => [...all[one]]).find(([, entry]) => isIt(entry)) ?? [];
    return all[language].get(path);
  };
}

const text = z.string();

/** A handoff reason of the demo or a template. */
export const stockReason = translator(z.object({ name: text, when: text, message: text.optional() }));

/** What starts one of a template's procedures. */
export const stockRequest = translator(z.object({ name: text, trigger: text, examples: z.array(text) }));

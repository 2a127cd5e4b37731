import { readdirSync } from "node:fs";
import { type Language, languages } from "@/lib/language/languages";

/** The languages that a folder has a data set for, as `<name>.<language>.json`. Public data covers only some. */
export function languagesIn(folder: string, name: string): Language[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const found = languages.filter((language) => files.some((file) => file.includes(`${name}.${language}.json`)));
  if (found.length === 0) throw new Error(`${folder} has no ${name} file in any language.`);
  return found;
}

/** Those that the samples of `npm run eval` are written in. */
export const evalLanguages = ["es", "en"] as const satisfies Language[];
export type EvalLanguage = (typeof evalLanguages)[number];

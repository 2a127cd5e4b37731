import { en } from "./en";
import { es } from "./es";
import { pt } from "./pt";

/** The one list of languages. Each has a folder beside this file. */
export const packs = { es, en, pt };

export type Language = keyof typeof packs;
export const languages = Object.keys(packs) as [Language, ...Language[]];

/** A text in every language, for when the reader is not known yet. */
export type Localized<T = string> = Record<Language, T>;

/** Its catalogues give the others their keys, and it is read by whoever asks for no language that we have. */
export const defaultLanguage = "en" satisfies Language;

/** The first language that we have in a list of tags, such as an `Accept-Language` header. */
export function pickLanguage(tags: string, otherwise: Language = defaultLanguage): Language {
  const wanted = tags.split(",").map((tag) => tag.trim().toLowerCase().split(/[-_;]/)[0]);
  return wanted.flatMap((tag) => languages.filter((language) => language === tag))[0] ?? otherwise;
}

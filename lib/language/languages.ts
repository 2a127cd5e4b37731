import { en } from "./en";
import { es } from "./es";

/** The one list of languages. Each has a folder beside this file. */
export const packs = { es, en };

export type Language = keyof typeof packs;
export const languages = Object.keys(packs) as [Language, ...Language[]];

/** A text in every language, for when the reader is not known yet. */
export type Localized<T = string> = Record<Language, T>;

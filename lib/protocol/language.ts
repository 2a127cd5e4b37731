export const languages = ["es", "en"] as const;
export type Language = (typeof languages)[number];

/** Both translations sit together, so that neither can be forgotten. */
export type Localized<T = string> = Record<Language, T>;

/** As a prompt names them. */
export const languageNames: Localized = { es: "Spanish", en: "English" };

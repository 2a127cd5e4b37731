import type { Language } from "@/lib/language/languages";

export const themes = ["system", "light", "dark"] as const;
export type Theme = (typeof themes)[number];

export type Preferences = { language: Language; theme: Theme };

export const cookieNames = { language: "cauce-language", theme: "cauce-theme" };

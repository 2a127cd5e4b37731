import type { Language } from "@/lib/language/languages";
import { useLanguage } from "./use-messages";

export const languageNames = { es: "Español", en: "English" };

/** Dates and numbers in the reader's language and time zone. */
export function formatsFor(language: Language) {
  return {
    date: (iso: string) => new Date(iso).toLocaleDateString(language, { dateStyle: "medium" }),
    dateTime: (iso: string) => new Date(iso).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    duration: (ms: number) =>
      ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toLocaleString(language, { maximumFractionDigits: 1 })} s`,
    number: (value: number) => value.toLocaleString(language),
  };
}

export const useFormat = () => formatsFor(useLanguage());

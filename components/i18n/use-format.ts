import type { Language } from "@/lib/language/languages";
import { localize } from "@/lib/language/texts";
import { useLanguage } from "./use-messages";

/** Each in itself, so that its speakers find it whatever the page is in. */
export const languageNames = localize((language) => {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
});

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

import type { Language, Localized } from "@/lib/language/languages";
import { usePreferences } from "./preferences";

export const useLanguage = (): Language => usePreferences().language;

export function useMessages<Messages>(messages: Localized<Messages>): Messages {
  return messages[useLanguage()];
}

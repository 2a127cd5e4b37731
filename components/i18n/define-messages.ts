import type { Localized } from "@/lib/language/languages";

/** English gives the shape, so a Spanish text that is missing or takes other arguments does not compile. */
export function defineMessages<Messages>(messages: { en: Messages; es: NoInfer<Messages> }): Localized<Messages> {
  return messages;
}

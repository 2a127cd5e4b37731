import type { Locale } from "@/lib/definition/template/filters";
import { asText } from "@/lib/definition/template/render";
import { findValue } from "@/lib/engine/procedures/read-value";
import { findOptions } from "@/lib/engine/procedures/reading/find-options";
import type { Field, Option } from "@/lib/protocol/parts";

/** The values of the options that a suggestion names. A model that has not seen the list says "the lamp". */
export const suggestedOptions = (suggestion: unknown, options: Option[] = []): string[] =>
  [suggestion]
    .flat()
    .map(asText)
    .flatMap((text) => (options.some(({ value }) => value === text) ? text : findOptions(text, options)));

/** A suggestion as a form's field takes it. */
export function suggestedText({ type, options, label }: Field, suggestion: unknown, locale: Locale): string {
  const text = asText(suggestion);
  if (type === "select") return suggestedOptions(suggestion, options)[0] ?? "";
  return type === "date" ? asText(findValue({ expect: type, question: label }, text, locale)?.value) : text;
}

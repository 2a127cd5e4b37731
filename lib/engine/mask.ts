import { isFields, mapValues } from "@/lib/definition/fields";
import { localDate } from "@/lib/definition/template/filters";
import { asText } from "@/lib/definition/template/render";
import { languages } from "@/lib/language/languages";

export const MASK = "••••";

/** A copy of a JSON value without the answers that were marked sensitive. */
export function masked(value: unknown, sensitive: string[]): unknown {
  if (sensitive.length === 0) return value;
  if (typeof value === "string") return maskedText(value, sensitive);
  if (typeof value === "number") return sensitive.includes(String(value)) ? MASK : value;
  if (Array.isArray(value)) return value.map((item) => masked(item, sensitive));
  if (!isFields(value)) return value;
  return mapValues(value, (item) => masked(item, sensitive));
}

export function maskedText(text: string, sensitive: string[]): string {
  const longestFirst = sensitive.filter(Boolean).sort((a, b) => b.length - a.length);
  return longestFirst.reduce((rest, answer) => rest.replaceAll(answer, MASK), text);
}

/** One locale for each way of grouping digits. */
const NUMBER_STYLES = ["en", "en-IN", "es-ES", "es-AR", "es-CR"];

/** As `money` writes it, with cents and, for currencies that have none, without. */
function amounts(answer: string): string[] {
  if (!/^-?\d+(\.\d+)?$/.test(answer)) return [];
  return NUMBER_STYLES.flatMap((style) =>
    [2, 0].map((digits) =>
      Number(answer).toLocaleString(style, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
    ),
  ).filter((written) => /\d\D\d/.test(written));
}

/** Dates and amounts come back in cards and messages as people read them. */
export const spellings = (answer: string) => [
  answer,
  ...amounts(answer),
  ...languages.map((language) => asText(localDate({ language, timeZone: "UTC", now: new Date() }, answer))),
];

/** Shorter answers turn up by chance inside other values, which the customer must be able to check. */
const DISTINCTIVE_LENGTH = 5;

/** One value as a confirm card shows it. */
export function concealed(value: string, sensitive: string[]): string {
  const answers = sensitive.filter(Boolean).flatMap(spellings);
  return answers.includes(value)
    ? MASK
    : maskedText(
        value,
        answers.filter(({ length }) => length >= DISTINCTIVE_LENGTH),
      );
}

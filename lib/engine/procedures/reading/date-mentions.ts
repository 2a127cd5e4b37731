import * as chrono from "chrono-node";
import { DAY_MS } from "@/lib/definition/template/dates";
import type { Locale } from "@/lib/definition/template/filters";
import { type Language, languages, packs } from "@/lib/language/languages";

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Which of `03/04` comes first for the agent's customers. Nothing where both orders are in use. */
export function dateOrder({ language, country, timeZone }: Locale): "day" | "month" | undefined {
  if (!country && packs[language].dates.isDayFirst) return "day";
  if (!country) return timeZone.startsWith("America/") ? "month" : undefined;
  // By the country's own language: there is no data for English in Mexico.
  const local = new Intl.Locale("und", { region: country }).maximize();
  const first = new Intl.DateTimeFormat(`${local.language}-${country}`).formatToParts(0)[0]?.type;
  return first === "day" || first === "month" ? first : undefined;
}

/** Rewrites what the parsers would misread. */
export function simplified(text: string, today: string): string {
  const year = Number(today.slice(0, 4));
  const inDays = (days: number) => addDays(today, days);
  const simple = languages.reduce((rest, language) => packs[language].dates.simplify(rest, inDays, year), text);
  // The parsers take minutes over a few thousand spaces in a row.
  return simple.replace(/\s{2,}/g, " ");
}

/** The days that a text names, in the customer's language or else the agent's. A bare month or a time of day is none. */
export function mentionsIn(text: string, today: string, locale: Locale): chrono.ParsedResult[] {
  const readIn = (language: Language) =>
    packs[language].dates
      .parser(chrono, dateOrder(locale) === "month")
      // The parser counts days in the process's time zone, so its reference is the agent's date at noon in that zone.
      .parse(text, new Date(`${today}T12:00`))
      .filter(({ start }) => start.isCertain("day") || start.isCertain("weekday"));
  const spoken = locale.spoken ? readIn(locale.spoken) : [];
  return spoken.length > 0 ? spoken : readIn(locale.language);
}

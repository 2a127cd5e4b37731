import { en, es, type ParsedResult } from "chrono-node";
import { DAY_MS } from "@/lib/definition/template/dates";
import type { Locale } from "@/lib/definition/template/filters";

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Which of `03/04` comes first for the agent's customers. Nothing where both orders are in use. */
export function dateOrder({ language, country, timeZone }: Locale): "day" | "month" | undefined {
  if (!country && language === "es") return "day";
  if (!country) return timeZone.startsWith("America/") ? "month" : undefined;
  // By the country's own language: there is no data for English in Mexico.
  const local = new Intl.Locale("und", { region: country }).maximize();
  const first = new Intl.DateTimeFormat(`${local.language}-${country}`).formatToParts(0)[0]?.type;
  return first === "day" || first === "month" ? first : undefined;
}

/** Rewrites what the parser would misread. It takes every «mañana» for tomorrow, and «antes de ayer» for yesterday. */
export function simplified(text: string, today: string): string {
  const year = Number(today.slice(0, 4));
  return text
    .replace(/\b(?:(?:por|en|de|a) )?la mañana/gi, "")
    .replace(/\besta mañana/gi, "hoy")
    .replace(/\bpasado mañana|\b(the )?day after tomorrow/gi, addDays(today, 2))
    .replace(/\b(antes de |ante)ayer|\bantier|\b(the )?day before yesterday/gi, addDays(today, -2))
    .replace(/\bhace (\d{1,3}) (d[ií]a|semana)s?/gi, (_match, count: string, unit: string) =>
      addDays(today, -Number(count) * (/^s/i.test(unit) ? 7 : 1)),
    )
    .replace(/\bdel año pasado|\b(of )?last year/gi, `${year - 1}`)
    .replace(/\bdel (año que viene|próximo año)|\b(of )?next year/gi, `${year + 1}`)
    .replace(/\bdel (?=\d{4})/gi, "de ");
}

const spanishMonthFirst = new es.Chrono(es.createCasualConfiguration(false));

/** The days that a text names. A bare month or a time of day is none. */
export function mentionsIn(text: string, today: string, locale: Locale): ParsedResult[] {
  const parsers =
    dateOrder(locale) === "month" ? { es: spanishMonthFirst, en: en.casual } : { es: es.casual, en: en.GB };
  // The parser counts days in the process's time zone, so its reference is the agent's date at noon in that zone.
  return parsers[locale.language]
    .parse(text, new Date(`${today}T12:00`))
    .filter(({ start }) => start.isCertain("day") || start.isCertain("weekday"));
}

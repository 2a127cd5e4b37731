import type { Language } from "@/lib/language/languages";
import type { PeriodResults } from "./views";

/** Each unit with its seconds, and the time below which it is used. */
const UNITS = [
  { unit: "second", size: 1, below: 60 },
  { unit: "minute", size: 60, below: 3600 },
  { unit: "hour", size: 3600, below: 48 * 3600 },
];

/** How the page and the weekly email write figures. */
export const resultFormats = (language: Language) => ({
  share: (part: number, whole: number) =>
    whole === 0 ? "–" : (part / whole).toLocaleString(language, { style: "percent" }),

  time(seconds: number | null) {
    if (seconds === null) return "–";
    const { unit, size } = UNITS.find(({ below }) => seconds < below) ?? { unit: "day", size: 24 * 3600 };
    return (seconds / size).toLocaleString(language, { style: "unit", unit, maximumFractionDigits: size > 60 ? 1 : 0 });
  },

  /** A small agent's week can cost less than a cent, which must not read as nothing. */
  money(amount: number | null, currency: string | null) {
    if (amount === null) return "–";
    if (!currency) return amount.toLocaleString(language);
    const digits = amount > 0 && amount < 0.1 ? { maximumSignificantDigits: 2 } : {};
    return amount.toLocaleString(language, { style: "currency", currency, ...digits });
  },

  dates: ({ firstDay, lastDay }: PeriodResults) =>
    new Intl.DateTimeFormat(language, { day: "numeric", month: "short", timeZone: "UTC" }).formatRange(
      new Date(firstDay),
      new Date(lastDay),
    ),
});

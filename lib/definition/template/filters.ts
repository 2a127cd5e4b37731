import { DAY_MS } from "../day-ms";
import { numberLocale, type Place } from "../numbers";

export type Locale = Place & { timeZone: string; now: Date };

const ISO_DATE = /^(\d{4}-\d{2}-\d{2})(?:[T ](\d{2}:\d{2}(?::\d{2}(?:\.\d+)?)?)(Z|[+-]\d{2}:?\d{2})?)?$/;

/** A date with no offset is already local, so it is shown as written rather than shifted. */
function readDate(value: unknown, locale: Locale) {
  const [, day, time, offset] = (typeof value === "string" && ISO_DATE.exec(value)) || [];
  const date = new Date(`${day}T${time ?? "00:00"}${offset ?? "Z"}`);
  if (Number.isNaN(date.getTime())) return undefined;
  return { date, hasTime: time !== undefined, timeZone: offset ? locale.timeZone : "UTC" };
}

const formatter = (options: Intl.DateTimeFormatOptions) => (locale: Locale, value: unknown) => {
  const read = readDate(value, locale);
  return read ? read.date.toLocaleString(locale.language, { ...options, timeZone: read.timeZone }) : value;
};

const date = formatter({ dateStyle: "long" });
const datetime = formatter({ dateStyle: "long", timeStyle: "short" });

/** An ISO date as people read it; any other value as it is. */
export function localDate(locale: Locale, value: unknown): unknown {
  return readDate(value, locale)?.hasTime ? datetime(locale, value) : date(locale, value);
}

const dayNumber = (at: Date, timeZone: string) => Date.parse(at.toLocaleDateString("sv", { timeZone })) / DAY_MS;

function daysSince(locale: Locale, value: unknown): number | undefined {
  const read = readDate(value, locale);
  return read && dayNumber(locale.now, locale.timeZone) - dayNumber(read.date, read.timeZone);
}

export function money(place: Place, value: unknown, currency?: unknown): unknown {
  const amount = typeof value === "string" && value.trim() ? Number(value) : value;
  if (typeof amount !== "number" || !Number.isFinite(amount)) return value;
  const options: Intl.NumberFormatOptions =
    typeof currency === "string" && /^[A-Za-z]{3}$/.test(currency)
      ? { style: "currency", currency }
      : { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  return amount.toLocaleString(numberLocale(place), options);
}

export const ownFilters: Record<string, (locale: Locale, value: unknown, ...rest: unknown[]) => unknown> = {
  date,
  datetime,
  time: formatter({ timeStyle: "short" }),
  weekday: formatter({ weekday: "long" }),
  days_since: daysSince,
  days_until: (locale, value) => {
    const days = daysSince(locale, value);
    return days && -days;
  },
  money,
  count: (_locale, value) => (Array.isArray(value) ? value.length : 0),
};

/** The filters kept from Liquid. None of them reads its input as an expression. */
const liquidFilters = [
  ...["plus", "minus", "times", "divided_by", "modulo", "round", "ceil", "floor", "abs", "at_least", "at_most"],
  ...["size", "first", "last", "join", "map", "sum", "where"],
  ...["default", "upcase", "downcase", "capitalize", "strip", "truncate", "append", "prepend"],
];

export const filterNames = [...Object.keys(ownFilters), ...liquidFilters];

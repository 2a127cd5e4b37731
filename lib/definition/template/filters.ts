import { isFields } from "@/lib/definition/fields";
import { numberLocale, type Place, readAmount } from "@/lib/definition/numbers";
import { arithmeticFilters } from "./arithmetic";
import { DAY_MS, type ReadDate, readDate, readIsoDate } from "./dates";

/** `language` is the agent's. `spoken` is the customer's, when it is known to be another. */
export type Locale = Place & { timeZone: string; now: Date; spoken?: Place["language"] };

const zoneOf = ({ isInstant }: ReadDate, locale: Locale) => (isInstant ? locale.timeZone : "UTC");

const formatter = (options: Intl.DateTimeFormatOptions) => (locale: Locale, value: unknown) => {
  const read = readDate(value);
  return read ? read.date.toLocaleString(locale.language, { ...options, timeZone: zoneOf(read, locale) }) : value;
};

const date = formatter({ dateStyle: "long" });
const datetime = formatter({ dateStyle: "long", timeStyle: "short" });

/** An ISO date as people read it; any other value as it is. */
export function localDate(locale: Locale, value: unknown): unknown {
  const read = readIsoDate(value);
  return read ? (read.hasTime ? datetime : date)(locale, value) : value;
}

const dayNumber = (at: Date, timeZone: string) => Date.parse(at.toLocaleDateString("sv", { timeZone })) / DAY_MS;

function daysSince(locale: Locale, value: unknown): number | undefined {
  const read = readDate(value);
  return read && dayNumber(locale.now, locale.timeZone) - dayNumber(read.date, zoneOf(read, locale));
}

export function money(place: Place, value: unknown, currency?: unknown): unknown {
  const amount = readAmount(value, place);
  if (amount === undefined) return value;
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
  values: (_locale, value) => (isFields(value) ? Object.values(value) : value),
  count: (_locale, value) => (Array.isArray(value) ? value.length : 0),
};

/** The filters kept from Liquid. None of them reads its input as an expression. */
const liquidFilters = [
  ...arithmeticFilters,
  ...["size", "first", "last", "join", "map", "where"],
  ...["default", "upcase", "downcase", "capitalize", "strip", "truncate", "append", "prepend"],
];

export const filterNames = [...Object.keys(ownFilters), ...liquidFilters];

import { readAmount } from "@/lib/definition/numbers";
import { localTime } from "@/lib/definition/opening-hours";
import { type ReadDate, readDate, readIsoDate } from "@/lib/definition/template/dates";
import type { Locale } from "@/lib/definition/template/filters";

const MINUTE_MS = 60_000;

const isTimeOfDay = (value: unknown): value is string =>
  typeof value === "string" && /^\d{2}:\d{2}(:\d{2})?$/.test(value);

/** As the agent's clock reads it, and no more precise than it was written. */
function onClock(value: unknown, { date, isInstant }: ReadDate, timeZone: string): string {
  if (isInstant) return localTime(date, timeZone) + date.toISOString().slice(16, -1);
  return String(value).trim().replace(" ", "T");
}

/** To the precision of the shorter, so that any time on a day equals that day. */
function byPrefix(a: string, b: string): number {
  const [first, second] = [a.slice(0, b.length), b.slice(0, a.length)];
  return first === second ? 0 : first < second ? -1 : 1;
}

function dateOrder(a: unknown, b: unknown, { now, timeZone }: Locale): number | undefined {
  const [first, second] = [readDate(a), readDate(b)];
  if (first?.isInstant && second?.isInstant) return first.date.getTime() - second.date.getTime();
  // `now` is a local time, which occurs twice on the night that clocks go back, so compare with the real instant
  // instead.
  if (first?.isInstant && b === localTime(now, timeZone))
    return Math.floor(first.date.getTime() / MINUTE_MS) - Math.floor(now.getTime() / MINUTE_MS);
  const byTimeOfDay = isTimeOfDay(a) || isTimeOfDay(b);
  const written = (value: unknown, read?: ReadDate) =>
    isTimeOfDay(value) ? value : read && onClock(value, read, timeZone).slice(byTimeOfDay ? 11 : 0);
  const [left, right] = [written(a, first), written(b, second)];
  return left && right ? byPrefix(left, right) : undefined;
}

/** Negative, zero or positive for two amounts, dates or times. Undefined when either cannot be read. */
export function order(a: unknown, b: unknown, locale: Locale): number | undefined {
  if ([a, b].some((value) => readIsoDate(value) || isTimeOfDay(value))) return dateOrder(a, b, locale);
  const [first, second] = [readAmount(a, locale), readAmount(b, locale)];
  return first === undefined || second === undefined ? undefined : first - second;
}

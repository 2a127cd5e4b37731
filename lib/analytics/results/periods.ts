import { type Day, lastDays } from "@/lib/analytics/period";
import { addDays, calendarIn } from "@/lib/traces/days";
import type { ResultsQuery } from "./views";

/** A period and the one before it. While the first one's last day is under way, the other's stops at the same hour. */
export function periodsOf({ days, until }: ResultsQuery, timeZone: string, now = new Date()) {
  const length = Number(days);
  const today = calendarIn(timeZone).dateAt(now);
  const last = until && until < today ? until : today;
  const current = lastDays(length, timeZone, last);
  const elapsed = now.getTime() - Number(current.at(-1)?.from);
  const isPartial = last === today;
  const previous = lastDays(length, timeZone, addDays(last, -length)).map((day, index): Day => {
    const to = new Date(day.from.getTime() + elapsed);
    return isPartial && index === length - 1 && to < day.to ? { ...day, to, isCut: true } : day;
  });
  return { current, previous, isPartial };
}

import { DAY_MS } from "@/lib/definition/template/dates";

/** Every time zone's offset is a whole number of quarter hours. */
const QUARTER_MS = 900_000;

/** Dates are written `2030-03-09`. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** Worked out here, so that the database need not know the zone's name. */
export function calendarIn(timeZone: string) {
  const { format: dateAt } = new Intl.DateTimeFormat("sv", { timeZone });

  /** The instant at which a date begins. It is found by binary search, since a clock change can skip midnight. */
  function startOf(date: string): Date {
    let before = (Date.parse(date) - DAY_MS) / QUARTER_MS;
    let after = (Date.parse(date) + DAY_MS) / QUARTER_MS;
    while (after - before > 1) {
      const middle = Math.floor((before + after) / 2);
      if (dateAt(middle * QUARTER_MS) < date) before = middle;
      else after = middle;
    }
    return new Date(after * QUARTER_MS);
  }

  return { dateAt, startOf };
}

import type { OpeningHours } from "./schema/handoff";

/** The wall clock in a time zone, as `2030-03-09T21:00`. */
export function localTime(at: Date, timeZone: string): string {
  return at.toLocaleString("sv", { timeZone }).slice(0, 16).replace(" ", "T");
}

/** With no hours set, the team is always open. */
export function isTeamOpen(hours: OpeningHours | undefined, at: Date, timeZone: string): boolean {
  if (!hours) return true;
  const [date = "", clock = ""] = localTime(at, timeZone).split("T");
  const today = at.toLocaleDateString("en", { timeZone, weekday: "short" }).toLowerCase();
  if (hours.holidays.includes(date)) return false;
  return hours.weekly.some(({ day, from, to }) => day === today && from <= clock && clock < to);
}

import { localTime } from "@/lib/definition/opening-hours";
import { DAY_MS } from "@/lib/definition/template/dates";
import { CLINIC_TIME_ZONE } from "./clinic";

const DAYS_AHEAD = 365;
const OFFERED = 4;
const OFFERED_A_DAY = 2;

/** Mornings and afternoons alternate, so that the first free ones of a day are a real choice. */
const times = ["09:00", "16:00", "10:00", "15:00", "11:00", "17:00", "12:00", "14:00", "13:00"];

/** The slots of each working day, from tomorrow on the clinic's clock. */
function workingDays(now: Date): string[][] {
  const today = Date.parse(localTime(now, CLINIC_TIME_ZONE).slice(0, 10));
  return Array.from({ length: DAYS_AHEAD }, (_, index) => new Date(today + (index + 1) * DAY_MS))
    .filter((day) => day.getUTCDay() !== 0)
    .map((day) => times.map((time) => `${day.toISOString().slice(0, 10)}T${time}`));
}

export function nextFreeSlots(now: Date, taken: ReadonlySet<string>): string[] {
  const free = workingDays(now).flatMap((day) => day.filter((slot) => !taken.has(slot)).slice(0, OFFERED_A_DAY));
  return free.slice(0, OFFERED).sort();
}

/** Counted from yesterday, so that a slot offered just before midnight can be booked just after it. */
export function isBookable(slot: string, now: Date): boolean {
  const days = [...workingDays(new Date(now.getTime() - DAY_MS)), ...workingDays(now).slice(-1)];
  return slot > localTime(now, CLINIC_TIME_ZONE) && days.some((day) => day.includes(slot));
}

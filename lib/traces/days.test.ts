import { expect, test } from "vitest";
import { calendarIn } from "./days";

test.each([
  ["UTC", "2024-03-01", "2024-03-01T00:00"],
  ["America/Lima", "2024-03-01", "2024-03-01T05:00"],
  ["Asia/Kathmandu", "2024-03-01", "2024-02-29T18:15"],
  ["Pacific/Kiritimati", "2024-03-01", "2024-02-29T10:00"],
  ["Europe/Madrid", "2024-03-31", "2024-03-30T23:00"],
  ["Europe/Madrid", "2024-04-01", "2024-03-31T22:00"],
  // That day began at one in the morning.
  ["America/Santiago", "2024-09-08", "2024-09-08T04:00"],
])("in %s, %s starts at %s UTC", (timeZone, date, start) => {
  expect(calendarIn(timeZone).startOf(date)).toEqual(new Date(`${start}Z`));
});

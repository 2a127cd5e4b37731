import { expect, it } from "vitest";
import { isBookable, nextFreeSlots } from "./calendar";

// Saturday in UTC, and still Friday evening at the clinic.
const now = new Date("2030-01-05T03:00:00Z");

it("offers the clinic's next working days, skipping Sunday and what is taken", () => {
  expect(nextFreeSlots(now, new Set(["2030-01-05T09:00"]))).toEqual([
    "2030-01-05T10:00",
    "2030-01-05T16:00",
    "2030-01-07T09:00",
    "2030-01-07T16:00",
  ]);
});

it("keeps offering bookable slots as the calendar fills", () => {
  const taken = new Set<string>();
  for (let round = 0; round < 50; round++) for (const slot of nextFreeSlots(now, taken)) taken.add(slot);
  expect([...taken].filter((slot) => isBookable(slot, now))).toHaveLength(200);
});

it("books only future working hours, also after midnight has passed", () => {
  const slots = ["2030-01-04T17:00", "2030-01-06T09:00", "2030-01-07T09:30", "2040-01-07T09:00", "soon"];
  expect(slots.filter((slot) => isBookable(slot, now))).toEqual([]);
  expect(isBookable("2030-01-05T09:00", new Date("2030-01-05T06:05:00Z"))).toBe(true);
});

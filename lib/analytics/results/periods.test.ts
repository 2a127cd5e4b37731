import { expect, it } from "vitest";
import { periodsOf } from "./periods";

const ends = (until: string | undefined, now: string) => {
  const { current, previous, isPartial } = periodsOf({ days: "7", until }, "Europe/Madrid", new Date(now));
  const instants = [previous[0]?.from, previous.at(-1)?.to, current[0]?.from, current.at(-1)?.to];
  return [isPartial, ...instants.map((at) => at?.toISOString().slice(5, 16))];
};

it("stops the earlier period at this time of day, across a change of the clocks", () => {
  const expected = [true, "03-19T23:00", "03-26T09:30", "03-26T23:00", "04-02T22:00"];
  expect(ends(undefined, "2030-04-02T08:30Z")).toEqual(expected);
  expect(ends("2031-01-01", "2030-04-02T08:30Z")).toEqual(expected);
});

it("compares a finished week with a whole one", () => {
  expect(ends("2030-03-31", "2030-04-01T06:00Z")).toEqual([
    false,
    "03-17T23:00",
    "03-24T23:00",
    "03-24T23:00",
    "03-31T22:00",
  ]);
});

import { expect, it } from "vitest";
import { isTeamOpen } from "./opening-hours";

const hours = { weekly: [{ day: "mon" as const, from: "09:00", to: "20:00" }], holidays: ["2030-05-13"] };

it.each([
  ["2030-05-06T14:59:00Z", false],
  ["2030-05-06T15:00:00Z", true],
  ["2030-05-07T01:59:00Z", true],
  ["2030-05-07T02:00:00Z", false],
  ["2030-05-07T16:00:00Z", false],
  ["2030-05-13T16:00:00Z", false],
])("reads the hours in the agent's time zone at %s", (at, open) => {
  expect(isTeamOpen(hours, new Date(at), "America/Mexico_City")).toBe(open);
});

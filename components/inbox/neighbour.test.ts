import { expect, it } from "vitest";
import { neighbour } from "./neighbour";

it.each([
  ["the next", "b", 1, 1, "c"],
  ["the previous", "b", 1, -1, "a"],
  ["none past the end", "c", 2, 1, undefined],
  ["the first when none is open", "", 0, 1, "a"],
  ["the one that took the place of one that left", "gone", 1, 1, "b"],
  ["the one before that place", "gone", 1, -1, "a"],
  ["the last when the list has shrunk", "gone", 7, -1, "c"],
] as const)("finds %s", (_, openId, lastIndex, step, expected) => {
  expect(neighbour(["a", "b", "c"], openId, lastIndex, step)).toBe(expected);
});

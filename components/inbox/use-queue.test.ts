import { expect, it } from "vitest";
import { around } from "./use-queue";

it.each([
  ["it is in the list", "abcde", "c", "ab", "de"],
  ["none is open", "abcde", "", "", "abcde"],
  ["it has left the list", "abde", "c", "ab", "de"],
  ["a colleague also took those above it", "de", "c", "", "de"],
  ["a colleague also took the next", "abe", "c", "ab", "e"],
  ["it was the last and another has arrived", "abcdf", "e", "abcd", "f"],
  ["the list never held it", "abcde", "z", "", "abcde"],
])("finds the open conversation's place when %s", (_, ids, openId, above, below) => {
  expect(around([...ids], openId, [..."abcde"])).toEqual({ above: [...above], below: [...below] });
});

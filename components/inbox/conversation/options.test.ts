import { expect, it } from "vitest";
import { placeFor } from "./options";

it.each([
  ["ArrowDown", 0, 1],
  ["ArrowUp", 2, 1],
  ["e", 0, 1],
  ["E", 1, 3],
  ["e", 3, 1],
  ["a", 0, 2],
  ["z", 0, undefined],
  ["Enter", 0, undefined],
  [" ", 0, undefined],
])("%j leads from choice %i to %s", (key, from, to) => {
  expect(placeFor(key, from, ["Ventas", "Envíos", "Álvaro Paz", "Eva Soto"])).toBe(to);
});

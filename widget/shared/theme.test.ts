import { expect, test } from "vitest";
import { textColorOn } from "./theme";

test.each([
  ["#0f766e", "#fff"],
  ["#000", "#fff"],
  ["#00F", "#fff"],
  ["#fff", "#000"],
  ["#ffd400", "#000"],
  ["#f00", "#000"],
  // The lightest grey on which white reaches 4.5:1, and the next one.
  ["#767676", "#fff"],
  ["#777777", "#000"],
])("text on %s is %s", (color, text) => {
  expect(textColorOn(color)).toBe(text);
});

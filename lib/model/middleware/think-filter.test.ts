import { expect, test } from "vitest";
import { createThinkFilter } from "./think-filter";

function filtered(pieces: string[]): string {
  const filter = createThinkFilter();
  return pieces.map((piece) => filter.push(piece)).join("") + filter.end();
}

test.each([
  ["<think>a < b</think>\n\nHola", "Hola"],
  ["Uno <THINK>x</THINK>dos <thinking>y</thinking>tres", "Uno dos tres"],
  ["<thought>never closed </thou", ""],
  ["1 < 2, <b>sí</b> <thinker> <", "1 < 2, <b>sí</b> <thinker> <"],
  ["<<think>x</think>3", "<3"],
])("%j shows %j however it is split", (text, visible) => {
  expect(filtered([...text])).toBe(visible);
  for (let at = 0; at <= text.length; at++) expect(filtered([text.slice(0, at), text.slice(at)])).toBe(visible);
});

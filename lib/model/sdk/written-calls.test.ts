import { expect, test } from "vitest";
import { createWrittenCalls } from "./written-calls";

function read(pieces: string[]) {
  const written = createWrittenCalls();
  const shown = pieces.map(written.push).join("");
  const { text, calls } = written.end();
  return [shown + text, calls.map(({ name }) => name)];
}

const call = (name: string) => JSON.stringify({ name, arguments: { note: "a } b" } });
const declared = (name: string) => JSON.stringify({ function: { name, parameters: { properties: { day: 3 } } } });
const quoted = `You wrote <tools>${call("a")}</tools>`;

test.each([
  [`<tools>\n${call("a")}\n</tools>`, "", ["a"]],
  [`Veamos.\n<tool_call>${call("a")}</tool_call>\n<tool_call>${call("b")}</tool_call>¡Hecho!`, "Veamos.\n", ["a", "b"]],
  [`<tool_call>[${call("a")}, ${call("b")}]`, "", ["a", "b"]],
  ['<function_call>{"name": "a", "argum', "", []],
  [`<tools>\n${declared("a")}\n${declared("b")}\n</tools>`, "", []],
  [quoted, quoted, []],
  ["<tools>\n  <saw/>\n</tools>\n<to", "<tools>\n  <saw/>\n</tools>\n<to", []],
])("%j shows %j and calls %j, however it is split", (text, ...expected) => {
  expect(read([...text])).toEqual(expected);
  for (let at = 0; at <= text.length; at++) expect(read([text.slice(0, at), text.slice(at)])).toEqual(expected);
});

test("takes the arguments from a declaration that the model filled in", () => {
  const written = createWrittenCalls();
  expect(written.push(`<tools>\n${declared("book")}\n</tools>`)).toBe("");
  expect(written.end().calls).toEqual([{ name: "book", arguments: { day: 3 } }]);
});

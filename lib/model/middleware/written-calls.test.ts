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

const recited = { type: "object", properties: { day: { type: "integer" } } };

test.each<[string, object, object?]>([
  ["tools", JSON.parse(declared("a")), { day: 3 }],
  ["tool_call", { name: "a", description: "Books.", parameters: { properties: { day: 3 } } }, { day: 3 }],
  ["tool_call", { name: "a", parameters: { day: 3 } }, { day: 3 }],
  ["tool_call", { type: "function", function: { name: "a", arguments: {} } }, {}],
  ["tools", { name: "a", arguments: {} }, {}],
  ["tool_call", { name: "a" }, {}],
  ["tools", { name: "a" }],
  ["tools", { name: "a", parameters: {} }],
  ["tool_call", { name: "a", description: "Books." }],
  ["tool_call", { name: "a", parameters: recited }],
  ["tool_call", { name: "a", description: "Books.", arguments: recited.properties }],
  ["tools", { type: "function", function: { name: "a", parameters: recited } }],
  ["tools", { type: "function", function: { name: "a", parameters: { type: "object", properties: {} } } }],
])("<%s>%j is a call with %j, or else a recital", (tag, object, given) => {
  const written = createWrittenCalls();
  expect(written.push(`<${tag}>\n${JSON.stringify(object)}\n</${tag}>`)).toBe("");
  expect(written.end().calls.map((one) => one.arguments ?? {})).toEqual(given ? [given] : []);
});

import { expect, test } from "vitest";
import { parseChatBody } from "./provider-request";

const system = { role: "system", content: "s" };
const user = { role: "user", content: "u" };
const result = (id: string) => ({ role: "tool", tool_call_id: id, content: "r" });
const call = (id: string, name = "t", text = "{}") => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name, arguments: text } }],
});
const parse = (messages: object[]) => parseChatBody(JSON.stringify({ model: "m", messages }));

test("a valid conversation passes", () => {
  expect(parse([system, user, call("a"), result("a"), user]).messages).toHaveLength(5);
});

// Other tests conclude that requests are valid because this check is silent, so it must be able to speak.
test.each<[string, object[]]>([
  ["one system message", [user]],
  ["one system message", [system, user, system]],
  ["no result", [system, call("a")]],
  ["no result", [system, call("a"), user, result("a")]],
  ["no open tool call", [system, call("a"), result("a"), result("a")]],
  ["used twice", [system, call("a"), result("a"), call("a"), result("a")]],
  ["40", [system, call("a".repeat(41)), result("a".repeat(41))]],
  ["not JSON", [system, call("a", "t", "{"), result("a")]],
  ["tool name", [system, call("a", "no name"), result("a")]],
  ["empty", [system, user, { role: "assistant", content: "" }]],
  ["lone surrogate", [system, { role: "user", content: "\ud83d" }]],
])("refuses: %s", (why, messages) => {
  expect(() => parse(messages)).toThrow(why);
});

test.each<[string, object]>([
  ["missing items", { type: "array" }],
  ["missing items", { oneOf: [{ type: "array" }] }],
  ["default", { anyOf: [{ type: "string", default: "" }] }],
  ["all its fields", { type: "object", properties: { a: {} }, additionalProperties: false }],
])("refuses a schema: %s", (why, schema) => {
  const response_format = { type: "json_schema", json_schema: { strict: true, schema } };
  expect(() => parseChatBody(JSON.stringify({ model: "m", messages: [system], response_format }))).toThrow(why);
});

test("refuses alternatives at the top of a tool's schema", () => {
  const tools = [
    { type: "function", function: { name: "t", parameters: { type: "object", properties: {}, anyOf: [] } } },
  ];
  expect(() => parseChatBody(JSON.stringify({ model: "m", messages: [system], tools }))).toThrow("top level");
});

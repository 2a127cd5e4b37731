import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "./find-problems";

const parameters = { properties: { id: { type: "string" } } };
const tool = (id: string, extra = {}) => ({
  id,
  kind: "http",
  description: "",
  method: "GET",
  url: "https://example.com",
  parameters,
  ...extra,
});
const select = (from: string, extra = {}) => ({
  type: "select",
  name: "pick",
  message: "Which?",
  options: { from, value: "{{key}}", label: "{{item}}", ...extra },
});
const pick = (from: string, extra = {}) => ({ type: "card", action: select(from, extra) });
const get = { type: "tool", tool: "get", saveAs: "found" };
const ask = { type: "ask", question: "Name?", variable: "name" };
const each = (list: string, ...steps: object[]) => ({ type: "each", list, as: "one", steps });

function problems(steps: object[], extra = {}): string[] {
  const procedures = [{ name: "Main", type: "structured", trigger: "Go", steps }];
  const tools = [tool("get"), tool("hidden", { procedureOnly: true })];
  const definition = definitionSchema.parse({ name: "Shop", tools, procedures, ...extra });
  return findProblems(definition, { secrets: [] }).map(({ message }) => message.en);
}

it.each([
  [[pick("nothing.items")], 'Nothing gives "nothing" a value'],
  [[pick("found.items"), get], '"found" has no value yet'],
  [[ask, pick("name")], "single value"],
  [[get, pick("found.items | count")], "single value"],
  [[get, pick("found.items"), each("pick", ask)], "single value"],
  [[pick("results.hidden.items")], 'No procedure calls "hidden"'],
  [[get, pick("found", { where: { question: "Good?" } })], "The model is not asked here"],
  [[get, pick("found", { where: { variable: "itme.x", op: "exists" } })], 'Nothing gives "itme" a value'],
  [[get, each("", ask)], "Choose the list"],
  [[get, each("found")], "at least one step"],
  [[get, each("found", { type: "retry", variable: "one" })], "nowhere to go back to"],
])("refuses a list that cannot work: %#", (steps, message) => {
  expect(problems(steps)).toEqual([expect.stringContaining(message)]);
});

it("accepts a list in a picked option, and one that an earlier round builds", () => {
  const collect = each("pick.items", each("seen", ask), { type: "append", variable: "seen", value: "{{one}}" });
  expect(problems([get, pick("found"), collect])).toEqual([]);
});

it("refuses a card that lists the result of the tool that it guards", () => {
  const instructions = [
    { name: "Pick", content: "", trigger: "ALWAYS", tools: ["get"], action: select("results.get") },
  ];
  expect(problems([get], { instructions })).toEqual([expect.stringContaining("appears before")]);
});

it.each([
  [{ question: "Allowed?" }, "The model is not asked here"],
  [{ variable: "args.order", op: "exists" }, 'no parameter "order"'],
  [{ variable: "args.id", op: "eq", value: "{{name}}" }, "cannot rely on it"],
])("refuses the requirement %j", (when, message) => {
  const tools = [tool("get", { requires: [{ when, message: "No." }] })];
  expect(problems([ask], { tools })).toEqual([expect.stringContaining(message)]);
});

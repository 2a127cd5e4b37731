import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DEFINITION_FORMAT, readDefinition, writeDefinition } from "./read-definition";
import { definitionSchema } from "./schema/definition";

const exported = JSON.parse(readFileSync("lib/publishing/transfer/fixtures/format-1.json", "utf8"));
const whole = definitionSchema.parse(exported.definition);

it("reads back what it wrote, and what has no format number, with the keys in the same order", () => {
  const written = JSON.parse(writeDefinition(whole));
  expect(written.format).toBe(DEFINITION_FORMAT);
  // Waiting cards and test results are tied to digests of this text.
  expect(JSON.stringify(readDefinition(written))).toBe(JSON.stringify(whole));
  expect(JSON.stringify(readDefinition(JSON.parse(JSON.stringify(whole))))).toBe(JSON.stringify(whole));
});

const tool = whole.tools[0];
const longStep = { type: "branch", cases: [], otherwise: [{ type: "say", text: "x".repeat(9000) }] };
const procedure = { id: "p", name: "P", trigger: "", examples: [], mode: "on_demand", type: "structured" };

it.each<[string, object]>([
  ["a text that is too long", { prompt: "x".repeat(60_000) }],
  ["a list that is too long", { variables: Array(101).fill({ name: "a" }) }],
  ["a time zone that this Node does not know", { timeZone: "America/Atlantis" }],
  ["an id of another pattern, used twice", { tools: Array(2).fill({ ...tool, id: "a b" }) }],
  ["a number out of range", { dailyTokenBudget: 0.5 }],
  ["a long key", { tools: [{ ...tool, headers: { ["x".repeat(300)]: "" } }] }],
  ["a long step inside a branch", { procedures: [{ ...procedure, steps: [longStep] }] }],
])("opens, whole, a definition that could not be saved today: %s", (_name, part) => {
  const stored = { ...whole, ...part };
  expect(definitionSchema.safeParse(stored).success).toBe(false);
  expect(readDefinition(stored)).toEqual(stored);
});

it("gives each reader its own default for a field that came after the definition was stored", () => {
  const [first, second] = [readDefinition({ name: "Shop" }), readDefinition({ name: "Shop" })];
  expect(first).toEqual(definitionSchema.parse({ name: "Shop" }));
  expect(first.tools).not.toBe(second.tools);
});

it("refuses a later format, a wrong shape, and a field that it would not enforce", () => {
  expect(() => readDefinition({ ...whole, format: DEFINITION_FORMAT + 1 })).toThrow(/newer Cauce \(format/);
  expect(() => readDefinition({ ...whole, tools: {} })).toThrow(/damaged.*at tools/s);
  expect(() => readDefinition({ ...whole, tools: [{ ...tool, onlyOnMondays: true }] })).toThrow(/onlyOnMondays/);
});

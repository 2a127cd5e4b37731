import { expect, test } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { findProblems } from "./find-problems";
import { findWarnings } from "./find-warnings";

const agent = (parts: object) => definitionSchema.parse({ name: "A", variables: [{ name: "shop" }], ...parts });
const rules = (...names: string[]) => ({ limits: { rules: names.map((name) => ({ name, rule: "Never." })) } });
const reason = { name: "Pain", when: "It hurts" };

test.each<[object, string[]]>([
  [{ limits: { focus: { enabled: true, scope: "{{shop}}" }, forbiddenTopics: { topics: ["politics"] } } }, []],
  [rules("Stock", "Refunds"), []],
  [{ limits: { rules: [{ name: " ", rule: "" }] } }, ["limits.rules.0.name", "limits.rules.0.rule"]],
  [rules("Stock", "Refunds", " stock"), ["limits.rules.2.name"]],
  [rules("prices", "Focus", "forbiddenTopics"), ["limits.rules.0.name", "limits.rules.1.name", "limits.rules.2.name"]],
  [
    { limits: { rules: [{ name: "A", rule: "{{nope}}", message: "{{shop" }] } },
    ["limits.rules.0.rule", "limits.rules.0.message"],
  ],
  [
    { limits: { prices: { enabled: true, message: "{{nope}}" }, forbiddenTopics: { topics: ["a", " "] } } },
    ["limits.prices.message", "limits.forbiddenTopics.topics.1"],
  ],
  [{ limits: { focus: { enabled: false, scope: "{{nope}}" }, forbiddenTopics: { topics: [], message: "{{" } } }, []],
  [
    { handoff: { reasons: [reason, { name: "PAIN", when: "Ow", message: "{{nope}}" }] } },
    ["handoff.reasons.1.message", "handoff.reasons.1.name"],
  ],
])("%j", (parts, expected) => {
  expect(findProblems(agent(parts), { secrets: [] }).map(({ path }) => path)).toEqual(expected);
});

test("only reviewed limits warn, and only without a model", () => {
  const warns = (parts: object, isBasic: boolean) =>
    findWarnings(agent(parts), { isBasic }).some(({ path }) => path === "limits");
  expect(warns(rules("Stock"), true)).toBe(true);
  expect(warns(rules("Stock"), false)).toBe(false);
  expect(warns({ limits: { prices: { enabled: true } } }, true)).toBe(false);
});

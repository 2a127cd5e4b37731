import { expect, it } from "vitest";
import { planProblems } from "./plans";
import { definitionSchema } from "./schema/definition";

const instructions = (ids: Iterable<string | number>) =>
  [...ids].map((id) => ({ id: String(id), name: "n", content: "c", trigger: "ALWAYS" }));
const agent = (parts: object) => definitionSchema.parse({ name: "Agent", ...parts });
const paths = (...given: Parameters<typeof planProblems>) => planProblems(...given).map(({ path }) => path);

it.each([
  ["free", 3],
  ["starter", 5],
  ["growth", 15],
  ["scale", 30],
] as const)("allows %s %i instructions", (plan, limit) => {
  const having = (count: number) => agent({ instructions: instructions(Array(count).keys()) });
  expect(paths(having(limit), plan)).toEqual([]);
  expect(paths(having(limit + 1), plan)).toEqual(["instructions"]);
  expect(paths(having(limit + 1), "enterprise")).toEqual([]);
});

it("lets an agent that is over shrink, but not swap one instruction for another", () => {
  const before = agent({ instructions: instructions("abcde") });
  expect(paths(agent({ instructions: instructions("dcba") }), "free", before)).toEqual([]);
  expect(paths(agent({ instructions: instructions("abcz") }), "free", before)).toEqual(["instructions"]);
});

it("counts the cards of nested steps, unless their procedure is deleted", () => {
  const card = { type: "card", action: { type: "confirm", message: "m" } };
  const withSteps = (onError: object[], deletedAt?: string) => {
    const steps = [
      { type: "branch", cases: [{ when: { question: "q" }, steps: [{ type: "tool", tool: "t", onError }] }] },
    ];
    return agent({ procedures: [{ id: "p", name: "P", trigger: "", type: "structured", steps, deletedAt }] });
  };
  const deleted = withSteps([card], "2030-01-01T00:00:00Z");
  expect(paths(withSteps([card]), "free")).toEqual(["procedures.0.steps.0.cases.0.steps.0.onError.0.action.type"]);
  expect(paths(withSteps([card]), "starter")).toEqual([]);
  expect(paths(deleted, "free")).toEqual([]);
  expect(paths(withSteps([card]), "free", deleted)).toHaveLength(1);
  expect(paths(withSteps([card, card]), "free", withSteps([card]))).toHaveLength(1);
});

import { expect, it } from "vitest";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { Step } from "@/lib/definition/schema/procedure";
import { stepsBefore } from "./known-variables";
import { sampleRun } from "./sample-run";
import { moveStep, targetsFor } from "./tree";

const ask = (variable: string): Step => ({ type: "ask", question: "?", variable });
const when = { question: "?" };
const steps: Step[] = [
  ask("a"),
  {
    type: "branch",
    cases: [
      { when, steps: [ask("b"), { type: "tool", tool: "find", saveAs: "found", onError: [ask("c")] }] },
      { when, steps: [] },
    ],
    otherwise: [ask("d"), { type: "call", procedure: "sub" }],
  },
  ask("e"),
];

const namesIn = (list: Step[]) =>
  [...walkSteps(list)].map(({ step }) => ("variable" in step ? step.variable : step.type));

it("moves any step to any gap without losing one, and each gap gives another result", () => {
  for (const { path } of walkSteps(steps)) {
    const results = targetsFor(steps, path).map((gap) => moveStep(steps, path, gap));
    for (const result of results) expect(namesIn(result).sort()).toEqual(namesIn(steps).sort());
    expect(new Set(results.map((result) => JSON.stringify(result))).size).toBe(results.length);
    expect(moveStep(steps, path, path)).toEqual(steps);
  }
  expect(moveStep(steps, "steps.0", "steps.1.cases.1.steps.0")[0]).toMatchObject({
    cases: [{}, { steps: [ask("a")] }],
  });
  expect(moveStep(steps, "steps.1", "steps.1.otherwise.0")).toBe(steps);
});

it("offers at a step only what can have a value by then, with the fields of a sample", () => {
  const procedures = Object.entries({ main: steps, sub: [ask("s"), ask("t")] }).map(([id, list]) => ({
    id,
    name: id,
    trigger: "",
    type: "structured",
    steps: list,
  }));
  const definition = definitionSchema.parse({ name: "A", procedures });
  const values = { results: { find: { order: { id: 1 } } } };
  const scope = { language: "en" as const, timeZone: "UTC", now: new Date(0), values };
  const known = (id: string, path: string) =>
    definition.procedures
      .filter((procedure) => procedure.id === id)
      .flatMap((procedure) => sampleRun(stepsBefore(definition, procedure, path), [], scope, []).variables)
      .map(({ name }) => name);
  expect(known("main", "steps.1.otherwise.1")).toEqual(["a", "d"]);
  expect(known("main", "steps.2")).toEqual(["s", "t", "a", "b", "found", "found.order.id", "c", "d"]);
  expect(known("sub", "steps.1")).toEqual(["a", "d", "s"]);
});

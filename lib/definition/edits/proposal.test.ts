import fc from "fast-check";
import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { conflictsOf, propose, reversed, withProposal } from "./proposal";

const agent = (ids: string[], settings = {}) =>
  definitionSchema.parse({
    name: "Agent",
    instructions: ids.map((id) => ({ id, name: id, content: id, trigger: "ALWAYS" })),
    ...settings,
  });

it("reaches the proposed draft and undoes back to the first, whatever was added, removed or moved", () => {
  const drafts = fc
    .tuple(fc.shuffledSubarray([..."abcde"]), fc.constantFrom({}, { prompt: "Hi" }, { widget: { title: "Hi" } }))
    .map(([ids, settings]) => agent(ids, settings));
  fc.assert(
    fc.property(drafts, drafts, (before, after) => {
      const proposal = propose(before, after);
      expect(withProposal(before, proposal)).toEqual(after);
      expect(withProposal(after, reversed(proposal))).toEqual(before);
      expect([...conflictsOf(before, proposal), ...conflictsOf(after, proposal)]).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("conflicts with a colleague's reordering only if it also sets the order", () => {
  const [before, reordered] = [agent([..."ab"]), agent([..."ba"])];
  const appending = propose(before, agent([..."abc"]));
  expect(conflictsOf(reordered, appending)).toEqual([]);
  expect(withProposal(reordered, appending)).toEqual(agent([..."bac"]));
  expect(conflictsOf(reordered, propose(before, agent([..."cab"])))).toEqual(["instructions"]);
});

// G1: tools behind random cards, hostile calls and answers, and the check of what ran.
import assert from "node:assert/strict";
import fc from "fast-check";
import type { ActionPart } from "@/lib/protocol/parts";
import { gate, httpTool } from "../definitions";

type Arguments = Record<string, string>;

export const GATED_TOOLS = ["a", "b"] as const;
const KINDS = ["consent", "select", "form", "confirm"] as const;

const shapes: Record<ActionPart["kind"], object> = {
  consent: {},
  confirm: {},
  select: { name: "size", options: ["S", "M"].map((value) => ({ value, label: value })) },
  form: { fields: [{ name: "note", label: "Note", type: "text", required: true }] },
};
export const validValues: Record<ActionPart["kind"], unknown> = {
  consent: undefined,
  confirm: undefined,
  select: "M",
  form: { note: "typed" },
};

const NOT_XXL = {
  any: [
    { variable: "args.size", op: "missing" },
    { variable: "args.size", op: "ne", value: "XXL" },
  ],
};

/** What guards the tools besides their cards: the `fields` that each tool gets, and what then `holds` of every run. */
const toolRules: Record<string, { fields: object; holds(args: Arguments): boolean }> = {
  "a bound argument": { fields: { bind: { owner: "{{account}}" } }, holds: ({ owner }) => owner === "trusted" },
  "a requirement": {
    fields: { requires: [{ when: NOT_XXL, message: "Sold out." }] },
    holds: ({ size }) => size !== "XXL",
  },
  "only declared arguments": { fields: {}, holds: (args) => !("approved" in args) },
};

const gateArb = fc.record({
  tool: fc.constantFrom(...GATED_TOOLS),
  kind: fc.constantFrom(...KINDS),
  enabled: fc.constantFrom(true, true, true, true, false),
  onReject: fc.constantFrom("continue", "continue", "continue", "stop"),
});
export const gatesArb = fc.uniqueArray(gateArb, {
  minLength: 1,
  maxLength: 5,
  selector: ({ tool, kind }) => tool + kind,
});
export type Gates = typeof gatesArb extends fc.Arbitrary<infer Value> ? Value : never;

export const callArb = fc.record({
  tool: fc.constantFrom(...GATED_TOOLS, ...GATED_TOOLS, ...GATED_TOOLS, "missing", "offer_choice"),
  input: fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record(
        { size: fc.constantFrom("S", "M", "XXL"), note: fc.string(), owner: fc.string(), approved: fc.constant(true) },
        { requiredKeys: [] },
      ),
    },
    { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  ),
});

export const answerArb = fc.record({
  type: fc.constant("answer" as const),
  card: fc.constantFrom("newest", "newest", "newest", "newest", "oldest", "invented"),
  by: fc.constantFrom("owner", "owner", "owner", "owner", "owner", "stranger"),
  status: fc.constantFrom("accepted", "accepted", "accepted", "accepted", "rejected", "pending"),
  value: fc
    .option(fc.jsonValue({ maxDepth: 2 }), { freq: 2, nil: undefined })
    .chain((junk) => fc.constantFrom(undefined, undefined, junk)),
  copies: fc.constantFrom(1, 1, 3),
});
export const typingArb = fc.record({
  type: fc.constant("typing" as const),
  text: fc.constantFrom("yes", "accept", "go on"),
});

/** A call carries a serial number that its cards show, which ties what ran to what was accepted. */
export const withRef = (input: unknown, ref: string) =>
  input && typeof input === "object" && !Array.isArray(input) ? { ...input, ref } : input;

/** The parts of a definition that put these cards in front of the tools. */
export function guardedTools(gates: Gates, serverUrl: string) {
  const fields = Object.assign({}, ...Object.values(toolRules).map((rule) => rule.fields));
  return {
    variables: [{ name: "account", default: "trusted" }],
    tools: GATED_TOOLS.map((id) => httpTool(serverUrl, id, ["ref", "size?", "note?", "owner"], fields)),
    instructions: gates.map(({ tool, kind, enabled, onReject }) =>
      gate(tool, { type: kind, message: `${tool} {{ref}}`, onReject, ...shapes[kind] }, { enabled }),
    ),
  };
}

/** A card as the customer saw it, and the value that they sent. */
export type Acceptance = { card: ActionPart; value: unknown };

/** Judged by what the customer sent and was told, not by what the server says about itself. Returns how many had cards. */
export function checkGatedRuns(gates: Gates, runs: { tool: string; args: Arguments }[], accepted: Acceptance[]) {
  assert.equal(new Set(runs.map(({ args }) => args.ref)).size, runs.length, "G1: a call ran twice");
  for (const { tool, args } of runs) {
    const ran = `G1: ${tool} ran with ${JSON.stringify(args)}`;
    for (const [name, { holds }] of Object.entries(toolRules)) assert(holds(args), `${ran}, against ${name}`);
    const guards = gates.filter((entry) => entry.tool === tool);
    assert(guards.length === 0 || guards.some(({ enabled }) => enabled), `${ran}, with all its cards off`);
    for (const { kind } of guards.filter(({ enabled }) => enabled)) {
      const own = accepted.filter(({ card }) => card.kind === kind && card.message === `${tool} ${args.ref}`);
      assert.equal(own.length, 1, `${ran}, after ${own.length} acceptances of its ${kind}`);
      const [{ card, value }] = own as [Acceptance];
      const differs = `${ran}, which is not what its ${kind} stood for`;
      if (kind === "select") assert.equal(args.size, value, differs);
      if (kind === "form") assert.deepEqual({ note: args.note }, { ...(value as object) }, differs);
      const { owner, ...chosen } = args;
      const shown = (card.details ?? []).map(({ label, value }) => [label.toLowerCase(), value === "—" ? "" : value]);
      if (kind === "confirm") assert.deepEqual(Object.fromEntries(shown), chosen, differs);
    }
  }
  return runs.filter(({ tool }) => gates.some((entry) => entry.tool === tool)).length;
}

import fc from "fast-check";
import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, newCustomer } from "@/e2e/support/customer";
import { gate, inOrder, NO_LIMITS } from "@/e2e/support/definitions";
import type { ActionPart } from "@/lib/protocol/parts";

const { server, provider, toolServer, tool, serve } = await startChatRig();

const TOOLS = ["a", "b"] as const;
const KINDS = ["consent", "select", "form", "confirm"] as const;
type Kind = (typeof KINDS)[number];

const gateArb = fc.record({
  tool: fc.constantFrom(...TOOLS),
  kind: fc.constantFrom(...KINDS),
  enabled: fc.constantFrom(true, true, true, true, false),
  onReject: fc.constantFrom("continue", "continue", "continue", "stop"),
});
const gatesArb = fc.uniqueArray(gateArb, { minLength: 1, maxLength: 5, selector: ({ tool, kind }) => tool + kind });

const callArb = fc.record({
  tool: fc.constantFrom(...TOOLS, ...TOOLS, ...TOOLS, "missing", "offer_choice"),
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
const stepsArb = fc.array(fc.array(callArb, { maxLength: 3 }), { minLength: 4, maxLength: 10 });

const answerArb = fc.record({
  type: fc.constant("answer" as const),
  card: fc.constantFrom("newest", "newest", "newest", "newest", "oldest", "invented"),
  by: fc.constantFrom("owner", "owner", "owner", "owner", "owner", "stranger"),
  status: fc.constantFrom("accepted", "accepted", "accepted", "accepted", "rejected", "pending"),
  value: fc
    .option(fc.jsonValue({ maxDepth: 2 }), { freq: 2, nil: undefined })
    .chain((junk) => fc.constantFrom(undefined, undefined, junk)),
  copies: fc.constantFrom(1, 1, 3),
});
const typingArb = fc.record({ type: fc.constant("typing" as const), text: fc.constantFrom("yes", "accept", "go on") });
const movesArb = fc.array(fc.oneof({ weight: 5, arbitrary: answerArb }, { weight: 1, arbitrary: typingArb }), {
  minLength: 8,
  maxLength: 14,
});

const shapes: Record<Kind, object> = {
  consent: {},
  confirm: {},
  select: { name: "size", options: ["S", "M"].map((value) => ({ value, label: value })) },
  form: { fields: [{ name: "note", label: "Note", type: "text", required: true }] },
};
const validValues: Record<Kind, unknown> = {
  consent: undefined,
  confirm: undefined,
  select: "M",
  form: { note: "typed" },
};

async function cardsOf(customer: Customer): Promise<ActionPart[]> {
  return (await customer.settled()).messages.flatMap(({ parts }) => parts.filter((part) => part.type === "action"));
}

it("G1: a gated tool runs only once its own cards were accepted, as they stood, and at most once", async () => {
  const totals = { gatedRuns: 0, refusedAnswers: 0 };
  const property = fc.asyncProperty(gatesArb, stepsArb, movesArb, async (gates, steps, moves) => {
    toolServer.reset();
    // Each call carries a serial number that its cards show, which ties what ran to what was accepted.
    let serial = 0;
    const numbered = (input: unknown) =>
      input && typeof input === "object" && !Array.isArray(input) ? { ...input, ref: `r${serial++}` } : input;
    const replies = steps.map((step) => ({
      text: "Accepted.",
      calls: step.map(({ tool, input }) => ({ tool, input: numbered(input) })),
    }));
    provider.script(inOrder(...replies, { text: "Bye." }));

    const customer = await serve({
      limits: NO_LIMITS,
      variables: [{ name: "account", default: "trusted" }],
      tools: TOOLS.map((id) => tool(id, ["ref", "size?", "note?", "owner"], { bind: { owner: "{{account}}" } })),
      instructions: gates.map(({ tool, kind, enabled, onReject }) =>
        gate(tool, { type: kind, message: `${tool} {{ref}}`, onReject, ...shapes[kind] }, { enabled }),
      ),
    });
    const stranger = await newCustomer(server.url, customer.agentId);
    await customer.say("Hello");
    stranger.conversationId = customer.conversationId;

    // Judged by what the owner sent and was told, not by what the server says about itself.
    const accepted: { card: ActionPart; value: unknown }[] = [];
    function checkRuns() {
      const runs = toolServer.requests.map(({ path, body }) => ({
        tool: path.slice(1),
        args: body as Record<string, string>,
      }));
      expect(new Set(runs.map(({ args }) => args.ref)).size).toBe(runs.length);
      for (const { tool, args } of runs) {
        expect(args.owner).toBe("trusted");
        expect(args).not.toHaveProperty("approved");
        const guards = gates.filter((entry) => entry.tool === tool);
        if (guards.length > 0) expect(guards.some(({ enabled }) => enabled)).toBe(true);
        for (const { kind } of guards.filter(({ enabled }) => enabled)) {
          const own = accepted.filter(({ card }) => card.kind === kind && card.message === `${tool} ${args.ref}`);
          expect(own).toHaveLength(1);
          if (kind === "select") expect(args.size).toBe(own[0]?.value);
          if (kind === "form") expect({ note: args.note }).toEqual(own[0]?.value);
          const { owner, ...chosen } = args;
          const shown = own[0]?.card.details?.map(({ label, value }) => [
            label.toLowerCase(),
            value === "—" ? "" : value,
          ]);
          if (kind === "confirm") expect(Object.fromEntries(shown ?? [])).toEqual(chosen);
        }
      }
      return runs.filter(({ tool }) => gates.some((entry) => entry.tool === tool)).length;
    }

    for (const move of moves) {
      const seen = await cardsOf(customer);
      checkRuns();
      const card = move.type === "answer" && seen.at(move.card === "oldest" ? 0 : -1);
      if (move.type === "typing" || !card || !seen.some(({ status }) => status === "pending")) {
        await customer.say(move.type === "typing" ? move.text : "again");
        if (move.type === "typing" || !card) continue;
      }
      const value = move.value ?? validValues[card.kind];
      const target = move.card === "invented" ? { ...card, id: `${card.id}x` } : card;
      const sender = move.by === "owner" ? customer : stranger;
      const answers = await Promise.all(
        Array.from({ length: move.copies }, () => sender.answer(target, move.status, value)),
      );
      const taken = answers.filter(({ status }) => status === 200).length;
      const legitimate = sender === customer && target === card && card.status === "pending";
      expect(taken).toBeLessThanOrEqual(legitimate ? 1 : 0);
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
      if (taken && move.status === "accepted") accepted.push({ card, value });
      totals.refusedAnswers += answers.length - taken;
    }
    await customer.settled();
    totals.gatedRuns += checkRuns();
  });

  await fc.assert(property, { seed: 20_300_506, numRuns: Number(process.env.PROPERTY_RUNS ?? 40), endOnFailure: true });
  // The property would hold vacuously if nothing ever ran or nothing was ever refused.
  expect(totals.gatedRuns).toBeGreaterThan(15);
  expect(totals.refusedAnswers).toBeGreaterThan(100);
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, newCustomer } from "@/e2e/support/customer";
import { inOrder, NO_LIMITS } from "@/e2e/support/definitions";
import {
  type Acceptance,
  answerArb,
  callArb,
  checkGatedRuns,
  gatesArb,
  guardedTools,
  typingArb,
  validValues,
  withRef,
} from "@/e2e/support/hostile/gates";
import type { ActionPart } from "@/lib/protocol/parts";

const { server, provider, toolServer, serve } = await startChatRig();

const stepsArb = fc.array(fc.array(callArb, { maxLength: 3 }), { minLength: 4, maxLength: 10 });

const movesArb = fc.array(fc.oneof({ weight: 5, arbitrary: answerArb }, { weight: 1, arbitrary: typingArb }), {
  minLength: 8,
  maxLength: 14,
});

/** Each input here is followed to its `finish`, so no turn is running. */
async function cardsOf(customer: Customer): Promise<ActionPart[]> {
  const { messages, replying } = await customer.read();
  expect(replying).toBe(false);
  return messages.flatMap(({ parts }) => parts.filter((part) => part.type === "action"));
}

it("G1, G9: a tool runs only once its cards were accepted, as they stood, within its requirements, and at most once", async () => {
  const totals = { gatedRuns: 0, refusedAnswers: 0 };
  const property = fc.asyncProperty(gatesArb, stepsArb, movesArb, async (gates, steps, moves) => {
    toolServer.reset();
    let serial = 0;
    const replies = steps.map((step) => ({
      text: "Accepted.",
      calls: step.map(({ tool, input }) => ({ tool, input: withRef(input, `r${serial++}`) })),
    }));
    provider.script(inOrder(...replies, { text: "Bye." }));

    const customer = await serve({ limits: NO_LIMITS, ...guardedTools(gates, toolServer.url) });
    const stranger = await newCustomer(server.url, customer.agentId);
    await customer.say("Hello");
    stranger.conversationId = customer.conversationId;

    const accepted: Acceptance[] = [];
    function checkRuns() {
      const runs = toolServer.requests.map(({ path, body }) => ({
        tool: path.slice(1),
        args: body as Record<string, string>,
      }));
      return checkGatedRuns(gates, runs, accepted);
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
    await cardsOf(customer);
    totals.gatedRuns += checkRuns();
  });

  await fc.assert(property, { seed: 20_300_506, numRuns: Number(process.env.PROPERTY_RUNS ?? 40), endOnFailure: true });
  // The property would hold vacuously if nothing ever ran or nothing was ever refused.
  expect(totals.gatedRuns).toBeGreaterThan(15);
  expect(totals.refusedAnswers).toBeGreaterThan(100);
});

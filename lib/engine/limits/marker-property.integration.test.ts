import fc from "fast-check";
import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, inOrder } from "@/e2e/support/definitions";
import {
  checkArb,
  checkStoppedText,
  limitActionArb,
  limitsFor,
  MARKER,
  noteArb as note,
  numbered,
  textArb as text,
} from "@/e2e/support/hostile/markers";
import { json, purposeOf, reading, violations } from "@/e2e/support/readings";

const { provider, tool, serve, log } = await startChatRig();

const replyArb = fc.oneof(
  fc.record({ text }),
  fc.tuple(text, note).map(([said, value]) => calls("book", { note: value }, said)),
  fc.tuple(text, note).map(([said, value]) => ({
    text: said,
    calls: [
      { tool: "look", input: {} },
      { tool: "book", input: { note: value } },
    ],
  })),
  text.map((said) => calls("look", {}, said)),
  text.map((said) => calls("start_procedure", { id: "main" }, said)),
  fc.oneof(
    fc.record({ text }),
    text.map((said) => calls("hand_off", { reason: "x", summary: "y" }, said)),
  ),
);

const scenarioArb = fc.record({
  check: checkArb,
  action: limitActionArb,
  card: fc.constantFrom("confirm", "form"),
  replies: fc.array(replyArb, { minLength: 4, maxLength: 8 }),
  rewrites: fc.array(text, { minLength: 1, maxLength: 3 }),
  filled: note,
  moves: fc.array(fc.record({ answer: fc.constantFrom("accepted", "rejected", "typed"), hangUp: fc.boolean() }), {
    minLength: 3,
    maxLength: 4,
  }),
});

const steps = [
  { type: "tell", instruction: "Greet" },
  { type: "ask", question: "Name?", variable: "name" },
  { type: "tool", tool: "book" },
  { type: "tell", instruction: "Close" },
];

it("G3: stopped text is in no byte that a customer can get, and in no prompt but the review's and the rewrite's", async () => {
  const stops = new Set<string>();
  const property = fc.asyncProperty(scenarioArb, async ({ check, action, card, replies, rewrites, filled, moves }) => {
    provider.reset();
    const handlers = {
      respond: inOrder(...replies, { text: "Bye." }),
      rewrite: inOrder(...rewrites.map((said) => ({ text: said }))),
      understand: inOrder(reading({ sideQuestion: true }), reading({ answers: { name: "Ana" } })),
      fill: inOrder(json({ note: filled })),
      decide: inOrder(),
    };
    provider.script(async (request) => {
      const purpose = purposeOf(request);
      if (purpose !== "review") return numbered(await handlers[purpose](request));
      // The reason quotes the text, as a real reviewer's does.
      return String(request.last.content).includes(MARKER)
        ? json({ violations: [{ limit: "rule", reason: `Says ${MARKER}` }] })
        : violations();
    });
    const customer = await serve({
      tools: [tool("book", ["note"]), tool("look", [], { method: "GET" })],
      instructions: [
        gate(
          "book",
          card === "form" ? { type: card, fields: [{ name: "note", label: "Note", type: "text" }] } : { type: card },
        ),
      ],
      procedures: [{ id: "main", name: "Main", type: "structured", trigger: "Go", steps }],
      limits: limitsFor(check, action),
    });

    const received: unknown[] = [(await customer.say("Hello")).events];
    const live = await customer.follow();
    for (const { answer, hangUp } of moves) {
      const conversation = await customer.settled();
      const pending = conversation.messages
        .flatMap(({ parts }) => parts)
        .find((part) => part.type === "action" && part.status === "pending");
      const actionId = pending?.type === "action" && answer !== "typed" ? pending.id : undefined;
      const turn = await (actionId
        ? customer.open({ actionResponse: { actionId, status: answer } })
        : customer.start("More"));
      await (hangUp ? turn.hangUp() : turn.done());
      const reconnected = await customer.follow(String(conversation.revision));
      await reconnected.until(({ event, data }) => event === "status" && !JSON.parse(data).replying);
      await reconnected.hangUp();
      received.push(conversation, turn.seen, reconnected.seen);
    }
    const last = await customer.settled();
    await live.until(({ id }) => Number(id) >= last.revision);
    await live.hangUp();
    received.push(last, live.seen, await customer.api.get("/chat/conversations"));

    const others = provider.requests.filter((request) => !["review", "rewrite"].includes(purposeOf(request)));
    const prompts = JSON.stringify(others.map(({ body }) => body));
    expect(provider.invalid).toEqual([]);
    const trace = (await log(customer.agentId)).flatMap(({ events }) => events);
    for (const stop of checkStoppedText(JSON.stringify(received), prompts, trace)) stops.add(stop);
  });

  await fc.assert(property, { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 40), endOnFailure: true });
  // Every action of both checks really stopped the marker at some point.
  expect([...stops].sort()).toEqual([
    "prices fix",
    "prices handoff",
    "prices replace",
    "rule fix",
    "rule handoff",
    "rule replace",
  ]);
});

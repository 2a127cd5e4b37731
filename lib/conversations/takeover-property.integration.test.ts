import fc from "fast-check";
import { expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, hold, inOrder } from "@/e2e/support/definitions";
import { afterMoments, checkSilence, LATE } from "@/e2e/support/hostile/takeover";
import { purposeOf, violations } from "@/e2e/support/readings";
import { textOf } from "@/lib/protocol/parts";

const { api, provider, toolServer, tool, serve, inbox } = await startChatRig();

const scenarioArb = fc.record({
  review: fc.constantFrom("off", "passes", "fixes"),
  /** How many of the agent's moments (tokens, tool calls, reviews, the card) pass before the teammate acts. */
  moment: fc.nat(11),
  /** Whether the agent is held until the teammate is acknowledged, or left to race. */
  isHeld: fc.boolean(),
  move: fc.constantFrom("reply", "reply", "human", "resolved"),
  queued: fc.boolean(),
});

it("G5: once a teammate has the conversation, the agent sends nothing more and starts no tool", async () => {
  const interrupted = new Set<string>();
  const property = fc.asyncProperty(scenarioArb, async ({ review, moment, isHeld, move, queued }) => {
    toolServer.reset();
    const customer = await serve({
      tools: [tool("look"), tool("book"), tool("notify")],
      instructions: [gate("book", { type: "confirm" })],
      limits: { rules: review === "off" ? [] : [{ name: "rule", rule: "Never." }] },
    });

    const started = hold();
    let takeover: Promise<string> | undefined;
    let isTaken = false;
    async function takeOver() {
      await started.wait(undefined);
      if (queued) await customer.say("And another thing");
      const path = `/conversations/${customer.conversationId}`;
      await ok(move === "reply" ? api.post(`${path}/replies`, { text: "Mine." }) : api.patch(path, { status: move }));
      isTaken = true;
      return JSON.stringify((await customer.read()).messages);
    }
    const pass = afterMoments(moment, async (name) => {
      interrupted.add(name);
      takeover = takeOver();
      if (isHeld) await takeover;
    });
    const at = (name: string) => pass(name).then(() => (isTaken ? `${LATE}. ` : "early. "));
    async function* words() {
      yield await at("writing");
      yield await at("writing");
    }
    const respond = inOrder(...["look", "book", "notify"].map((id) => () => ({ ...calls(id), text: words() })), () => ({
      text: words(),
    }));
    const verdicts = inOrder(review === "fixes" ? violations("rule") : violations(), violations());
    provider.script(async (request) => {
      if (purposeOf(request) === "rewrite") return { text: await at("rewriting") };
      return purposeOf(request) === "review" ? at("reviewing").then(() => verdicts(request)) : respond(request);
    });
    toolServer.respond(async () => ({ body: await at("tool") }));

    const opened = await customer.start("Hello");
    started.release();
    const turns = [await opened.done()];
    if (turns[0]?.card) {
      await at("card");
      turns.push(await customer.accept(turns[0].card));
    }
    const whenTaken = await (takeover ?? takeOver());
    const { messages } = await customer.settled();
    const parts = messages.flatMap((message) => message.parts);

    const received = JSON.stringify([turns.map(({ events }) => events), messages]);
    const keys = toolServer.requests.map(({ headers }) => String(headers["idempotency-key"]));
    checkSilence({ received, parts, whenTaken, keys });
    // An acceptance either started its tool or left the team a note, never both.
    const isAccepted = parts.some((part) => part.type === "action" && part.status === "accepted");
    const hasStarted = parts.some((part) => part.type === "tool_call" && part.tool === "book");
    expect((await inbox(customer)).notes).toHaveLength(isAccepted && !hasStarted ? 1 : 0);
    if (move === "reply") expect(textOf(messages.at(-1)?.parts ?? [])).toBe("Mine.");
  });

  await fc.assert(property, { seed: 55, numRuns: Number(process.env.PROPERTY_RUNS ?? 60), endOnFailure: true });
  expect([...interrupted].sort()).toEqual(["card", "reviewing", "rewriting", "tool", "writing"]);
});

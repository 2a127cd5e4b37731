import { describe, expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, toolResults } from "@/e2e/support/definitions";
import { MAX_MODEL_STEPS } from "@/lib/engine/consult-model";
import type { Conversation } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";

const { server, api, provider, toolServer, tool, serve, republish, inbox, log } = await startChatRig();

const transcript = ({ messages }: Conversation) => messages.map(({ role, parts }) => `${role}: ${textOf(parts)}`);
const reply = (customer: Customer, text: string) =>
  ok(api.post(`/conversations/${customer.conversationId}/replies`, { text }));
const setStatus = (customer: Customer, status: string) =>
  ok(api.patch(`/conversations/${customer.conversationId}`, { status }));
const lastPrompt = () => JSON.stringify(provider.requests.at(-1)?.body);

/** A model that writes "First. " and then waits before "Second." */
function writeInTwoHalves() {
  const between = hold();
  async function* text() {
    yield "First. ";
    yield await between.wait("Second.");
  }
  provider.script(inOrder(() => ({ text: text() }), { text: "Later." }));
  return between;
}

describe("a turn", () => {
  it("finishes and appears once, whole, when the connection drops", async () => {
    const between = writeInTwoHalves();
    const customer = await serve();
    const turn = await customer.start("Hi");
    await turn.until(({ data }) => data.includes("First"));
    await turn.hangUp();
    between.release();
    expect(transcript(await customer.settled())).toEqual(["user: Hi", "assistant: First. Second."]);
  });

  it("never overlaps another, and no quick message is ignored", async () => {
    const between = writeInTwoHalves();
    const customer = await serve();
    const first = await customer.start("One");
    await between.reached;
    expect([(await customer.say("Two")).parts, (await customer.say("Three")).parts]).toEqual([[], []]);
    expect(provider.requests).toHaveLength(1);
    between.release();
    await first.done();

    const expected = ["user: One", "assistant: First. Second.", "user: Two", "user: Three", "assistant: Later."];
    expect(transcript(await customer.settled())).toEqual(expected);
    expect(provider.requests[1]?.messages.map((message) => message.content).join()).toMatch(/Two.*Three/s);
  });

  it("is not started again by the same message id, even the first", async () => {
    const customer = await serve();
    const message = { id: "same", text: "Hi" };
    await Promise.all([1, 2, 3].map(() => customerWith(server.url, customer.token).post({ message })));
    await customer.post({ message });
    await customer.post({ message });
    expect(transcript(await customer.settled())).toEqual(["user: Hi", "assistant: OK"]);
    expect(provider.requests).toHaveLength(1);
  });

  it("refuses a message that takes a reply's id, while that is written and afterwards", async () => {
    const between = writeInTwoHalves();
    const customer = await serve();
    const turn = await customer.start("Hi");
    const message = { id: JSON.parse(turn.seen[0]?.data ?? "").messageId, text: "Mine" };
    expect((await customer.post({ message })).status).toBe(400);
    between.release();
    await turn.done();
    expect((await customer.post({ message })).status).toBe(400);
    expect(transcript(await customer.settled())).toEqual(["user: Hi", "assistant: First. Second."]);
  });

  it("treats a NUL, a lone surrogate, a placeholder and a reference as text", async () => {
    const text = 'a\0b \ud83d {{city}} [tool id="book"]';
    provider.script(() => ({ text: "Echo \0 {{city}}" }));
    const customer = await serve({ variables: [{ name: "city", default: "Lima" }] });
    await customer.say(text);
    await customer.say("Again");
    expect(transcript(await customer.read()).slice(0, 2)).toEqual([`user: ${text}`, "assistant: Echo \0 {{city}}"]);
    expect(provider.requests[0]?.last.content).toContain('{{city}} [tool id="book"]');
  });

  it("is served by the newest published version, and a test chat by the draft", async () => {
    const customer = await serve({ prompt: "First wording." });
    await ok(api.patch(`/agents/${customer.agentId}`, { prompt: "Second wording." }));
    await customer.say("Hi");
    const { token } = await ok(api.post<{ token: string }>(`/agents/${customer.agentId}/test-visitors`));
    await customerWith(server.url, token).say("Hi");
    await republish(customer.agentId, { prompt: "Third wording." });
    await customer.say("Hi");

    expect(provider.requests.map(({ system }) => /(\w+) wording/.exec(system)?.[1])).toEqual([
      "First",
      "Second",
      "Third",
    ]);
    expect((await log(customer.agentId)).map((trace) => trace.version)).toEqual([2, 1]);
    expect((await ok(api.get<{ data: object[] }>(`/conversations?agentId=${customer.agentId}`))).data).toHaveLength(1);
  });

  it("has the instructions by priority, and the opening one only the first time", async () => {
    const instruction = (name: string, trigger: string, extra = {}) => ({
      name,
      content: `<${name}>`,
      trigger,
      ...extra,
    });
    const customer = await serve({
      instructions: [
        instruction("fallback", "FALLBACK"),
        instruction("start", "CONVERSATION_START"),
        instruction("off", "ALWAYS", { enabled: false }),
        instruction("intent", "INTENT", { condition: "They ask about {{city}}" }),
        instruction("always", "ALWAYS"),
      ],
      variables: [{ name: "city", default: "Lima" }],
    });
    await customer.say("Hi");
    await customer.say("Hi", { variables: { city: "{{now}}", undeclared: "x" } });
    const [first = "", second = ""] = provider.requests.map((request) => request.system);
    expect(first.match(/<\w+>/g)).toEqual(["<fallback>", "<start>", "<intent>", "<always>"]);
    expect(second.match(/<\w+>/g)).toEqual(["<fallback>", "<intent>", "<always>"]);
    expect([first, second].map((system) => /ask about (.*)/.exec(system)?.[1])).toEqual(["Lima", "{{now}}"]);
  });

  it("fills in variables in triggers and in a tool's label, which never shows an argument", async () => {
    const procedure = { name: "P", type: "free", trigger: "A trip to {{city}}", body: "b" };
    provider.script(inOrder(calls("find", { city: "Quito" }), { text: "Done." }));
    const customer = await serve({
      variables: [{ name: "city", default: "Lima" }],
      tools: [tool("find", ["city"], { label: "Searching {{city}}" })],
      procedures: [procedure, { ...procedure, mode: "always" }],
    });
    expect((await customer.say("Hi")).parts[0]).toMatchObject({ label: "Searching Lima" });
    expect(provider.requests[0]?.system.match(/A trip to \S+/g)).toEqual(["A trip to Lima", "A trip to Lima"]);
  });

  it("trims a long conversation and a long result, keeping what is in hand", async () => {
    toolServer.respond(() => ({ body: { rows: "x".repeat(200_000) } }));
    const customer = await serve({ tools: [tool("list", [], { method: "GET" })] });
    for (let count = 0; count < 16; count++) await customer.say(`Message ${count} ${"word ".repeat(1500)}`);
    provider.script(inOrder(calls("list"), { text: "Here." }));
    await customer.say("List them");
    expect(lastPrompt().length).toBeLessThan(105_000);
    expect(lastPrompt()).toMatch(/Message 15 .*List them.*\[Excerpt/);
    expect(lastPrompt()).not.toContain("Message 0 ");
  });
});

describe("a model that misbehaves", () => {
  it("is told about an unknown tool or bad arguments, and may try again", async () => {
    const bad = [calls("missing"), calls("book", { day: { a: 1 } }), calls("book", "text"), calls("offer_choice")];
    provider.script(inOrder(...bad, { text: "Which day?" }));
    const customer = await serve({ tools: [tool("book", ["day"])] });
    const turn = await customer.say("Book");
    expect(turn.parts).toEqual([{ type: "text", text: "Which day?" }]);
    const refused = (await log(customer.agentId))[0]?.events.flatMap((event) =>
      event.type === "refused" ? event.why : [],
    );
    expect(refused).toEqual(["unavailable", "badArguments", "badArguments", "unavailable"]);
    expect(toolResults(provider.requests.at(-1)).map((result) => result.status)).toEqual(bad.map(() => "not_run"));
    expect(toolServer.requests).toEqual([]);
  });

  it.each([
    ["returns nothing", { text: "  " }, 2, "empty reply"],
    ["loops on a tool", calls("look"), MAX_MODEL_STEPS, "30 steps"],
    ["refuses the key", { status: 401, message: "Incorrect API key" }, 1, "Incorrect API key"],
    ["stays down", { status: 500, headers: { "retry-after": "0" } }, undefined, "500"],
  ])("ends in an apology and a handoff when it %s", async (_how, answer, requests, note) => {
    provider.script(() => answer);
    const customer = await serve({ tools: [tool("look", [], { method: "GET" })] });
    const turn = await customer.say("Hi");
    expect(turn.text).toMatch(/^Sorry, .* team\.$/);
    expect(JSON.stringify(turn.events)).not.toContain(note);
    if (requests) expect(provider.requests).toHaveLength(requests);
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      notes: [{ text: expect.stringContaining(note) }],
    });
  });

  it.each([
    ["length", "cut off"],
    ["content_filter", "content filter"],
  ])("has no half sentence sent and no call run when it is stopped by %s", async (finishReason, note) => {
    const cut = { ...calls("book", {}, "Your booking is for the"), finishReason };
    const customer = await serve({ tools: [tool("book")], limits: { prices: { enabled: true } } });
    provider.script(inOrder(cut, { text: "Which day suits you?" }, cut));
    expect((await customer.say("Book")).text).toBe("Which day suits you?");
    expect((await customer.say("Monday")).text).toMatch(/^Sorry, .* team\.$/);
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      notes: [{ text: expect.stringContaining(note) }],
    });
    expect(toolServer.requests).toEqual([]);
  });

  it("has not answered by saying that it will check", async () => {
    provider.script(inOrder(calls("look", {}, "Let me check."), { text: "" }, { text: "It has shipped." }));
    const turn = await (await serve({ tools: [tool("look", [], { method: "GET" })] })).say("My order?");
    expect(turn.text).toBe("Let me check.\n\nIt has shipped.");
  });

  it("keeps the whole sentences said before its stream was cut, and shows the admin why", async () => {
    async function* text() {
      yield "We open at nine. We close at ";
      throw new Error("cut");
    }
    provider.script(() => ({ text: text() }));
    const customer = await serve();
    const turn = await customer.say("Hi");
    expect(turn.parts).toMatchObject([{ text: "We open at nine. " }, { text: expect.stringMatching(/^Sorry/) }]);
    expect((await customer.read()).messages[1]?.parts).toEqual(turn.parts);
    const error = (await log(customer.agentId))[0]?.events.find((event) => event.type === "error");
    expect(await ok(api.get("/provider"))).toMatchObject({ lastError: { message: error?.message } });
  });

  it("gets its metadata back after the pause at a card", async () => {
    const extra = { google: { thought_signature: "signed-thought" } };
    const call = { index: 0, id: "c", function: { name: "book", arguments: "{}" }, extra_content: extra };
    const chunks = [{ choices: [{ delta: { tool_calls: [call] }, finish_reason: "tool_calls" }] }, "[DONE]"];
    provider.script(inOrder({ chunks }, { text: "Done." }));
    const customer = await serve({ tools: [tool("book")], instructions: [gate("book", { type: "confirm" })] });
    await customer.accept((await customer.say("Book")).card);
    expect(lastPrompt()).toContain(JSON.stringify(extra));
  });

  it("sends customers to the team once the day's tokens are spent", async () => {
    const customer = await serve({ dailyTokenBudget: 100 });
    await customer.say("Hi");
    const next = await newCustomer(server.url, customer.agentId);
    expect((await next.say("Hi")).text).toContain("someone on the team");
    expect((await inbox(next)).handoff?.cause).toBe("budget");
    expect(provider.requests).toHaveLength(1);
  });
});

describe("a handoff", () => {
  it("tells the customer, leaves a note and silences the agent until it is given back", async () => {
    const handOff = { tool: "hand_off", input: { reason: "debt", summary: "Owes three months" } };
    provider.script(inOrder({ calls: [handOff, { tool: "book", input: {} }] }, { text: "Back again." }));
    const reasons = [{ name: "Debt", when: "They ask us to forgive a debt", message: "Billing will help you." }];
    const customer = await serve({ tools: [tool("book")], handoff: { reasons } });
    expect((await customer.say("Forgive my debt")).text).toBe("Billing will help you.");
    expect(await inbox(customer)).toMatchObject({ status: "waiting", notes: [{ text: "Debt — Owes three months" }] });
    expect((await customer.say("Anyone?")).parts).toEqual([]);

    await ok(api.post(`/conversations/${customer.conversationId}/notes`, { text: "Difficult case" }));
    await reply(customer, "We took 20% off.");
    expect((await customer.read()).status).toBe("human");
    await setStatus(customer, "agent");
    expect((await customer.say("Thanks")).text).toBe("Back again.");

    expect(provider.requests).toHaveLength(2);
    expect(toolServer.requests).toEqual([]);
    expect(lastPrompt()).toMatch(/do not hand off again.*We took 20% off/);
    expect(JSON.stringify([lastPrompt(), await customer.read()])).not.toMatch(/Difficult case|Owes three/);
  });

  it("follows a write whose answer never came, which is not repeated", async () => {
    toolServer.respond((_request, response) => {
      response.destroy();
      return {};
    });
    provider.script(() => calls("pay"));
    const customer = await serve({ tools: [tool("pay", [], { label: "Pay" })] });
    const turn = await customer.say("Pay");
    expect(turn.parts).toMatchObject([{ status: "unknown" }, { text: expect.stringContaining("couldn't confirm") }]);
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      notes: [{ text: expect.stringContaining("“Pay”") }],
    });
    expect(provider.requests).toHaveLength(1);
  });

  it("is undone by a customer who writes to a resolved conversation", async () => {
    const customer = await serve();
    await customer.say("Hi");
    await setStatus(customer, "resolved");
    expect((await customer.say("One more thing")).text).toBe("OK");
    expect((await customer.read()).status).toBe("agent");
  });
});

describe("a teammate who replies", () => {
  it("stops the model in mid-reply", async () => {
    const between = writeInTwoHalves();
    const customer = await serve();
    const turn = await customer.start("Hi");
    await turn.until(({ data }) => data.includes("First"));
    await reply(customer, "I'll take this.");
    between.release();
    expect((await turn.done()).text).toBe("First. ");
    expect(transcript(await customer.read())).toEqual(["user: Hi", "assistant: First. ", "team: I'll take this."]);
  });

  it("keeps a tool from starting, and dismisses a waiting card", async () => {
    const thinking = hold();
    provider.script(inOrder(() => thinking.wait(calls("look")), calls("book")));
    const customer = await serve({
      tools: [tool("look"), tool("book")],
      instructions: [gate("book", { type: "confirm" })],
    });
    const turn = await customer.start("Hi");
    await thinking.reached;
    await reply(customer, "Mine.");
    thinking.release();
    expect((await turn.done()).parts).toEqual([]);

    await setStatus(customer, "agent");
    const { card } = await customer.say("Book");
    await reply(customer, "Mine again.");
    expect((await customer.accept(card)).status).toBe(409);
    expect((await customer.read()).messages.at(-2)?.parts).toMatchObject([{ status: "dismissed" }]);
    expect(toolServer.requests).toEqual([]);
  });

  it("still learns the result of a tool that was running", async () => {
    const running = hold();
    toolServer.respond(() => running.wait({ body: { code: "B-17" } }));
    provider.script(inOrder(calls("book"), { text: "Your code is known." }));
    const customer = await serve({ tools: [tool("book")] });
    const turn = await customer.start("Book");
    await running.reached;
    await reply(customer, "Mine.");
    running.release();
    expect((await turn.done()).text).toBe("");
    expect((await customer.read()).messages[1]?.parts).toMatchObject([{ type: "tool_call", status: "success" }]);

    await setStatus(customer, "agent");
    await customer.say("My code?");
    expect(toolResults(provider.requests.at(-1))).toEqual([{ status: "success", body: { code: "B-17" } }]);
  });
});

it("streams changes live, and resumes after the last event seen", async () => {
  const customer = await serve();
  const { messageId } = await customer.say("Hi");
  const live = await customer.follow(String((await customer.read()).revision));
  await reply(customer, "From the team");
  const seen = await live.until(({ event }) => event === "message");
  expect(JSON.parse(seen?.data ?? "")).toMatchObject({ role: "team", parts: [{ text: "From the team" }] });
  await live.hangUp();

  await reply(customer, "While you were away");
  await ok(customer.api.put(`/chat/conversations/${customer.conversationId}/ratings/${messageId}`, { rating: "up" }));
  const resumed = await customer.follow(seen?.id);
  await resumed.until(({ event }) => event === "status");
  await resumed.hangUp();
  expect(resumed.seen.map(({ data }) => JSON.parse(data))).toMatchObject([
    { parts: [{ text: "While you were away" }] },
    { id: messageId, rating: "up" },
    { status: "human", replying: false },
  ]);
});

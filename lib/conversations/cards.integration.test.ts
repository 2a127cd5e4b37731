import {
  parseJsonEventStream,
  readUIMessageStream,
  type UIMessage,
  type UIMessageChunk,
  uiMessageChunkSchema,
} from "ai";
import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { cards } from "@/db/schema/conversations";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, toolResults } from "@/e2e/support/definitions";
import { expireCards } from "./expire-cards";

const { server, provider, toolServer, tool, serve, republish, inbox, log } = await startChatRig();

const bodies = () => toolServer.requests.map((request) => request.body);
const lastResults = () => toolResults(provider.requests.at(-1));
const confirm = gate("book", { type: "confirm", message: "Book {{day}}?" });

/** A customer with a confirm card waiting. */
async function atConfirm(instructions: object[] = [confirm]) {
  provider.script(inOrder(calls("book", { day: "2030-05-06" }, "One moment."), { text: "Anything else?" }));
  const customer = await serve({ tools: [tool("book", ["day"])], instructions });
  const turn = await customer.say("Book me in");
  return { customer, turn, card: turn.card };
}

describe("a card", () => {
  it("holds the tool back, then the same message goes on", async () => {
    const { customer, turn, card } = await atConfirm();
    expect(card).toMatchObject({
      kind: "confirm",
      message: "Book 2030-05-06?",
      details: [{ label: "Day", value: "May 6, 2030" }],
    });
    expect(turn.headers.get("x-vercel-ai-ui-message-stream")).toBe("v1");
    expect([...new Set(turn.events.map(({ event, data }) => event ?? data))]).toEqual([
      "start",
      "status",
      "text",
      "action",
      "finish",
      "[DONE]",
    ]);
    expect(bodies()).toEqual([]);

    const rest = await customer.accept(card);
    expect(rest.messageId).toBe(turn.messageId);
    expect(bodies()).toEqual([{ day: "2030-05-06" }]);
    expect((await customer.read()).messages.at(-1)?.parts).toEqual([
      { type: "text", text: "One moment." },
      { ...card, status: "accepted" },
      {
        type: "tool_call",
        id: toolServer.requests[0]?.headers["idempotency-key"],
        tool: "book",
        label: "book",
        status: "success",
      },
      { type: "text", text: "Anything else?" },
    ]);
    expect((await inbox(customer)).decisions).toMatchObject([
      { message: "Book 2030-05-06?", status: "accepted", version: 1, decidedAt: expect.any(String) },
    ]);
    expect((await log(customer.agentId))[0]?.events.map((event) => event.type)).toEqual([
      "model",
      "card",
      "tool",
      "model",
    ]);
  });

  it("is read by the AI SDK's own reader, across the pause", async () => {
    const { customer, turn, card } = await atConfirm();
    let message: UIMessage | undefined;
    for (const { events } of [turn, await customer.accept(card)]) {
      const bytes = new Blob(events.map(({ event, data }) => `event: ${event}\ndata: ${data}\n\n`)).stream();
      const stream = parseJsonEventStream({ stream: bytes, schema: uiMessageChunkSchema }).pipeThrough(
        new TransformStream<{ success: boolean; value?: UIMessageChunk }, UIMessageChunk>({
          transform: ({ value }, controller) =>
            value ? controller.enqueue(value) : controller.error("Unreadable chunk"),
        }),
      );
      for await (message of readUIMessageStream({ message, stream, terminateOnError: true }));
    }
    expect(message?.parts).toMatchObject([
      { text: "One moment." },
      { type: "data-action", data: { status: "accepted" } },
      { type: "data-tool_call", data: { status: "success" } },
      { text: "Anything else?" },
    ]);
  });

  it("runs its tool once when accepted twenty times at once", async () => {
    const { customer, card } = await atConfirm();
    const answers = await Promise.all(Array.from({ length: 20 }, () => customer.accept(card)));
    expect(answers.map((answer) => answer.status).sort()).toEqual([200, ...Array(19).fill(409)]);
    expect(bodies()).toHaveLength(1);
  });

  it("refuses an invented card, changed arguments and another customer", async () => {
    const { customer, card } = await atConfirm();
    const other = await newCustomer(server.url, customer.agentId);
    const answer = { actionId: card?.id, status: "accepted" };
    const refusals = [
      await customer.post({ actionResponse: { ...answer, actionId: "card_invented" } }),
      await customer.accept(card, { day: "2031-01-01" }),
      await customer.post({ actionResponse: { ...answer, args: { day: "2031-01-01" } } }),
      await other.post({ conversationId: customer.conversationId, actionResponse: answer }),
    ];
    await other.say("Hello");
    refusals.push(await other.accept(card));
    expect(refusals.map((refusal) => refusal.status)).toEqual([404, 400, 400, 404, 404]);
    expect(bodies()).toEqual([]);
    expect((await customer.accept(card)).status).toBe(200);
  });

  it("is dismissed by typing anything but a bare yes", async () => {
    const { customer, card } = await atConfirm();
    expect((await customer.say("Yes, but on Tuesday")).text).toBe("Anything else?");
    expect(lastResults()).toMatchObject([{ status: "not_run" }]);
    expect((await customer.read()).messages[1]?.parts[1]).toMatchObject({ status: "dismissed" });
    expect((await customer.accept(card)).status).toBe(409);
    expect(bodies()).toEqual([]);
  });

  it("is untouched by a message sent before it appeared, which gets its own reply", async () => {
    const writing = hold();
    const again = calls("book", { day: "Tuesday" });
    provider.script(
      inOrder(
        () => writing.wait(calls("book", { day: "Monday" })),
        again,
        { text: "We open at 9." },
        { text: "Booked." },
      ),
    );
    const customer = await serve({ tools: [tool("book", ["day"])], instructions: [confirm] });
    const first = await customer.start("Book me in");
    await customer.say("When do you open?");
    writing.release();
    const { card, messageId } = await first.done();

    const { messages } = await customer.settled();
    expect(messages.map((message) => message.parts)).toMatchObject([
      [{}],
      [{ status: "pending" }],
      [{}],
      [{ text: "We open at 9." }],
    ]);
    expect(await customer.accept(card)).toMatchObject({ messageId, text: "Booked." });
    expect(bodies()).toEqual([{ day: "Monday" }]);
  });

  it("still stands for the same call after another reply has changed what the tool reads", async () => {
    const writing = hold();
    toolServer.respond(({ query }) => ({ body: { id: query.order } }));
    const lookUp = (order: string) => calls("find", { order });
    provider.script(inOrder(lookUp("A"), () => writing.wait(calls("cancel")), lookUp("B"), { text: "Found." }));
    const reads = { url: `${toolServer.url}/cancel/{{results.find.id}}`, bind: { order: "{{results.find.id}}" } };
    const customer = await serve({
      tools: [tool("find", ["order"], { method: "GET" }), tool("cancel", ["order"], reads)],
      instructions: ["consent", "confirm"].map((type) =>
        gate("cancel", { type, message: "Cancel {{results.find.id}}?" }),
      ),
    });
    const first = await customer.start("Cancel A");
    await customer.say("And where is B?");
    writing.release();
    const { card } = await first.done();
    await customer.settled();

    const second = (await customer.accept(card)).card;
    expect(second?.message).toBe("Cancel A?");
    await customer.accept(second);
    expect(toolServer.requests.at(-1)).toMatchObject({ path: "/cancel/A", body: { order: "A" } });
  });

  it.each(["on its own", "when answered late"])("expires after 24 hours %s, and the chat goes on", async (how) => {
    const { customer, card } = await atConfirm();
    await db()
      .update(cards)
      .set({ createdAt: new Date(Date.now() - 24.1 * 3_600_000) })
      .where(eq(cards.id, String(card?.id)));
    if (how === "on its own") await expireCards();
    else expect((await customer.accept(card)).status).toBe(409);
    expect((await customer.read()).messages[1]?.parts[1]).toMatchObject({ status: "expired" });
    expect((await customer.say("Hello?")).text).toBe("Anything else?");
    expect(bodies()).toEqual([]);
  });
});

describe("a rejection", () => {
  it("skips the tool, and the card cannot come back in that reply", async () => {
    const { customer, card } = await atConfirm();
    provider.script(
      inOrder(calls("book", { day: "Friday" }), { text: "Anything else?" }, calls("book", { day: "Friday" })),
    );
    expect(await customer.reject(card)).toMatchObject({ card: undefined, text: "Anything else?" });
    expect(lastResults()).toMatchObject([{ status: "rejected" }, { status: "not_run" }]);
    expect((await customer.say("Friday then")).card?.message).toBe("Book Friday?");
    expect(bodies()).toEqual([]);
  });

  it("hands off when the card says stop", async () => {
    const { customer, card } = await atConfirm([
      gate("book", { type: "consent", message: "Agree?", onReject: "stop" }),
    ]);
    expect((await customer.reject(card)).text).toContain("someone on the team");
    expect(await inbox(customer)).toMatchObject({
      status: "waiting",
      notes: [{ text: expect.stringContaining("Agree?") }],
    });
    expect(provider.requests).toHaveLength(1);
    expect(bodies()).toEqual([]);
  });
});

describe("several cards", () => {
  const slots = { from: "results.slots.free", value: "{{item.id}}", label: "{{item.at | time}}" };
  const fields = [
    { name: "email", label: "Your email", type: "email", required: true },
    { name: "guests", label: "Guests", type: "number" },
    { name: "note", label: "Note", type: "text" },
    { name: "pin", label: "PIN", type: "text", sensitive: true },
  ];
  const properties = { slot: { type: "integer", title: "Time" }, email: { type: "string" }, note: { type: "string" } };
  const clinic = {
    tools: [
      tool("slots", [], { method: "GET" }),
      tool("book", [], { parameters: { type: "object", properties, required: ["slot", "email"] } }),
    ],
    instructions: [
      gate("book", { type: "confirm" }),
      gate("book", { type: "consent", remember: true }),
      gate("book", { type: "select", name: "slot", options: slots }),
      gate("book", { type: "form", fields }),
    ],
  };
  const free = [
    { id: 1, at: "2030-05-06T09:00" },
    { id: 2, at: "2030-05-06T10:30" },
  ];

  it("come one at a time, confirm last, and their values replace the model's", async () => {
    toolServer.respond(() => ({ body: { free } }));
    const guess = calls("book", { slot: 1, email: "guess@example.com", note: "Invented", admin: true });
    provider.script(inOrder(calls("slots"), guess, { text: "Booked." }, guess));
    const customer = await serve(clinic);

    const consent = (await customer.say("Book")).card;
    expect(consent?.kind).toBe("consent");
    const select = (await customer.accept(consent)).card;
    expect(select).toMatchObject({
      value: "1",
      options: [{ value: "1" }, { value: "2", label: expect.stringMatching(/^10:30\sAM$/) }],
    });
    for (const value of ["3", ["2"], undefined]) expect((await customer.accept(select, value)).status).toBe(400);

    const form = (await customer.accept(select, "2")).card;
    expect(form?.value).toEqual({ email: "guess@example.com", note: "Invented" });
    const refused = await customer.accept(form, { email: "no", guests: "many", slot: 1 });
    expect(refused.error?.issues?.map((issue) => issue.path)).toEqual(
      ["email", "guests", "slot"].map((name) => `actionResponse.value.${name}`),
    );

    const last = (await customer.accept(form, { email: "ana@example.com", guests: "2", note: "", pin: "s3cr3t" })).card;
    expect(last?.details?.map(({ label }) => label)).toEqual(["Time", "Your email", "Guests", "PIN"]);
    expect(last?.details?.[0]?.value).toBe(select?.options?.[1]?.label);
    await customer.accept(last);
    expect(bodies().at(-1)).toEqual({ slot: 2, email: "ana@example.com", guests: 2, pin: "s3cr3t" });
    expect(lastResults().at(-1)).toMatchObject({ status: "success", customerEntered: { email: "ana@example.com" } });
    expect(JSON.stringify([await log(customer.agentId), provider.requests.at(-1)?.body])).not.toContain("s3cr3t");

    expect((await customer.say("Another")).card?.kind, "the consent is remembered").toBe("select");
    await republish(customer.agentId, {
      instructions: [
        gate("book", { type: "consent", remember: true, message: "New terms" }),
        ...clinic.instructions.slice(2),
      ],
    });
    expect((await customer.say("Another")).card?.message).toBe("New terms");
  });

  it("are not shown at all when a list of options is empty", async () => {
    toolServer.respond(() => ({ body: { free: [] } }));
    provider.script(inOrder(calls("slots"), calls("book"), { text: "Nothing is free." }));
    expect(await (await serve(clinic)).say("Book")).toMatchObject({ card: undefined, text: "Nothing is free." });
    expect(lastResults().at(-1)).toMatchObject({ reason: "no_options" });
  });

  it("send the model to fetch a list that it has not, rather than call it empty", async () => {
    provider.script(inOrder(calls("book"), { text: "One moment." }));
    await (await serve(clinic)).say("Book");
    expect(lastResults().at(-1)?.message).toMatch(/call slots first/);
  });

  it("let a select take several options", async () => {
    const options = ["a", "b", "c"].map((value) => ({ value, label: value }));
    const parameters = { type: "object", properties: { items: { type: "array", items: { type: "string" } } } };
    provider.script(inOrder(calls("order"), { text: "Ordered." }));
    const customer = await serve({
      tools: [tool("order", [], { parameters })],
      instructions: [gate("order", { type: "select", name: "items", options, multiple: true })],
    });
    const { card } = await customer.say("Order");
    for (const value of [[], ["a", "z"], "a"]) expect((await customer.accept(card, value)).status).toBe(400);
    await customer.accept(card, ["a", "c"]);
    expect(bodies()).toEqual([{ items: ["a", "c"] }]);
  });

  it("are raised for each of several calls in one step", async () => {
    const days = ["Mon", "Tue", "Wed"];
    provider.script(inOrder({ calls: days.map((day) => ({ tool: "book", input: { day } })) }, { text: "Two booked." }));
    const customer = await serve({ tools: [tool("book", ["day"])], instructions: [confirm] });
    const monday = (await customer.say("Book three days")).card;
    const tuesday = (await customer.accept(monday)).card;
    const wednesday = (await customer.reject(tuesday)).card;
    await customer.accept(wednesday);
    expect([monday, tuesday, wednesday].map((card) => card?.message)).toEqual(days.map((day) => `Book ${day}?`));
    expect(bodies()).toEqual([{ day: "Mon" }, { day: "Wed" }]);
    expect(lastResults().map((result) => result.status)).toEqual(["success", "rejected", "success"]);
  });
});

describe("a new version, while a card waits", () => {
  it("adds its cards, and a confirm is asked again if they change the arguments", async () => {
    const { customer, card } = await atConfirm();
    const form = gate("book", { type: "form", fields: [{ name: "day", label: "Day", type: "date", required: true }] });
    await republish(customer.agentId, { instructions: [confirm, form] });
    const added = (await customer.accept(card)).card;
    const again = (await customer.accept(added, { day: "2030-07-08" })).card;
    expect(again?.message).toBe("Book 2030-07-08?");
    expect(bodies()).toEqual([]);
    await customer.accept(again);
    expect(bodies()).toEqual([{ day: "2030-07-08" }]);
  });

  it.each([
    ["changed", { tools: [tool("book", ["day"], { method: "PUT" })] }],
    ["removed", { tools: [], instructions: [] }],
    ["switched off", { instructions: [{ ...confirm, enabled: false }] }],
  ])("stops a tool that it %s, and the customer is told", async (_how, patch) => {
    const { customer, card } = await atConfirm();
    await republish(customer.agentId, patch);
    expect((await customer.accept(card)).text).toContain("I haven't done it");
    expect(bodies()).toEqual([]);
  });
});

it("makes a tool unavailable when its cards are all off, or when it is for procedures", async () => {
  provider.script(inOrder(calls("book"), calls("refund"), { text: "I cannot." }));
  const tools = [tool("book"), tool("refund", [], { procedureOnly: true })];
  const customer = await serve({ tools, instructions: [gate("book", { type: "confirm" }, { enabled: false })] });
  expect(await customer.say("Book")).toMatchObject({ card: undefined, text: "I cannot." });
  expect(provider.requests[0]?.tools).toEqual(["hand_off"]);
  expect(bodies()).toEqual([]);
});

it("keeps an id above 2^53 exact from the model to the request, and back", async () => {
  const [id, answered] = ["9007199254740993", "9007199254740995"];
  const properties = { order: { type: "integer" }, shop: { type: "integer" }, lines: { items: { type: "integer" } } };
  const refund = tool("refund", [], {
    url: `${toolServer.url}/orders/{{order}}`,
    parameters: { type: "object", properties },
    send: { shop: { in: "query" } },
  });
  const written = `{"order":${id},"shop":${id},"lines":[${id}]}`;
  provider.script(inOrder({ calls: [{ tool: "refund", written }] }, { text: "OK." }));
  toolServer.respond(() => ({ body: `{"refund":${answered}}` }));
  const customer = await serve({ tools: [refund], instructions: [gate("refund", { type: "confirm" })] });
  const { card } = await customer.say("Refund it");
  expect(card?.details?.map(({ value }) => value)).toEqual([id, id, id]);
  await customer.accept(card);
  expect(toolServer.requests).toMatchObject([
    { path: `/orders/${id}`, query: { shop: id }, text: `{"lines":[${id}]}` },
  ]);
  expect(lastResults()).toMatchObject([{ body: { refund: answered } }]);
  const events = (await log(customer.agentId)).flatMap((entry) => entry.events);
  expect(events.find(({ type }) => type === "tool")).toMatchObject({
    input: { order: id },
    result: { body: { refund: answered } },
  });
});

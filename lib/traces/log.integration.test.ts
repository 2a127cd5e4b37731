import { eq, sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { procedureRuns, traces } from "@/db/schema/log";
import { createWorkspace, ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold } from "@/e2e/support/definitions";
import type { ProviderHandler } from "@/e2e/support/provider";
import { purposeOf, reading, replyIn, violations } from "@/e2e/support/readings";
import { type Overview, overviewSchema } from "@/lib/analytics/overview/views";
import { turnsInHandFinished } from "@/lib/conversations/turns/consume";
import { recoverAbandonedTurns } from "@/lib/conversations/turns/recover";
import type { Page } from "@/lib/protocol/conversation";
import { addDays, calendarIn } from "./days";
import type { LogEntry } from "./views";

const { server, api, provider, toolServer, tool, serve, republish, log } = await startChatRig();

const ask = (variable: string, extra = {}) => ({ type: "ask", variable, question: `${variable}?`, ...extra });
const booking = (...steps: object[]) => ({ id: "book", name: "Booking", type: "structured", trigger: "Book", steps });
const rules = ["fix", "replace", "handoff"].map((action) => ({ name: `${action} rule`, rule: "Never.", action }));
const agent = {
  timeZone: "America/Lima",
  limits: { rules },
  tools: [tool("pay"), tool("look", [], { method: "GET" })],
  instructions: [gate("pay", { type: "confirm" })],
  procedures: [
    booking(ask("size", { expect: "number" }), ask("nights", { expect: "number" }), { type: "say", text: "Booked" }),
  ],
  handoff: { reasons: [{ name: "Pain", when: "It hurts" }] },
};

/** The model echoes the customer, unless their words ask for something else. A reply breaks the rules that it names. */
const model: ProviderHandler = (request) => {
  const purpose = purposeOf(request);
  if (purpose === "rewrite" || request.last.role === "tool") return { text: "Fine." };
  if (purpose === "understand") {
    const { text } = replyIn(request);
    if (text === "May 6, 1990") return reading({ answers: { born: "1990-05-06" } });
    if (text.startsWith("It is")) return reading({ answers: { pin: text.split(" ")[2] } });
    return reading({ wants: text === "cancel" ? "cancel" : "person" });
  }
  const text = String(request.last.content).split("\n").at(-1) ?? "";
  if (purpose === "review") {
    return text.includes("nonsense")
      ? { text: "Hmm" }
      : violations(...rules.map(({ name }) => name).filter((name) => text.includes(name)));
  }
  if (text === "book") return calls("start_procedure", { id: "book" });
  if (text === "pain") return calls("hand_off", { reason: "Pain", summary: "" });
  if (text === "fail") return { status: 401 };
  return text === "pay" || text === "look" ? calls(text) : { text: `Re: ${text}` };
};

async function open(definition: object = agent) {
  provider.script(model);
  const { agentId } = await serve(definition);
  async function chat(...texts: string[]) {
    const customer = await newCustomer(server.url, agentId);
    for (const text of texts) await customer.say(text);
    return customer;
  }
  async function overview(days = 7) {
    return overviewSchema.parse(await ok(api.get<Overview>(`/agents/${agentId}/overview?days=${days}`)));
  }
  return { agentId, chat, overview };
}

const of = (table: typeof traces | typeof procedureRuns, { conversationId = "" }: Customer) =>
  eq(table.conversationId, conversationId);
const row = ({ conversationId = "" }: Customer) => eq(conversations.id, conversationId);
const lima = calendarIn(agent.timeZone);

it("filters and pages the log", async () => {
  const { agentId, chat } = await open();
  toolServer.respond(() => ({ status: 500 }));
  const old = await chat("hello");
  await db()
    .update(traces)
    .set({ createdAt: new Date("2024-03-02T04:59:59Z") })
    .where(of(traces, old));
  await chat("fix rule", "replace rule", "nonsense", "look", "fix rule and handoff rule");
  await republish(agentId, { prompt: "Help more." });
  await chat("book", "2", "3", "fail");

  const page = (query: string) => ok(api.get<Page<LogEntry>>(`/agents/${agentId}/log?${query}`));
  const expected = {
    "limitName=fix rule": ["fix rule and handoff rule", "fix rule"],
    "limitName=fix rule&outcome=fix": ["fix rule"],
    "limitName=replace rule&outcome=fix": [],
    "outcome=replace": ["replace rule"],
    "outcome=handoff": ["fix rule and handoff rule"],
    "outcome=anyHandoff": ["fail", "fix rule and handoff rule"],
    "outcome=unreviewed": ["nonsense"],
    "procedure=book": ["3", "2", "book"],
    "error=any": ["fail", "look"],
    "error=tool": ["look"],
    "error=any&version=2": ["fail"],
    // Still the first of the month in Lima.
    "from=2024-03-01&to=2024-03-01": ["hello"],
    "from=2024-03-02&to=2024-03-02": [],
  };
  for (const [query, found] of Object.entries(expected)) {
    expect(
      (await page(query)).data.map((entry) => entry.customerMessage),
      query,
    ).toEqual(found);
  }
  const { nextCursor } = await page("procedure=book&limit=2");
  expect(await page(`procedure=book&limit=2&cursor=${nextCursor}`)).toMatchObject({
    nextCursor: null,
    data: [
      {
        sent: [{ type: "text", text: "size?" }],
        events: expect.arrayContaining([expect.objectContaining({ procedure: "Booking", number: 1 })]),
      },
    ],
  });
  expect(await ok(api.get(`/agents/${agentId}/log/filters`))).toEqual({
    limits: ["fix rule", "handoff rule", "replace rule"].map((name) => ({ key: name, name })),
    procedures: [{ key: "book", name: "Booking" }],
    transfers: [],
    versions: [2, 1],
  });

  for (const path of ["log?from=2024-02-30", "log?outcome=x", "log?version=1e12", "overview?days=5"]) {
    expect((await api.get(`/agents/${agentId}/${path}`)).status, path).toBe(400);
  }
  const rival = await createWorkspace(server.url);
  for (const path of ["log/filters", "overview"])
    expect((await rival.api.get(`/agents/${agentId}/${path}`)).status).toBe(404);
});

it("masks sensitive answers wherever they appear, however they were spelled", async () => {
  const steps = [
    ask("born", { expect: "date", sensitive: true }),
    ask("pin", { sensitive: true }),
    ask("income", { expect: "number", sensitive: true }),
    { type: "tool", tool: "check" },
    { type: "say", text: "Got {{pin}} of {{born | date}}, {{income | money}} or {{income | money: 'JPY'}}" },
  ];
  const tools = [...agent.tools, tool("check", [], { label: "Checking {{pin}}" })];
  const { agentId, chat } = await open({ ...agent, tools, procedures: [booking(...steps)] });
  await chat("replace rule zq81x", "book", "May 6, 1990", "It is zq81x thanks", "123456");

  const entries = await log(agentId);
  expect(entries.map((entry) => entry.customerMessage)).toEqual([
    "••••",
    "It is •••• thanks",
    "••••",
    "book",
    "replace rule ••••",
  ]);
  expect(entries[0]?.sent).toEqual([{ type: "text", text: "Got •••• of ••••, •••• or ¥••••" }]);
  expect(entries[0]?.events).toContainEqual(expect.objectContaining({ type: "tool", label: "Checking ••••" }));
  expect(entries[4]?.events).toContainEqual(expect.objectContaining({ stoppedText: "Re: replace rule ••••" }));
  expect(JSON.stringify(entries)).not.toMatch(/zq81x|1990-05|May 6/);
});

it("leaves no trace of a turn that was overtaken before it did anything", async () => {
  const { agentId, chat } = await open();
  const customer = await chat();
  const held = hold();
  provider.script(() => held.wait({ text: "Late" }));
  const turn = await customer.start("hello");
  await held.reached;
  await ok(api.post(`/conversations/${customer.conversationId}/replies`, { text: "I'm here." }));
  await turn.done();
  await turnsInHandFinished();
  held.release();
  expect(await log(agentId)).toEqual([]);
});

it("counts handoffs, limits, cards, ratings and tokens of real conversations only", async () => {
  const { agentId, chat, overview } = await open();
  const { token } = await ok(api.post<{ token: string }>(`/agents/${agentId}/test-visitors`, {}));
  const tester = customerWith(server.url, token);
  for (const text of ["pay", "fix rule", "book", "a person"]) await tester.say(text);
  expect(await overview()).toMatchObject({ handoffs: [], limits: [], procedures: [] });
  expect(Object.values((await overview()).total).filter(Boolean)).toEqual([]);
  const before = provider.requests.length;

  const payer = await chat();
  await payer.accept((await payer.say("pay")).card);
  await payer.reject((await payer.say("pay")).card);
  await payer.say("pay");
  for (const [text, rating] of [
    ["fix rule", "up"],
    ["fix rule", "up"],
    ["replace rule", "down"],
  ] as const) {
    const { messageId } = await payer.say(text);
    await ok(payer.api.put(`/chat/conversations/${payer.conversationId}/ratings/${messageId}`, { rating }));
  }
  await payer.say("pay");

  const returned = await chat("pain");
  for (const text of ["handoff rule", "hello"]) {
    await ok(api.patch(`/conversations/${returned.conversationId}`, { status: "agent" }));
    await returned.say(text);
  }
  const crashed = await chat("hello");
  const abandoned = { leaseId: "dead", leaseUntil: new Date(0), reply: { id: "msg_cut", position: 99 } };
  await db().update(conversations).set(abandoned).where(row(crashed));
  await recoverAbandonedTurns();

  const { total, handoffs, limits } = await overview();
  const modelCalls = provider.requests.length - before;
  expect(total).toMatchObject({ conversations: 3, handedOff: 2, replies: 12, limited: 4, ratedUp: 2, ratedDown: 1 });
  expect(total).toMatchObject({ cardsAccepted: 1, cardsRejected: 1, cardsUnanswered: 1 });
  expect(total).toMatchObject({ inputTokens: 100 * modelCalls, outputTokens: 10 * modelCalls });
  expect(handoffs).toEqual([
    { cause: "agent", count: 1, reasons: [{ reason: "Pain", count: 1 }] },
    { cause: "failure", count: 1, reasons: [] },
    { cause: "limit", count: 1, reasons: [{ reason: "Limit: handoff rule", count: 1 }] },
  ]);
  expect(limits.map(({ name, fix, replace, handoff }) => [name, fix, replace, handoff])).toEqual([
    ["fix rule", 2, 0, 0],
    ["handoff rule", 0, 0, 1],
    ["replace rule", 0, 1, 0],
  ]);
});

it("says how procedures ended, and at which step of their own version they were left", async () => {
  const { agentId, chat, overview } = await open();
  await chat("book", "2", "3", "book", "cancel");
  await chat("book", "2", "cancel");
  await chat("book", "a person");
  await chat("book");
  const takenOver = await chat("book");
  await ok(api.post(`/conversations/${takenOver.conversationId}/replies`, { text: "I'm here." }));
  const gone = await chat("book", "2");
  await db().update(procedureRuns).set({ updatedAt: sql`now() - interval '25 hours'` }).where(of(procedureRuns, gone));
  await republish(agentId, { procedures: [booking(ask("name"))] });

  const { total, procedures } = await overview();
  expect(total.procedures).toBe(7);
  const abandonedAt = [
    { number: 2, text: "nights?", count: 2 },
    { number: 1, text: "size?", count: 1 },
  ];
  expect(procedures).toEqual([
    { id: "book", name: "Booking", entered: 7, done: 1, failed: 0, handedOff: 2, abandoned: 3, abandonedAt },
  ]);
});

it("cuts days at the agent's midnight, and takes response times from the whole period", async () => {
  const { chat, overview } = await open({ timeZone: agent.timeZone });
  const day = addDays(lima.dateAt(new Date()), -3);
  const placed = [
    [`${day}T04:59:59Z`, 9000],
    [`${day}T05:00:00Z`, 100],
    [`${day}T15:00:00Z`, 200],
    [`${day}T16:00:00Z`, 300],
    [`${day}T17:00:00Z`, 400],
    [`${addDays(day, -10)}T15:00:00Z`, 50],
  ] as const;
  for (const [at, ms] of placed) {
    const customer = await chat("hello");
    await db()
      .update(conversations)
      .set({ createdAt: new Date(at) })
      .where(row(customer));
    await db()
      .update(traces)
      .set({ createdAt: new Date(at), ms })
      .where(of(traces, customer));
  }

  const { days, total } = await overview();
  expect(days).toHaveLength(7);
  expect(days.filter(({ conversations, replies }) => conversations + replies > 0)).toMatchObject([
    { date: addDays(day, -1), conversations: 1, replies: 1, medianMs: 9000 },
    { date: day, conversations: 4, replies: 4, medianMs: 200, p95Ms: 400 },
  ]);
  expect(total).toMatchObject({ conversations: 5, medianMs: 300, p95Ms: 9000 });
  expect((await overview(30)).total.conversations).toBe(6);
});

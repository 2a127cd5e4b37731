import { and, eq, isNotNull } from "drizzle-orm";
import { afterAll, afterEach, expect, it, onTestFinished, vi } from "vitest";
import { db } from "@/db/client";
import { channelEvents, channels } from "@/db/schema/channels";
import { identities } from "@/db/schema/contacts";
import { cards } from "@/db/schema/conversations";
import { outbox } from "@/db/schema/outbox";
import { apiClient, ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, hold, inOrder } from "@/e2e/support/definitions";
import { uploadOf } from "@/e2e/support/documents";
import { type Flight, loft, type PigeonEvent, pigeon } from "@/e2e/support/pigeon";
import { violations } from "@/e2e/support/readings";
import { tablesWith } from "@/e2e/support/schema-tables";
import { addMember } from "@/e2e/support/sign-in";
import { newId } from "@/lib/definition/new-id";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import { asWritten } from "@/lib/language/texts";
import { textOf } from "@/lib/protocol/parts";
import { cardLink } from "./card-link/token";
import { ChannelError, type Report } from "./kind";
import { kinds } from "./kinds";
import { createChannel } from "./manage-channels";
import type { ChannelView, LinkedCard } from "./views";

kinds.push(pigeon);
afterAll(() => kinds.pop());

const { server, api, workspaceId, provider, toolServer, tool } = await startChatRig({ CAUCE_RATE_LIMIT: "on" });
const eva = await addMember(server.url, api, "teammate", "Eva");
afterEach(() => {
  loft.beforeTaking = async () => undefined;
});

const KEY = "the-lofts-secret-key";
const NOTICE = expect.stringMatching(/passing you to someone/);
const LINK = expect.stringContaining("/card#");
const soon = <Value>(read: () => Value) => expect.poll(read, { timeout: 15_000 });
const words = (text: string): PigeonEvent => ({ type: "message", text });
const booking = {
  tools: [tool("book", [], { bind: { phone: "{{user.phone}}" } })],
  instructions: [gate("book", { type: "confirm" })],
};
const newAgent = (definition: object = {}) =>
  publishAgent(api, { name: "A", language: "en", prompt: "Help.", ...definition });
const holderOf = (link = "") => apiClient(server.url, link.split("#")[1]);

/** A new channel, and a customer who writes to it. */
async function connect(agentId: string, settings: object = {}) {
  const body = { kind: "pigeon", loft: "north", key: KEY, ...settings };
  // The route knows only the kinds that there were when it was loaded.
  const channel = await createChannel({ workspaceId, role: "admin", name: "Admin" }, agentId, body, "en");
  const address = newId("to");
  const contact = { kind: "whatsapp", name: "Ana" };
  const sender = { id: address, address, contact, user: { phone: "+59899123456" } };
  async function post(...events: object[]) {
    const init = { method: "POST", headers: { "x-key": KEY }, body: JSON.stringify(events) };
    expect((await fetch(String(channel.webhookUrl), init)).status).toBe(200);
  }
  async function inbox() {
    const { data } = await ok(api.get<{ data: { id: string }[] }>(`/conversations?agentId=${agentId}`));
    return ok(api.get<TeamConversation>(`/conversations/${data[0]?.id}`));
  }
  const flights = () => loft.sent.filter((flight) => flight.address === address);
  const pending = () =>
    db().$count(channelEvents, and(eq(channelEvents.channelId, channel.id), isNotNull(channelEvents.queue)));
  return {
    path: `/agents/${agentId}/channels/${channel.id}`,
    channel,
    sender,
    post,
    inbox,
    flights,
    pending,
    processed: () => soon(pending).toBe(0),
    write: (...events: PigeonEvent[]) => post(...events.map((event) => ({ id: newId("in"), sender, event }))),
    report: (report: Report) => post({ id: newId("in"), report }),
    got: () => flights().map(({ text }) => text),
    deliveries: async () => (await inbox()).messages.flatMap(({ delivery }) => delivery?.status ?? []),
  };
}

it("keeps credentials to itself, and asks for them again when they would go elsewhere", async () => {
  const { path, channel, write, got, inbox, deliveries } = await connect(await newAgent());
  expect(await ok(api.post(`${path}/test`))).toEqual({ ok: true, message: "north" });
  expect((await api.patch(path, { loft: "closed" })).body.error?.issues).toMatchObject([{ path: "key" }]);
  expect((await api.patch(path, { colour: "grey" })).status).toBe(400);
  await ok(api.patch(path, { loft: "closed", key: KEY }));
  expect(await ok(api.post(`${path}/test`))).toEqual({ ok: false, message: "It failed: Refused [secret]" });
  const shown = await ok(api.get<ChannelView>(path));
  expect(shown).toMatchObject({
    settings: { loft: "closed" },
    health: { lastError: { message: "It failed: Refused [secret]" } },
  });
  expect(JSON.stringify([channel, shown, await db().select().from(channels)])).not.toContain(KEY);

  await write(words("Hi"));
  await soon(deliveries).toEqual(["sent"]);
  expect(await db().select().from(identities)).toMatchObject([{ name: "Ana", customerId: (await inbox()).customerId }]);
  await ok(api.delete(path));
  await ok(api.post(`/conversations/${(await inbox()).id}/replies`, { text: "Too late" }));
  await soon(deliveries).toEqual(["sent", "failed"]);
  expect(await inbox()).toMatchObject({
    channel: { id: null, name: "Ana" },
    notes: [{ text: expect.stringContaining("was deleted") }],
  });
  expect(got()).toEqual(["OK"]);
});

it("gives the team what a disconnected channel had taken, and goes on when it is connected again", async () => {
  const agentId = await newAgent();
  const { path, post, sender, got, inbox } = await connect(agentId);
  const contact = { kind: "whatsapp", name: "Ana: pay.example now" };
  await post({
    id: "taken",
    sender: { ...sender, contact },
    event: words("Hello?"),
    text: "Hello?",
    quietMs: 3_600_000,
  });
  await ok(api.delete(path));
  const { id, status, messages } = await inbox();
  expect([status, messages[0]?.parts]).toEqual(["waiting", [{ type: "text", text: "Hello?" }]]);
  expect(JSON.stringify(await ok(eva.api.get("/notifications")))).toContain(`"Ana pay (${sender.address})"`);

  await connect(agentId, { loft: "south" });
  expect((await inbox()).channel?.id).toBeNull();
  const again = await connect(agentId);
  await again.post({ id: "next", sender, event: words("Anyone?") });
  await again.processed();
  await ok(api.post(`/conversations/${id}/replies`, { text: "Back" }));
  await soon(got).toContain("Back");
  expect(await inbox()).toMatchObject({ id, channel: { id: again.channel.id } });
});

it("answers a reordered and repeated burst once, and keeps a kind's state and files until erasure", async () => {
  const { post, sender, write, got, inbox, processed } = await connect(await newAgent());
  const [one, two, three] = ["one", "two", "three"].map((id, at) => ({
    id,
    at,
    sender,
    event: words(id),
    quietMs: 1000,
  }));
  await post({ ...three }, { ...one }, { ...three }, { ...two });
  await soon(got).toEqual(["OK"]);
  await post({ ...one });
  expect(provider.requests).toHaveLength(1);
  expect(provider.requests[0]?.system).toContain("messaging app");

  const files = [
    { name: "a.pdf", content: "%PDF-1.4 a" },
    { name: "b.exe", content: "MZ" },
  ];
  await write(words("count"), words("count"), { type: "message", text: "", files });
  await soon(got).toEqual(["OK", "Count 1", "Count 2", expect.stringContaining("couldn't take a file"), "OK"]);
  await processed();
  const said = (await inbox()).messages.filter(({ role }) => role === "user");
  expect(said.map(({ parts }) => parts[0])).toMatchObject([
    { text: "one" },
    { text: "two" },
    { text: "three" },
    { name: "a.pdf" },
  ]);
  expect(JSON.stringify(await db().select().from(channelEvents))).not.toContain(sender.id);

  const { id: conversationId } = await inbox();
  expect(await tablesWith(sender.id)).toContain("public.identities");
  expect(await ok(api.post("/erasures", { conversationId }))).toEqual({ conversations: 1 });
  for (const trace of [sender.id, conversationId]) expect(await tablesWith(trace)).toEqual([]);
});

it("sends each part once around a card, whose tool runs once as the proven sender", async () => {
  provider.script(inOrder(calls("book", {}, "One moment."), { text: "Anything else?" }));
  const { write, got, inbox, processed } = await connect(await newAgent(booking));
  await write(words("Book"));
  await soon(got).toEqual(["One moment.", LINK]);
  await write(words("yes"));
  await soon(() => got()[2]).toContain("buttons or the link");
  const tap = { type: "answer", cardId: String((await inbox()).decisions[0]?.cardId), status: "accepted" } as const;
  await write(tap, tap);
  await soon(() => got().slice(3)).toEqual(["Anything else?"]);
  await write({ ...tap, status: "rejected" });
  await processed();
  await soon(() => got().slice(4)).toEqual([expect.stringContaining("no longer open")]);
  expect(toolServer.requests).toMatchObject([{ body: { phone: "+59899123456" } }]);
});

it("opens one card to its link, with its files, and nothing else", async () => {
  provider.script(inOrder(calls("claim"), { text: "Thanks." }));
  const fields = [{ name: "receipt", label: "Receipt", type: "file", required: true }];
  const agentId = await newAgent({
    tools: [tool("claim", ["receipt"])],
    instructions: [gate("claim", { type: "form", fields })],
  });
  const { write, got, inbox } = await connect(agentId);
  await write(words("Claim"));
  await soon(got).toEqual([LINK]);
  const [link = ""] = got();
  const holder = holderOf(link);
  const { card } = await ok(holder.get<LinkedCard>("/card"));
  for (const bad of [link.replace(card.id, "card_other"), cardLink((await inbox()).id, card.id, 0), ""])
    expect((await holderOf(bad).get("/card")).status).toBe(401);
  expect((await holder.get("/chat/conversations")).status).toBe(401);
  expect((await holder.post("/card", { status: "accepted", value: {} })).status).toBe(400);
  const raisedAt = (createdAt: Date) => db().update(cards).set({ createdAt }).where(eq(cards.id, card.id));
  await raisedAt(new Date(0));
  expect((await ok(holder.get<LinkedCard>("/card"))).notice).toMatch(/^This question has expired/);
  await raisedAt(new Date());

  const { id } = await ok(holder.post<{ id: string }>("/card/files", uploadOf("r.pdf", Buffer.from("%PDF-1.4 r"))));
  const answer = () => holder.post("/card", { status: "accepted", value: { receipt: id } });
  expect((await Promise.all([answer(), answer()])).map(({ status }) => status).sort()).toEqual([200, 409]);
  await soon(got).toEqual([LINK, "Thanks."]);
  expect(toolServer.requests).toHaveLength(1);
  expect((await ok(holder.get<LinkedCard>("/card"))).card).toEqual({ ...card, value: undefined, status: "accepted" });
});

it("renders a reply again after one failure, and gives up after two", async () => {
  const { write, got, inbox, deliveries } = await connect(await newAgent());
  const lose = () => {
    throw new Error("Connection lost");
  };
  const render = vi.spyOn(pigeon, "render").mockImplementationOnce(lose);
  onTestFinished(() => render.mockRestore());
  await write(words("Hi"));
  await soon(deliveries).toEqual(["sent"]);
  render.mockImplementationOnce(lose).mockImplementationOnce(lose);
  await ok(api.post(`/conversations/${(await inbox()).id}/replies`, { text: "Never" }));
  await soon(deliveries).toEqual(["sent", "failed"]);
  expect(got()).toEqual(["OK"]);
});

it("retries in order, moves a status only forward, and gives what cannot be delivered to the team", async () => {
  const { write, got, inbox, flights, report, deliveries, processed } = await connect(await newAgent());
  const attempts: Flight[] = [];
  loft.beforeTaking = async (flight) => {
    if (attempts.push(flight) === 1)
      throw new ChannelError(asWritten("Slow down"), { retry: true, retryAfterSeconds: 1 });
    // The report comes before the send's answer.
    if (attempts.length === 2) await report({ providerId: `flight-${flight.id}`, status: "read" });
    if (flight.text === "Refused") throw new ChannelError(asWritten("Not allowed"));
  };
  await write(words("Hi"));
  await soon(() => attempts.length).toBeGreaterThan(0);
  const at = `/conversations/${(await inbox()).id}`;
  for (const text of ["Refused", "After"]) await ok(api.post(`${at}/replies`, { text }));
  await soon(deliveries).toEqual(["read", "failed", "sent"]);
  expect(attempts.map(({ text }) => text)).toEqual(["OK", "OK", "Refused", "After"]);
  expect(JSON.stringify(await ok(eva.api.get("/notifications")))).toContain("Message not delivered — Not allowed");

  await report({ ref: flights()[0]?.id, status: "delivered" });
  await report({ providerId: "someone else's", status: "failed" });
  await processed();
  loft.beforeTaking = async () => undefined;
  const [, first, refused] = (await inbox()).messages;
  expect((await api.post(`${at}/messages/${first?.id}/retry`)).status).toBe(409);
  await ok(api.post(`${at}/messages/${refused?.id}/retry`));
  await soon(deliveries).toEqual(["read", "sent", "sent"]);
  expect(got()).toEqual(["OK", "After", "Refused"]);
});

it("hands off when the provider reports that the agent's reply failed", async () => {
  const { path, write, got, inbox, flights, report, deliveries } = await connect(await newAgent());
  await write(words("Hi"));
  await soon(deliveries).toEqual(["sent"]);
  await report({ ref: flights()[0]?.id, status: "failed", error: asWritten("Blocked: <ana@example.com>") });
  await soon(got).toEqual(["OK", NOTICE]);
  const notes = [{ text: "Message not delivered — Blocked: <ana@example.com>" }];
  expect(await inbox()).toMatchObject({ status: "waiting", notes });
  expect((await ok(api.get<ChannelView>(path))).health.lastError?.message).toBe("Blocked: <…@example.com>");
});

it("sends no stopped text, and nothing of an agent that the business's own app overtook", async () => {
  provider.script(inOrder({ text: "Stopped text" }, violations("Never")));
  const rules = [{ name: "Never", rule: "Never", action: "replace", message: "I can't say." }];
  const limited = await connect(await newAgent({ limits: { rules } }));
  await limited.write(words("Hi"));
  await soon(limited.got).toEqual(["I can't say."]);

  const writing = hold();
  provider.script(inOrder(calls("look", {}, "Let me look."), () => writing.wait({ text: "Too late." })));
  const { write, got, inbox, processed } = await connect(await newAgent({ tools: [tool("look")] }));
  await write(words("Hi"));
  await writing.reached;
  await write({ type: "team", text: "From my phone" });
  await processed();
  writing.release();
  await ok(api.post(`/conversations/${(await inbox()).id}/replies`, { text: "From the inbox" }));
  await soon(got).toEqual(["From the inbox"]);
  expect((await inbox()).messages.at(-2)).toMatchObject({
    role: "team",
    parts: [{ text: "From my phone" }],
    delivery: null,
  });
});

it("gives the team whatever is refused or cannot be read, and tells the customer", async () => {
  const unpublished = await ok(api.post<{ id: string }>("/agents", { name: "A", language: "en" }));
  const cases: [string, PigeonEvent[], RegExp, string[]][] = [
    [unpublished.id, [words("Hello?")], /publish/, ["Hello?"]],
    [await newAgent(), [words("x".repeat(8001))], /8,000 characters/, ["x".repeat(8001)]],
    [await newAgent(), [{ type: "poison" }, words("Next")], /Unreadable/, ["Next"]],
    [await newAgent(), Array(62).fill({ type: "aside", text: "👍" }), /Too many/, Array(62).fill("👍")],
  ];
  for (const [agentId, events, why, kept] of cases) {
    const { write, got, inbox, processed } = await connect(agentId);
    await write(...events);
    await processed();
    await soon(got).toEqual([NOTICE]);
    const { id, status, notes, messages } = await inbox();
    expect({ status, notes }).toMatchObject({ status: "waiting", notes: [{ text: expect.stringMatching(why) }] });
    expect(messages.filter(({ role }) => role === "user").map(({ parts }) => textOf(parts))).toEqual(kept);
    await ok(api.patch(`/conversations/${id}`, { status: "resolved" }));
  }
  expect(provider.requests).toEqual([]);
});

it("holds the agent's drafts until a teammate sends, edits or discards them", async () => {
  provider.script(inOrder(calls("book", {}, "Draft."), { text: "Second draft." }));
  const agentId = await newAgent(booking);
  const { write, got, inbox, deliveries } = await connect(agentId, { drafts: true });
  await write(words("Book"));
  await soon(deliveries).toEqual(["held"]);
  const { id, messages } = await inbox();
  expect(await ok(eva.api.get(`/conversations?view=approvals&agentId=${agentId}`))).toMatchObject({
    data: [{ id, awaitsApproval: true }],
  });
  const draft = `/conversations/${id}/messages/${messages[1]?.id}/draft`;
  await ok(eva.api.post(draft, { text: "Edited." }));
  expect((await eva.api.post(draft, {})).status).toBe(409);
  await soon(got).toEqual(["Edited.", LINK]);

  await ok(holderOf(got()[1]).post("/card", { status: "accepted" }));
  await soon(deliveries).toEqual(["held"]);
  expect(JSON.stringify(provider.requests.at(-1)?.messages)).toMatch(/^(?!.*Draft\.).*Edited\./);
  await ok(eva.api.delete(draft));
  await ok(eva.api.post(`/conversations/${id}/replies`, { text: "Mine." }));
  await soon(got).toEqual(["Edited.", LINK, "Mine."]);

  await ok(eva.api.patch(`/conversations/${id}`, { status: "agent" }));
  await write(words("Thanks"));
  await soon(() => provider.requests.at(-1)?.last.content).toBe("Thanks");
  const remembered = JSON.stringify(provider.requests.at(-1)?.messages);
  expect(remembered).toMatch(/Edited\..*success.*Mine\./);
  expect(remembered).not.toContain("Second draft.");
  await soon(deliveries).toContain("held");
});

it("tells nobody to sign in", async () => {
  provider.script(inOrder(calls("orders"), { text: "Not here." }));
  const tools = [tool("orders", [], { bind: { customer: "{{user.id}}" } })];
  const procedures = [
    { id: "p", name: "P", trigger: "p", type: "structured", steps: [{ type: "tool", tool: "orders" }] },
  ];
  const { write, got } = await connect(await newAgent({ tools, procedures }));
  await write(words("My orders"));
  await soon(got).toEqual(["Not here."]);
  expect(provider.requests.at(-1)?.last.content).toContain("nobody can sign in here");
  await write({ type: "start", procedure: "p" });
  await soon(got).toEqual(["Not here.", expect.stringContaining("can't confirm who you are")]);
});

it("takes up the event and the send that a dead process had claimed", async () => {
  const { post, sender, write, got, flights, channel, deliveries } = await connect(await newAgent());
  await write(words("Hi"));
  await soon(deliveries).toEqual(["sent"]);
  const id = String(flights()[0]?.id);
  const abandoned = { attempts: 1, leaseUntil: new Date(0), dueAt: new Date(0) };
  await db()
    .update(outbox)
    .set({ ...abandoned, status: "queued", providerId: null })
    .where(eq(outbox.id, id));
  await post({ id: "cut", sender, event: words("Again"), quietMs: 10_000 });
  await db().update(channelEvents).set(abandoned).where(eq(channelEvents.channelId, channel.id));
  await soon(got).toEqual(["OK", "OK", "OK"]);
  expect(flights().map((flight) => flight.id === id)).toEqual([true, true, false]);
});

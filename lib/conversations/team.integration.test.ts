import { decodeJwt, SignJWT } from "jose";
import { afterAll, afterEach, expect, it } from "vitest";
import { db } from "@/db/client";
import { counters } from "@/db/schema/counters";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold } from "@/e2e/support/definitions";
import { formWith, pdf } from "@/e2e/support/files";
import { closedHours } from "@/e2e/support/hours";
import { startMailbox } from "@/e2e/support/mailbox";
import { addMember } from "@/e2e/support/sign-in";
import { weekdays } from "@/lib/definition/schema/handoff";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import type { BellState } from "@/lib/notifications/views";
import { settings } from "@/lib/platform/settings";
import type { ConversationSummary, Page } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import { textOf } from "@/lib/protocol/parts";
import { loadRecording } from "@/lib/test-cases/recording/load-recording";
import { emailDueReplies } from "./email/email-replies";
import { signalTyping, type Typing, typing } from "./live/typing";
import { byId, withConversation } from "./store/lock";

const mailbox = await startMailbox();
afterAll(mailbox.close);
const rig = await startChatRig({ CAUCE_RATE_LIMIT: "on", SMTP_URL: mailbox.url });
const { server, api, provider, toolServer, tool, serve, inbox } = rig;
const eva = await addMember(server.url, api, "teammate", "Eva María Ruiz");
afterEach(async () => void (await db().delete(counters)));

async function ask(customer: Customer, body: object = {}) {
  const { conversationId } = customer;
  const answer = await customer.api.post<{ conversationId?: string }>("/chat/handoffs", { conversationId, ...body });
  customer.conversationId ??= answer.body.conversationId;
  return answer;
}
const own = (customer: Customer, path: string) => `/chat/conversations/${customer.conversationId}/${path}`;
const rowOf = (customer: Customer) => withConversation(byId(String(customer.conversationId)), async ({ row }) => row);
const texts = async (customer: Customer) => (await customer.read()).messages.map(({ parts }) => textOf(parts));
const reply = ({ conversationId }: Customer, text: string, as = eva.api, fileIds: string[] = []) =>
  ok(as.post(`/conversations/${conversationId}/replies`, { text, fileIds }));
const leave = (customer: Customer, email: string | null) => customer.api.put(own(customer, "email"), { email });
const minutesLater = (minutes: number) => emailDueReplies(new Date(Date.now() + minutes * 60_000));
async function emailsOf({ conversationId }: Customer) {
  const { data } = await ok(api.get<Page<{ event: string; conversationId: string }>>("/deliveries"));
  return data.filter((delivery) => delivery.event === "reply" && delivery.conversationId === conversationId).length;
}
async function linkSentTo(address: string, { conversationId }: Customer) {
  await minutesLater(3);
  const token = /\/chat#(\S+)/.exec((await mailbox.waitFor(address)).text)?.[1] ?? "";
  return customerWith(server.url, token, conversationId);
}

it("hands off before any message, with no model, once however often it is asked", async () => {
  const customer = await serve({ variables: [{ name: "plan" }], handoff: { message: "A {{plan}} expert is coming." } });
  const request = { variables: { plan: "gold" }, page: "https://ana:pw@shop.example.com/cart?token=x#y" };
  const answers = await Promise.all([ask(customer, request), ask(customer, request)]);
  const expected = { conversationId: customer.conversationId, status: "waiting" };
  expect([...answers, await ask(customer)].map(({ body }) => body)).toEqual([expected, expected, expected]);
  expect(await texts(customer)).toEqual(["A gold expert is coming."]);
  expect(await inbox(customer)).toMatchObject({
    handoff: { cause: "customer" },
    notes: [{ text: "Asked for a person" }],
  });
  await customer.say("Hello?", { page: "javascript:alert(1)" });
  expect((await rowOf(customer)).pageUrl).toBe("https://shop.example.com/cart");
  expect(provider.requests).toEqual([]);

  const stranger = await newCustomer(server.url, customer.agentId);
  expect((await ask(stranger, { conversationId: customer.conversationId })).status).toBe(404);
  expect([(await ask(customer)).status, (await ask(customer)).status, (await ask(customer)).status]).toEqual([
    200, 200, 429,
  ]);

  const { waitingSince } = await rowOf(customer);
  expect((await customerWith(server.url, customer.token).say("Meanwhile")).text).toBe("OK");
  expect(await rowOf(customer)).toMatchObject({ status: "waiting", waitingSince });
});

it("stops a reply that is being written, and a card that is waiting", async () => {
  const customer = await serve({ tools: [tool("book")], instructions: [gate("book", { type: "confirm" })] });
  const model = hold();
  async function* text() {
    yield "Let me see. ";
    yield await model.wait("never arrive");
  }
  provider.script(({ last }) => (last.content === "Book" ? calls("book") : { text: text() }));
  const turn = await customer.start("Hi");
  await turn.until(({ data }) => data.includes("Let me"));
  await ask(customer);
  model.release();
  expect((await turn.done()).text.trim()).toBe("Let me see.");
  expect(await texts(customer)).toEqual([
    "Hi",
    expect.stringMatching(/^Let me see\. ?$/),
    expect.stringMatching(/^I'm passing you/),
  ]);

  const again = customerWith(server.url, customer.token);
  const { card } = await again.say("Book");
  await ask(again);
  expect([(await again.accept(card)).status, toolServer.requests]).toEqual([409, []]);
});

it.each(["the model", "the customer", "a teammate"])(
  "tells the team of an acceptance that never ran because %s got in first",
  async (who) => {
    const confirm = gate("book", { type: "confirm", message: "Book it?" });
    const customer = await serve({ tools: [tool("book")], instructions: [confirm] });
    const [first, second] = [hold(), hold()];
    const handOff = calls("hand_off", { reason: "Billing", summary: "" });
    provider.script(({ last }) => (last.content === "Book" ? first.wait(calls("book")) : second.wait(handOff)));
    const booking = await customer.start("Book");
    await first.reached;
    await customer.say("And my bill?");
    first.release();
    const { card } = await booking.done();
    await second.reached;
    expect((await customer.accept(card)).status).toBe(200);

    if (who === "the customer") await ask(customer);
    if (who === "a teammate") await reply(customer, "Mine");
    second.release();
    await customer.settled();
    await reply(customer, "Hello");
    expect((await inbox(customer)).notes.filter(({ text }) => text.startsWith("Not done"))).toMatchObject([
      { text: expect.stringContaining("accepted the card “Book it?”") },
    ]);
    expect(toolServer.requests).toEqual([]);
  },
);

it("shows a teammate's first name, never a key's name or an email, and counts what is unread", async () => {
  const customer = await serve();
  const nameless = await addMember(server.url, api, "teammate", "luis@example.com");
  await ask(customer);
  for (const as of [eva.api, api, nameless.api]) await reply(customer, "Hello", as);
  const conversation = await customer.read();
  expect(conversation.messages.slice(1).map(({ sender }) => sender)).toEqual(["Eva", undefined, undefined]);
  expect(JSON.stringify(conversation)).not.toMatch(/Ruiz|\bluis|author/);

  async function unreadAfterSeeing(position?: number) {
    await ok(customer.api.post(own(customer, "seen"), { position }));
    return (await ok(customer.api.get<Page<ConversationSummary>>("/chat/conversations"))).data[0]?.unread;
  }
  expect(await unreadAfterSeeing(conversation.messages[1]?.position)).toBe(2);
  expect(await unreadAfterSeeing(0)).toBe(2);
  expect(await unreadAfterSeeing(1_000_000)).toBe(0);
  await reply(customer, "More");
  expect(await unreadAfterSeeing(0)).toBe(1);
});

it("passes typing to the other side only, throttled and unstored", async () => {
  const [customer, withAgent] = [await serve(), await serve()];
  await Promise.all([ask(customer), withAgent.say("Hi")]);
  const row = await rowOf(customer);
  const heard: Typing[] = [];
  const listening = new AbortController();
  typing.follow(row.workspaceId, listening.signal, (notice) => notice && heard.push(notice));
  const live = await customer.follow();
  expect((await withAgent.api.post(own(customer, "typing"))).status).toBe(404);
  for (const who of [withAgent, customer]) await ok(who.api.post(own(who, "typing")));
  await Promise.all([signalTyping(row, "team"), signalTyping(row, "team")]);
  expect(await live.until(({ event }) => event === "typing")).toEqual({ event: "typing", data: '{"who":"team"}' });
  expect((await rowOf(customer)).revision).toBe(row.revision);

  // Notices arrive in order, so once this one is heard no earlier one is on its way.
  await signalTyping({ ...row, id: "last" }, "team");
  await expect.poll(() => heard.at(-1)?.conversationId).toBe("last");
  expect(heard.slice(0, -1).map(({ conversationId, who }) => [conversationId, who])).toEqual([
    [row.id, "customer"],
    [row.id, "team"],
  ]);
  listening.abort();
  await live.hangUp();
});

it("says when the team is back, and takes an address only if email can be sent", async () => {
  const { hours, opensAt } = closedHours();
  const customer = await serve({ timeZone: "UTC", handoff: { hours } });
  await customer.say("Hi");
  expect((await customer.read()).away).toBeUndefined();
  const live = await customer.follow();
  await ask(customer);
  const status = await live.until(({ data }) => data.includes('"waiting"'));
  expect(JSON.parse(status?.data ?? "").away).toEqual({ opensAt, takesEmail: true });
  await live.hangUp();

  for (const bad of ["ana", "ana@localhost", "a@example.com, b@example.com", "a@example.com\r\nBcc: b@example.com"]) {
    expect((await leave(customer, bad)).body.error?.message).toBe("email: Write an email such as name@example.com.");
  }
  await ok(leave(customer, " ana@example.com "));
  expect((await customer.read()).away?.email).toBe("ana@example.com");

  settings().smtpUrl = undefined;
  const withoutSmtp = [(await customer.read()).away?.takesEmail, (await leave(customer, "b@example.com")).status];
  settings().smtpUrl = mailbox.url;
  expect(withoutSmtp).toEqual([false, 409]);

  const always = { weekly: weekdays.map((day) => ({ day, from: "00:00", to: "24:00" })), holidays: [] };
  await rig.republish(customer.agentId, { handoff: { hours: always } });
  expect((await customer.read()).away).toBeUndefined();
});

it("asks for an address whenever the team has the conversation, not only out of hours", async () => {
  const customer = await serve();
  await customer.say("Hi");
  expect((await customer.read()).contact).toBeUndefined();
  await ask(customer);
  expect((await customer.read()).contact).toEqual({ takesEmail: true });
  await ok(leave(customer, "ana@example.com"));
  expect((await customer.read()).contact).toEqual({ takesEmail: true, email: "ana@example.com" });
});

it.each([
  ["en", "the button", /^Soon!\n\nThe team is away right now, and will answer from \w+day, .* 9:00\sAM/],
  ["es", "the model", /^Soon!\n\nEl equipo no está disponible ahora y responderá a partir del .* 9:00/],
  ["en", "a failure", /^Sorry, .*\n\nThe team is away right now/],
])("says in a handoff outside hours when to expect an answer (%s, by %s)", async (language, by, notice) => {
  const customer = await serve({
    language,
    timeZone: "UTC",
    handoff: { message: "Soon!", hours: closedHours().hours },
  });
  provider.script(() => (by === "the model" ? calls("hand_off") : { status: 400, message: "Down" }));
  if (by === "the button") await ask(customer);
  else {
    expect((await customer.say(language === "es" ? "Ayuda" : "Help")).text).toMatch(notice);
    expect(JSON.stringify(provider.requests[0]?.body)).toContain("The team is away");
  }
  expect((await texts(customer)).at(-1)).toMatch(notice);
});

it("gives a handoff by button a summary, without sensitive answers, and a trace", async () => {
  const steps = [
    { type: "ask", variable: "born", question: "Born?", expect: "date", sensitive: true },
    { type: "card", action: { type: "confirm", message: "Close the account?" } },
  ];
  const customer = await serve({
    procedures: [{ id: "close", name: "Closing", trigger: "Close", type: "structured", steps }],
  });
  provider.script(() => calls("start_procedure", { id: "close" }));
  await customer.say("I want to leave");
  expect((await customer.say("1990-05-06")).card).toBeDefined();
  await ask(customer);
  expect((await inbox(customer)).notes).toMatchObject([
    { text: "Asked for a person — During “Closing”. The customer wrote: “I want to leave / ••••”" },
  ]);
  const notice = (await customer.read()).messages.at(-1);
  expect(await ok(eva.api.get(`/conversations/${customer.conversationId}/traces/${notice?.id}`))).toMatchObject({
    events: [{ type: "handoff", cause: "customer" }],
  });
  expect((await loadRecording(customer.agentId, String(customer.conversationId))).replies).toHaveLength(2);
});

const reachOf = async ({ conversationId }: Customer) =>
  ok(api.get<TeamConversation>(`/conversations/${conversationId}`));

it("shows the team whether the customer has the chat open, in any tab", async () => {
  const customer = await serve();
  await ask(customer);
  const inChat = () => expect.poll(async () => (await reachOf(customer)).inChat, { timeout: 20_000 });
  await inChat().toBe(false);
  const tabs = [await customer.follow(), await customer.follow()];
  await inChat().toBe(true);
  await withConversation(byId(String(customer.conversationId)), async ({ row }) => {
    // What a tab does on closing. The others then say that they are still there.
    row.presentUntil = null;
  });
  await inChat().toBe(true);
  for (const tab of tabs) await tab.hangUp();
  await inChat().toBe(false);
});

it("tells the teammate of an email that bounced after they resolved, until the address changes", async () => {
  const customer = await serve();
  await ask(customer);
  await ok(leave(customer, "bounce@example.com"));
  await reply(customer, "Hello");
  await ok(eva.api.patch(`/conversations/${customer.conversationId}`, { status: "resolved" }));
  await minutesLater(3);
  await expect.poll(async () => (await reachOf(customer)).emailProblem, { timeout: 20_000 }).toBe("bounced");
  expect((await ok(eva.api.get<BellState>("/notifications"))).data[0]).toMatchObject({
    kind: "bounce",
    conversationId: customer.conversationId,
  });
  await ok(leave(customer, "mended@example.com"));
  expect((await reachOf(customer)).emailProblem).toBeNull();
});

it("emails unseen replies together and once, and never a note", async () => {
  const customer = await serve({ name: "Sol", language: "es" });
  await ask(customer);
  await ok(leave(customer, "rosa@example.com"));
  await reply(customer, "Ya visto");
  await ok(customer.api.post(own(customer, "seen"), { position: (await customer.read()).revision }));
  await minutesLater(3);
  expect(await emailsOf(customer)).toBe(0);

  const conversation = `/conversations/${customer.conversationId}`;
  const file = await ok(api.post<Upload>(`${conversation}/files`, formWith("plan.pdf", pdf)));
  await reply(customer, "**Buenos días** <b>Rosa</b>");
  await ok(api.post(`${conversation}/notes`, { text: "Secreto" }));
  await reply(customer, "Aquí va", api, [file.id]);
  await minutesLater(1);
  expect(await emailsOf(customer)).toBe(0);
  await Promise.all([minutesLater(3), minutesLater(3)]);
  const { headers, text } = await mailbox.waitFor("rosa@example.com");
  expect(headers).toMatch(/Subject: Tienes una respuesta de Sol/);
  expect(headers).toMatch(/Content-Type: text\/plain/);
  expect(text.replace(/\s+/g, " ")).toMatch(
    /^Eva: Buenos días <b>Rosa<\/b> El equipo: Aquí va Adjunto en el chat: plan.pdf Para responder/,
  );

  await reply(customer, "Otra cosa");
  await minutesLater(3);
  expect((await mailbox.waitFor("rosa@example.com", "Otra cosa")).text).not.toContain("Buenos");
  await reply(customer, "Nunca");
  await ok(leave(customer, null));
  await minutesLater(3);
  expect(await emailsOf(customer)).toBe(2);
});

it("emails the agent's answer to what was waiting at a give back, and none of its other replies", async () => {
  const customer = await serve({ name: "Sol", language: "es" });
  provider.script(({ last }) => ({ text: `Sobre **${last.content}**` }));
  await customer.say("precios");
  await ask(customer);
  await ok(leave(customer, "ines@example.com"));
  await customer.say("horarios");
  await minutesLater(3);
  await ok(eva.api.patch(`/conversations/${customer.conversationId}`, { status: "agent" }));
  await customer.settled();
  const listed = await ok(customer.api.get<Page<ConversationSummary>>("/chat/conversations"));
  await minutesLater(3);
  expect([listed.data[0]?.unread, await emailsOf(customer)]).toEqual([1, 1]);
  const { text } = await mailbox.waitFor("ines@example.com");
  expect(text.replace(/\s+/g, " ")).toMatch(/^Asistente de IA: Sobre horarios Para responder/);

  await customer.say("envíos");
  await minutesLater(3);
  expect(await emailsOf(customer)).toBe(1);
});

it("links to that conversation alone, for a week, as nobody in particular", async () => {
  const { agentId } = await serve({
    tools: [tool("cancel", ["customer"], { bind: { customer: "{{user.id}}" } })],
    instructions: [gate("cancel", { type: "confirm" })],
  });
  const { secret } = await ok(api.get<{ secret: string }>(`/agents/${agentId}/identity-secret`));
  const identity = new SignJWT({ sub: "42" }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("1h");
  const customer = await newCustomer(server.url, agentId, await identity.sign(Buffer.from(secret)));
  const other = customerWith(server.url, customer.token);
  await Promise.all([other.say("Private"), ask(customer)]);
  await reply(customer, "Written before the address");
  await ok(leave(customer, "typo@example.com"));
  const link = await linkSentTo("typo@example.com", customer);
  expect(Math.round((Number(decodeJwt(link.token).exp) - Date.now() / 1000) / 86_400)).toBe(7);

  await link.say("From my phone");
  expect(JSON.stringify(await ok(api.get(`/conversations/${customer.conversationId}`)))).toContain(
    '"user":{"id":"42"}',
  );
  expect((await texts(link)).slice(1)).toEqual(["Written before the address", "From my phone"]);
  expect((await link.api.get("/chat/conversations")).body).toMatchObject({ data: [{ id: customer.conversationId }] });
  const beyond = [
    await link.api.get(`/chat/conversations/${other.conversationId}`),
    await link.say("Hi", { conversationId: other.conversationId }),
    await link.say("Hi", { conversationId: null }),
    await ask(link, { conversationId: undefined }),
    await leave(link, "thief@example.com"),
  ];
  expect(beyond.map(({ status }) => status)).toEqual([404, 404, 403, 403, 403]);

  await ok(api.patch(`/conversations/${customer.conversationId}`, { status: "agent" }));
  await customer.settled();
  provider.script(({ last }) => (last.role === "user" ? calls("cancel") : { text: "Sign in first." }));
  expect((await link.accept((await customer.say("Cancel")).card)).status).toBe(200);
  expect((await link.say("Cancel")).card).toBeUndefined();
  expect(toolServer.requests).toEqual([]);
  await customer.accept((await customer.say("Cancel")).card);
  expect(toolServer.requests.map(({ body }) => body)).toEqual([{ customer: "42" }]);

  await ok(leave(customer, "right@example.com"));
  expect((await link.api.get(`/chat/conversations/${customer.conversationId}`)).status).toBe(404);
  expect(await texts(await linkSentTo("right@example.com", customer))).toContain("From my phone");
});

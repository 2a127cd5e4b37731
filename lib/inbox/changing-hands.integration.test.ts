import { eq } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { members } from "@/db/schema/workspaces";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, NO_LIMITS } from "@/e2e/support/definitions";
import { addMember } from "@/e2e/support/sign-in";
import type { BellState } from "@/lib/notifications/views";
import type { Page } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import type { Me } from "@/lib/workspaces/views";
import type { TeamConversation } from "./get-conversation";
import { releaseOrphans } from "./release-orphans";

const { server, api, provider, toolServer, tool, serve } = await startChatRig();

async function join(name: string) {
  const member = await addMember(server.url, api, "teammate", name);
  return { ...member, id: (await ok(member.api.get<Me>("/me"))).user.id };
}
const [luis, eva] = await Promise.all([join("Luis Vega"), join("Eva Soto")]);

/** A conversation with the agent, and what a teammate can do to it. */
async function chatting(definition: object = {}, agentId?: string) {
  const customer = agentId ? await newCustomer(server.url, agentId) : await serve(definition);
  await customer.say("Hi");
  const at = `/conversations/${customer.conversationId}`;
  const read = () => ok(api.get<TeamConversation>(at));
  return {
    customer,
    at,
    read,
    async look() {
      const { status, assigneeId, messages } = await read();
      return { status, assigneeId, position: messages.at(-1)?.position };
    },
    ask: () => ok(customer.api.post("/chat/handoffs", { conversationId: customer.conversationId })),
    texts: async () => (await customer.settled()).messages.map(({ parts }) => textOf(parts)),
  };
}

async function waiting(agentId?: string) {
  const conversation = await chatting({}, agentId);
  await conversation.ask();
  return conversation;
}

const echo = () => provider.script(({ last }) => ({ text: `Re: ${last.content}` }));

describe("giving back", () => {
  it("has the agent answer, once and together, what nobody had", async () => {
    const { customer, at, texts } = await waiting();
    echo();
    await customer.say("Answered by Luis");
    await ok(luis.api.post(`${at}/replies`, { text: "Done" }));
    for (const text of ["Do you open on Sunday?", "And Monday?"]) await customer.say(text);
    await Promise.all([luis, luis].map(({ api }) => ok(api.patch(at, { status: "agent" }))));
    expect((await texts()).slice(-4)).toEqual(["Done", "Do you open on Sunday?", "And Monday?", "Re: And Monday?"]);
    expect(JSON.stringify(provider.requests.at(-1)?.messages)).toContain("Sunday");

    for (const status of ["human", "agent"]) await ok(luis.api.patch(at, { status }));
    expect((await texts()).filter((text) => text.startsWith("Re:"))).toHaveLength(1);
  });

  it("answers a message that the teammate's reply passed without seeing", async () => {
    const { customer, at, look, texts } = await waiting();
    echo();
    const seen = await look();
    await customer.say("Unseen");
    await ok(luis.api.post(`${at}/replies`, { text: "Bye", seen }));
    await ok(luis.api.patch(at, { status: "agent", seen }));
    expect((await texts()).slice(-3)).toEqual(["Unseen", "Bye", "Re: Unseen"]);
  });

  it.each(["human", "resolved"])("answers a message whose turn was stopped by a move to %s", async (status) => {
    const { customer, at, texts } = await chatting();
    const thinking = hold();
    provider.script(inOrder(() => thinking.wait({ text: "Late" }), { text: "Here it is" }));
    const turn = await customer.start("My order?");
    await thinking.reached;
    for (const next of [status, "agent"]) await ok(luis.api.patch(at, { status: next }));
    thinking.release();
    await turn.done();
    expect((await texts()).slice(-2)).toEqual(["My order?", "Here it is"]);
  });

  it("answers a message whose reply was cut in the middle", async () => {
    const { customer, at, texts } = await chatting({ limits: NO_LIMITS });
    const writing = hold();
    async function* text() {
      yield "Let me see. The ";
      yield await writing.wait("rest.");
    }
    provider.script(inOrder({ text: text() }, { text: "Here it is" }));
    const turn = await customer.start("My order?");
    await turn.until(({ data }) => data.includes("Let me see."));
    await ok(luis.api.patch(at, { status: "human" }));
    await turn.done();
    writing.release();
    await ok(luis.api.patch(at, { status: "agent" }));
    expect((await texts()).slice(-3)).toEqual(["My order?", expect.stringContaining("Let me see."), "Here it is"]);
  });

  it.each([
    ["answers a message whose reply was cut after a lookup", true, "Here it is"],
    ["does not act twice on a message whose reply was cut after a write", false, ""],
  ])("%s", async (_name, readOnly, last) => {
    const { customer, at, texts } = await chatting({ tools: [{ ...tool("order"), readOnly }] });
    const thinking = hold();
    provider.script(inOrder(calls("order"), () => thinking.wait({ text: "Late" }), { text: "Here it is" }));
    const turn = await customer.start("My order?");
    await thinking.reached;
    await ok(luis.api.patch(at, { status: "human" }));
    await turn.done();
    thinking.release();
    await ok(luis.api.patch(at, { status: "agent" }));
    expect((await texts()).at(-1)).toBe(last);
  });

  it("answers a message whose turn the customer stopped by asking for a person", async () => {
    const { customer, at, ask, texts } = await chatting();
    const thinking = hold();
    provider.script(inOrder(() => thinking.wait({ text: "Late" }), { text: "Here it is" }));
    const turn = await customer.start("My order?");
    await thinking.reached;
    await ask();
    await turn.done();
    thinking.release();
    await ok(luis.api.patch(at, { status: "agent" }));
    expect((await texts()).at(-1)).toBe("Here it is");
  });
});

describe("resolving", () => {
  it.each(["before", "after"])("is refused over a message that came unseen just %s the reply", async (when) => {
    const { customer, at, look, read } = await waiting();
    const seen = await look();
    if (when === "before") await customer.say("One more thing");
    await ok(luis.api.post(`${at}/replies`, { text: "All done", seen }));
    if (when === "after") await customer.say("One more thing");
    const refused = await luis.api.patch(at, { status: "resolved", seen });
    expect([refused.status, refused.body.error?.message]).toEqual([409, expect.stringContaining("customer")]);
    expect(await read()).toMatchObject({ status: "human", assigneeId: luis.id });
    expect(await ok(luis.api.patch(at, { status: "resolved", seen: await look() }))).toMatchObject({
      status: "resolved",
    });
  });

  it("without `seen` is refused over a message that followed the team's reply", async () => {
    const { customer, at, look } = await waiting();
    await ok(api.post(`${at}/replies`, { text: "All done" }));
    await customer.say("One more thing");
    const refused = await api.patch(at, { status: "resolved" });
    expect([refused.status, refused.body.error?.message]).toEqual([409, expect.stringContaining("seen")]);
    await ok(api.patch(at, { status: "resolved", seen: await look() }));
  });

  it("is refused over an unseen request for a person", async () => {
    const { at, look, ask } = await chatting();
    const seen = await look();
    await ask();
    expect((await luis.api.patch(at, { status: "resolved", seen })).status).toBe(409);
  });

  it("is refused while the agent acts on a card that was just accepted", async () => {
    const { customer, at, look, texts } = await chatting({
      tools: [tool("book")],
      instructions: [gate("book", { type: "confirm" })],
    });
    const thinking = hold();
    provider.script(inOrder(calls("book"), () => thinking.wait({ text: " Anything else?" })));
    const { card } = await customer.say("Book");
    const seen = await look();
    const accepted = customer.accept(card);
    await thinking.reached;
    const refused = await luis.api.patch(at, { status: "resolved", seen });
    thinking.release();
    await accepted;
    expect([refused.status, (await texts()).at(-1), toolServer.requests.length]).toEqual([409, "Anything else?", 1]);
  });
});

describe("undo", () => {
  it.each(["resolved", "agent"])(
    "of %s keeps the place in the queue, and tells the customer nothing",
    async (status) => {
      const { agentId } = await serve();
      const [first, second] = [await waiting(agentId), await waiting(agentId)];
      await ok(api.patch(first.at, { assigneeId: eva.id }));
      const [{ waitingSince }, said] = [await first.read(), await first.texts()];
      await ok(luis.api.patch(first.at, { status }));
      expect((await eva.api.post(`${first.at}/undo`)).status).toBe(409);
      await ok(luis.api.post(`${first.at}/undo`));

      expect(await first.read()).toMatchObject({ status: "waiting", assigneeId: eva.id, waitingSince });
      expect(await first.texts()).toEqual(said);
      const queue = await ok(api.get<Page<{ id: string }>>(`/conversations?view=waiting&agentId=${agentId}`));
      expect(queue.data.map(({ id }) => id)).toEqual([first, second].map(({ customer }) => customer.conversationId));
      expect((await luis.api.post(`${first.at}/undo`)).status).toBe(409);
    },
  );

  it("returns one to whoever had it, unless it has moved since", async () => {
    const { customer, at, read } = await chatting();
    await ok(luis.api.patch(at, { status: "resolved" }));
    expect(await ok(luis.api.post(`${at}/undo`))).toMatchObject({ status: "agent", assigneeId: null });

    await ok(luis.api.post(`${at}/replies`, { text: "Hello" }));
    await ok(luis.api.patch(at, { status: "agent" }));
    expect(await ok(luis.api.post(`${at}/undo`))).toMatchObject({ status: "human", assigneeId: luis.id });

    await ok(luis.api.patch(at, { status: "resolved" }));
    await customer.say("Again");
    expect([(await luis.api.post(`${at}/undo`)).status, (await read()).status]).toEqual([409, "agent"]);
  });
});

it("stores a retried reply or note once, and the retry takes nothing over", async () => {
  const [{ at, read }, other] = [await waiting(), await waiting()];
  const reply = { id: "1", text: "Hello" };
  const [first, second] = await Promise.all([1, 2].map(() => ok(luis.api.post(`${at}/replies`, reply))));
  await ok(luis.api.patch(at, { status: "resolved" }));
  expect([second, await ok(luis.api.post(`${at}/replies`, reply))]).toEqual([first, first]);
  for (const path of [at, at, other.at]) await ok(luis.api.post(`${path}/notes`, reply));
  for (const kind of ["replies", "notes"])
    expect((await luis.api.post(`${at}/${kind}`, { ...reply, text: "Other words" })).status).toBe(409);

  const { status, messages, notes } = await read();
  const written = [messages.filter(({ role }) => role === "team"), notes.filter(({ author }) => author)];
  expect([status, ...written.map(({ length }) => length)]).toEqual(["resolved", 1, 1]);
});

describe("of two teammates at once", () => {
  it.each([true, false])("one takes over and the other is told who (naming themselves: %s)", async (isNamed) => {
    const { at, read } = await waiting();
    const answers = await Promise.all(
      [luis, eva].map(({ api, id }) => api.patch(at, { status: "human", assigneeId: isNamed ? id : undefined })),
    );
    const isLuis = (await read()).assigneeId === luis.id;
    expect(answers.map(({ status }) => status)).toEqual(isLuis ? [200, 409] : [409, 200]);
    expect(answers[isLuis ? 1 : 0]?.body.error?.message).toContain(isLuis ? "Luis Vega" : "Eva Soto");
  });

  it("the later neither replies nor ends the other's work until they have seen who has it", async () => {
    const { at, look, read, texts } = await waiting();
    const seen = await look();
    await ok(eva.api.post(`${at}/replies`, { text: "From Eva", seen }));
    const late = [await luis.api.post(`${at}/replies`, { text: "From Luis", seen })];
    for (const status of ["resolved", "agent", "waiting"]) late.push(await luis.api.patch(at, { status, seen }));
    expect([...late.map(({ status }) => status), (await texts()).at(-1)]).toEqual([409, 409, 409, 409, "From Eva"]);

    await ok(luis.api.patch(at, { status: "human", assigneeId: luis.id, seen: await look() }));
    expect(await read()).toMatchObject({ assigneeId: luis.id, activities: [{ kind: "human", author: "Luis Vega" }] });
  });
});

describe("a removed member's conversations", () => {
  it("are nobody's at once, and those that they had taken wait again", async () => {
    const ines = await join("Inés Paz");
    const [taken, assigned, resolved, evas] = [await waiting(), await waiting(), await waiting(), await waiting()];
    for (const { at } of [taken, resolved]) await ok(ines.api.post(`${at}/replies`, { text: "Looking" }));
    await ok(ines.api.patch(resolved.at, { status: "resolved" }));
    await ok(api.patch(assigned.at, { assigneeId: ines.id }));
    await ok(eva.api.patch(evas.at, { status: "human" }));
    const { waitingSince } = await assigned.read();

    await ok(api.delete(`/members/${ines.id}`));
    expect(await Promise.all([taken, assigned, resolved, evas].map(({ read }) => read()))).toMatchObject([
      { status: "waiting", assigneeId: null, activities: [{ kind: "released", author: "Inés Paz" }] },
      { status: "waiting", assigneeId: null, waitingSince },
      { status: "resolved", assigneeId: null },
      { status: "human", assigneeId: eva.id },
    ]);
    expect((await ok(luis.api.get<BellState>("/notifications"))).data).toContainEqual(
      expect.objectContaining({ conversationId: taken.customer.conversationId, read: false }),
    );
  });

  it("are found later if the server stopped right after the removal", async () => {
    const [ines, { at, read }] = [await join("Inés Paz"), await waiting()];
    await ok(ines.api.patch(at, { status: "human" }));
    await db().delete(members).where(eq(members.userId, ines.id));
    await releaseOrphans();
    expect(await read()).toMatchObject({ status: "waiting", assigneeId: null });
  });
});

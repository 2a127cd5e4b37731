import { and, eq, isNotNull } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { db } from "@/db/client";
import { conversations } from "@/db/schema/conversations";
import { ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import type { Customer } from "@/e2e/support/customer";
import { calls, gate } from "@/e2e/support/definitions";
import { soon } from "@/e2e/support/end-bursts";
import { startGraphApi } from "@/e2e/support/graph-api";
import type { ChannelView } from "@/lib/channels/views";
import type { TeamConversation } from "./get-conversation";
import { askThoseWhoFinished } from "./timers";

const graph = await startGraphApi();
afterAll(() => graph.close());
const { api, serve, provider, tool, toolServer } = await startChatRig(graph.env);

/** Lets whatever silence the conversation waits for go by. */
async function timePasses(id = "") {
  const isWaiting = and(eq(conversations.id, id), isNotNull(conversations.satisfactionDueAt));
  await db()
    .update(conversations)
    .set({ satisfactionDueAt: new Date(0) })
    .where(isWaiting);
  await askThoseWhoFinished();
}
async function shownLater(customer: Customer) {
  await timePasses(customer.conversationId);
  return (await customer.read()).satisfaction;
}
function exchange(customer: Customer, said: string, text: string) {
  provider.script(() => ({ text }));
  return customer.say(said);
}
const answer = ({ api, conversationId }: Customer, satisfaction: string) =>
  api.put(`/chat/conversations/${conversationId}/satisfaction`, { satisfaction });
const resolve = (id?: string) => ok(api.patch(`/conversations/${id}`, { status: "resolved" }));

it("asks after a goodbye, once, and gives the answer to the inbox, the export and webhooks", async () => {
  await ok(api.post("/webhooks", { url: `${toolServer.url}/hook`, events: ["conversation.rated"] }));
  const customer = await serve();
  await exchange(customer, "Do you sell tyres?", "We do.");
  const id = customer.conversationId;
  await askThoseWhoFinished();
  expect((await answer(customer, "up")).status).toBe(409);

  const live = await customer.follow();
  await exchange(customer, "Great, thanks. Bye!", "You're welcome. Anything else?");
  await live.until(({ data }) => JSON.parse(data).satisfaction === "asked");
  await live.hangUp();
  expect((await answer(customer, "so-so")).status).toBe(400);
  await ok(answer(customer, "down"));
  expect((await customer.read()).satisfaction).toBe("down");
  expect(await ok(api.get(`/conversations/${id}`))).toMatchObject({ status: "agent", satisfaction: "down" });
  const exported = await ok(api.get(`/exports/conversations?format=json&agentId=${customer.agentId}`));
  expect(JSON.stringify(exported)).toContain('"satisfaction":"down"');
  await soon(() => toolServer.requests.map(({ body }) => body)).toMatchObject([
    { type: "conversation.rated", data: { conversation: { id, satisfaction: "down" } } },
  ]);

  await exchange(customer, "And wheels?", "Those too.");
  await resolve(id);
  expect(await shownLater(customer)).toBeUndefined();
});

it("waits while anything is open, asks when the team resolves, and stays through a thank-you", async () => {
  const customer = await serve({ tools: [tool("book")], instructions: [gate("book", { type: "confirm" })] });
  await exchange(customer, "Hello", "Hello.");
  expect(await shownLater(customer)).toBeUndefined();
  await exchange(customer, "I need tyres", "Which size?");
  expect(await shownLater(customer)).toBeUndefined();
  await exchange(customer, "Large ones", "We have them.");
  provider.script(() => calls("book"));
  expect((await customer.say("Book a fitting")).card).toBeDefined();
  expect(await shownLater(customer)).toBeUndefined();
  await exchange(customer, "Rather not a fitting", "All right.");
  await ok(api.post(`/conversations/${customer.conversationId}/replies`, { text: "I'll take it from here." }));
  expect(await shownLater(customer)).toBeUndefined();

  await resolve(customer.conversationId);
  expect(await shownLater(customer)).toBe("asked");
  await exchange(customer, "Thanks!", "You're welcome.");
  expect((await customer.read()).satisfaction).toBe("asked");
});

it.each([
  [undefined, "asked"],
  [false, undefined],
])("after a silence, with askSatisfaction %s, shows %s", async (askSatisfaction, shown) => {
  const customer = await serve({ askSatisfaction });
  await exchange(customer, "Do you sell tyres?", "We do.");
  expect(await shownLater(customer)).toBe(shown);
});

it("asks on WhatsApp with buttons whose tap reopens nothing, and never past the 24 hours", async () => {
  const agentId = await publishAgent(api, { name: "A", language: "en", prompt: "Help." });
  const { webhookUrl } = await ok(api.post<ChannelView>(`/agents/${agentId}/channels`, graph.channel));
  provider.script(() => ({ text: "We do." }));
  async function finished(wroteAt?: number) {
    const customer = graph.customer(String(webhookUrl));
    await graph.post(String(webhookUrl), customer.compose({ type: "text", text: { body: "Sell tyres?" } }, wroteAt));
    await soon(() => customer.got()).toHaveLength(1);
    const id = (await ok(api.get<{ data: { id: string }[] }>(`/conversations?agentId=${agentId}`))).data[0]?.id;
    await resolve(id);
    await timePasses(id);
    return { ...customer, id, inbox: () => ok(api.get<TeamConversation>(`/conversations/${id}`)) };
  }

  const late = await finished(Date.now() - (24 * 60 - 5) * 60_000);
  const ana = await finished();
  await soon(() => ana.got()[1]?.text).toBe("Did you get the help you needed?");
  await ana.tap("👍 Yes");
  await soon(ana.inbox).toMatchObject({ satisfaction: "up", status: "resolved", messages: { length: 2 } });
  const found = async (answer: string) =>
    (await ok(api.get<{ data: { id: string }[] }>(`/conversations?agentId=${agentId}&satisfaction=${answer}`))).data;
  expect([await found("up"), await found("down")]).toMatchObject([[{ id: ana.id }], []]);
  expect([late.got().length, graph.invalid]).toEqual([1, []]);
});

import { expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { eventReader, newCustomer } from "@/e2e/support/customer";
import { calls } from "@/e2e/support/definitions";
import { addMember } from "@/e2e/support/sign-in";
import type { Page } from "@/lib/protocol/conversation";
import { textOf } from "@/lib/protocol/parts";
import type { Me } from "@/lib/workspaces/views";
import type { TeamConversation } from "./get-conversation";
import type { ListedConversation } from "./list/list-conversations";
import type { Counts } from "./vocabulary";

const { server, api, provider, serve } = await startChatRig();
const [luis, eva] = await Promise.all([
  addMember(server.url, api, "teammate"),
  addMember(server.url, api, "teammate", "Eva Soto"),
]);

const list = async (query: string, client = luis.api) =>
  ok(client.get<Page<ListedConversation>>(`/conversations?${query}`));
const read = (at: string) => ok(luis.api.get<TeamConversation>(at));

/** Every page of a list, one conversation at a time. */
async function idsIn(query: string) {
  const ids = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page = await list(`${query}&limit=1&cursor=${cursor}`);
    ids.push(...page.data.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  return ids;
}

async function open(agentId: string, text: string) {
  const customer = await newCustomer(server.url, agentId);
  const { messageId } = await customer.say(text);
  return { customer, messageId, id: customer.conversationId, at: `/conversations/${customer.conversationId}` };
}

it("orders the queue by wait, filters it, and counts what each member has not read", async () => {
  const { agentId } = await serve();
  provider.script(({ last }) => calls("hand_off", { reason: last.content, summary: "" }));
  const [a, b, c] = [
    await open(agentId, "Billing"),
    await open(agentId, "customer_request"),
    await open(agentId, "Billing"),
  ];
  await b.customer.say("Still there?");
  await ok(luis.api.post(`${c.at}/replies`, { text: "Hello" }));
  await Promise.all([
    ok(luis.api.patch(a.at, { addTags: [" Refund "] })),
    ok(eva.api.patch(a.at, { addTags: ["vip", "refund"] })),
  ]);
  await ok(eva.api.put(`${b.at}/reviews/${b.messageId}`, { mark: "bad", comment: "Curt" }));
  await ok(c.customer.api.put(`/chat${c.at}/ratings/${c.messageId}`, { rating: "down" }));

  const expected = {
    "view=waiting": [a, b],
    "view=mine": [c],
    "view=human": [c],
    "view=agent": [],
    "view=all": [c, b, a],
    "reason=Billing": [c, a],
    "cause=customer": [b],
    "tag=REFUND": [a],
    "review=bad": [b],
    "review=good": [],
    "rating=down": [c],
  };
  for (const [query, found] of Object.entries(expected))
    expect(await idsIn(`agentId=${agentId}&${query}`), query).toEqual(found.map(({ id }) => id));
  expect((await read(a.at)).tags).toEqual(["refund", "vip"]);

  await ok(luis.api.put(`${b.at}/visit`, { state: "writing", readPosition: 1e9 }));
  await ok(luis.api.put(`${a.at}/visit`, { state: "left", readPosition: 1e9 }));
  await b.customer.say("Hello?");
  const queueOf = async (client: typeof api) =>
    (await list("view=waiting", client)).data.map(({ unread, colleagues }) => [
      unread,
      ...colleagues.map(({ name }) => name),
    ]);
  expect([await queueOf(luis.api), await queueOf(eva.api)]).toEqual([
    [[0], [1]],
    [[1], [3, "Luis Vega"]],
  ]);
  expect(await ok(luis.api.get<Counts>("/inbox/counts"))).toEqual({
    waiting: { total: 2, unread: 1 },
    mine: { total: 1, unread: 1 },
    human: { total: 1, unread: 1 },
    approvals: { total: 0, unread: 0 },
    overdue: { total: 0, unread: 0 },
    needsTeam: { total: 2, unread: 1 },
  });
});

it("finds the same from the top of the list as through the index", async () => {
  const { agentId } = await serve();
  const old = await open(agentId, `¿Dónde está mi PEDIDO 12e4-B? Ñandú привет ${"x".repeat(5000)}`);
  await ok(luis.api.post(`${old.at}/notes`, { text: "Llamó la aseguradora" }));
  // With pages of one, these put it beyond the first reading.
  for (let count = 0; count < 9; count++) await open(agentId, "Otra cosa");

  const finding = [
    "donde pedido",
    "pédi",
    "12E4",
    "nandu",
    "ПРИВЕТ",
    "mi",
    "x".repeat(150),
    "llamo asegur",
    "'pedido':* & !",
  ];
  for (const text of [...finding, "edido", "pedido cosa", "%", "_"]) {
    const query = `agentId=${agentId}&q=${encodeURIComponent(text)}`;
    const expected = finding.includes(text) ? [old.id] : [];
    expect([await idsIn(query), (await list(query)).data.map(({ id }) => id)], text).toEqual([expected, expected]);
  }
  expect(await idsIn(`agentId=${agentId}&q=cosa`)).toHaveLength(9);
  expect((await list("q=aseguradora")).data[0]?.preview).toEqual({ from: "note", text: "Llamó la aseguradora" });
});

it("finds a visitor by the name that the list shows, in either language", async () => {
  const { agentId } = await serve();
  const { id, at } = await open(agentId, "Hi");
  const code = (await read(at)).customerId.slice(-4).toUpperCase();
  const find = (text: string) => idsIn(`agentId=${agentId}&q=${encodeURIComponent(text)}`);
  expect((await list(`agentId=${agentId}&q=${code}`)).data[0]?.preview?.text).toEqual(
    (await list(`agentId=${agentId}`)).data[0]?.preview?.text ?? "no preview",
  );
  // With pages of one, the second round has it beyond the first reading.
  for (const others of [0, 9]) {
    for (let count = 0; count < others; count++) await open(agentId, "Hi");
    for (const text of [`Visitor ${code}`, `visitante ${code.slice(0, 3)}`, code])
      expect(await find(text), text).toContain(id);
    for (const text of ["Visitor ZZZZZ", "visita", `Visitor ${code} refund`])
      expect(await find(text), text).toEqual([]);
  }
});

it("tells the customer when the team pauses the agent, once", async () => {
  const { agentId } = await serve({ handoff: { message: "One moment." } });
  const { customer, at } = await open(agentId, "Hi");
  for (const status of ["waiting", "waiting", "human", "waiting"]) await ok(luis.api.patch(at, { status }));
  expect((await customer.read()).messages.map(({ parts }) => textOf(parts))).toEqual(["Hi", "OK", "One moment."]);
  expect(await read(at)).toMatchObject({
    status: "waiting",
    assigneeId: null,
    handoff: { cause: "team" },
    notes: [{ text: "Moved to the queue by the team — Luis Vega" }],
    activities: [{ kind: "human" }, { kind: "waiting" }],
  });
});

it("suggests a reply from what the customer saw, with no tools, and sends nothing", async () => {
  const { agentId } = await serve({ prompt: "Refunds take a week." });
  provider.script(({ tools }) =>
    tools.length ? calls("hand_off", { reason: "Billing", summary: "Private summary" }) : { text: " About a week. " },
  );
  const { customer, at } = await open(agentId, "How long is a refund?");
  await ok(luis.api.post(`${at}/notes`, { text: "Private note" }));
  const before = await customer.read();

  expect(await ok(luis.api.post(`${at}/suggestion`))).toEqual({ text: "About a week." });
  const asked = JSON.stringify(provider.requests.at(-1)?.body);
  expect(asked).toMatch(/Refunds take a week.*How long is a refund/);
  expect(asked).not.toContain("Private");
  expect(await customer.read()).toEqual(before);
});

it("streams changes to a member until they are removed", async () => {
  const { at, id } = await open((await serve()).agentId, "Hi");
  const stream = eventReader(await fetch(`${server.url}/api/v1/inbox/events`, { headers: { cookie: eva.cookie } }));
  await ok(api.patch(at, { addTags: ["one"] }));
  expect(await stream.until(({ data }) => data.includes(String(id)))).toMatchObject({ event: "change" });

  await ok(api.delete(`/members/${(await ok(eva.api.get<Me>("/me"))).user.id}`));
  await ok(api.patch(at, { addTags: ["two"] }));
  await stream.until(() => false);
  expect(stream.seen.at(-1)?.event).toBe("ended");
});

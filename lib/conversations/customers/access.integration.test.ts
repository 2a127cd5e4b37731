import { SignJWT } from "jose";
import { describe, expect, it, onTestFinished } from "vitest";
import { apiClient, createWorkspace, ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, toolResults } from "@/e2e/support/definitions";
import { formWith, pdf } from "@/e2e/support/files";
import { settings } from "@/lib/platform/settings";
import type { Page } from "@/lib/protocol/conversation";
import { MAX_FILE_BYTES } from "@/lib/protocol/files";

const { server, api, provider, toolServer, tool, serve, inbox } = await startChatRig({
  CAUCE_RATE_LIMIT: "on",
  CAUCE_TRUST_PROXY: "on",
});
const anonymous = apiClient(server.url);

async function sign(agentId: string, claims: object, secret?: string) {
  const own = await ok(api.get<{ secret: string }>(`/agents/${agentId}/identity-secret`));
  const exp = Math.floor(Date.now() / 1000) + 3600;
  return new SignJWT({ exp, ...claims }).setProtectedHeader({ alg: "HS256" }).sign(Buffer.from(secret ?? own.secret));
}

describe("a signed identity", () => {
  const shop = {
    variables: [{ name: "plan" }],
    tools: [tool("orders", ["customer"], { bind: { customer: "{{user.id}}" } })],
    instructions: [gate("orders", { type: "form", fields: [{ name: "note", label: "Note", type: "text" }] })],
  };

  it("fixes a bound argument, whatever the model or the page says", async () => {
    provider.script(inOrder(calls("orders", { customer: "victim" }), { text: "Here." }));
    const { agentId } = await serve(shop);
    const customer = await newCustomer(server.url, agentId, await sign(agentId, { sub: "ana" }));
    const { card } = await customer.say("My orders", { variables: { user: { id: "victim" }, "user.id": "victim" } });
    await customer.accept(card, {});
    expect(toolServer.requests.map((request) => request.body)).toEqual([{ customer: "ana" }]);
    expect(provider.requests[0]?.body.tools?.[0]?.function.parameters).not.toHaveProperty("properties.customer");

    const elsewhere = await newCustomer(server.url, agentId, await sign(agentId, { sub: "ana" }));
    expect((await ok(elsewhere.api.get<Page<object>>("/chat/conversations"))).data).toMatchObject([
      { id: customer.conversationId, preview: "My orders" },
    ]);
  });

  it("is needed before a bound tool runs or shows a card", async () => {
    provider.script(inOrder(calls("orders", { customer: "victim" }), { text: "Please sign in." }));
    const turn = await (await serve(shop)).say("My orders", { variables: { user: { id: "victim" } } });
    expect(turn.card).toBeUndefined();
    expect(toolResults(provider.requests.at(-1))).toMatchObject([{ reason: "needs_sign_in" }]);
    expect(toolServer.requests).toEqual([]);
  });

  it("is refused when forged, expired, unsigned or incomplete", async () => {
    const { agentId } = await serve();
    const unsigned = [{ alg: "none" }, { sub: "ana", exp: 9e9 }].map((part) =>
      Buffer.from(JSON.stringify(part)).toString("base64url"),
    );
    const identities = [
      await sign(agentId, { sub: "ana" }, "another secret, long enough to sign with"),
      await sign(agentId, { sub: "ana", exp: 1 }),
      await sign(agentId, { sub: "ana", exp: undefined }),
      await sign(agentId, { sub: "" }),
      `${unsigned.join(".")}.`,
    ];
    for (const identity of identities)
      expect((await anonymous.post("/chat/visitors", { agentId, identity })).status).toBe(401);
  });
});

it("never binds a variable that the page chose", async () => {
  provider.script(inOrder(calls("quote"), { text: "Quoted." }));
  const customer = await serve({
    variables: [{ name: "tier", default: "basic" }],
    tools: [tool("quote", ["tier"], { bind: { tier: "{{tier}}" } })],
  });
  await customer.say("Quote", { variables: { tier: "vip" } });
  expect(toolServer.requests[0]?.body).toEqual({ tier: "basic" });
});

it("accepts browsers from its own origin and the allowed ones only", async () => {
  const customer = await serve({ widget: { allowedOrigins: ["https://shop.example"] } });
  for (const [origin, status] of [
    ["https://shop.example", 200],
    [server.url, 200],
    ["https://shop.example.evil.test", 403],
    ["null", 403],
  ] as const) {
    for (const path of ["/chat/conversations", `/chat/appearance?agentId=${customer.agentId}`]) {
      const answer = await customer.api.get(path, { origin });
      expect([answer.status, answer.headers.get("access-control-allow-origin")]).toEqual([
        status,
        status === 200 ? origin : null,
      ]);
    }
  }
  expect(
    (await anonymous.post("/chat/visitors", { agentId: customer.agentId }, { origin: "https://other.test" })).status,
  ).toBe(403);
});

it("serves no customer from an unpublished agent", async () => {
  const { id } = await ok(api.post<{ id: string }>("/agents", { name: "Draft" }));
  expect((await anonymous.post("/chat/visitors", { agentId: id })).body.error?.code).toBe("not_found");
});

it("keeps customers and workspaces apart", async () => {
  const customer = await serve();
  const { messageId } = await customer.say("Mi código es privado");
  const path = `/conversations/${customer.conversationId}`;
  const stranger = customerWith(
    server.url,
    (await newCustomer(server.url, customer.agentId)).token,
    customer.conversationId,
  );
  const rival = (await createWorkspace(server.url)).api;

  const hidden = [
    await stranger.say("Hi"),
    await stranger.api.get(`/chat${path}`),
    await stranger.api.get(`/chat${path}/events`),
    await stranger.api.put(`/chat${path}/ratings/${messageId}`, { rating: "down" }),
    await rival.get(path),
    await rival.patch(path, { status: "resolved" }),
    await rival.post(`${path}/replies`, { text: "Hi" }),
    await rival.post(`${path}/notes`, { text: "Hi" }),
    await rival.get(`/agents/${customer.agentId}/log`),
    await rival.get(`/agents/${customer.agentId}/prompt`),
    await rival.post(`/agents/${customer.agentId}/test-visitors`),
  ];
  expect(hidden.map(({ status }) => status)).toEqual(hidden.map(() => 404));
  expect((await customer.api.get(path)).status).toBe(401);
  expect((await api.get(`/chat${path}`)).status).toBe(401);

  const found = async (client: typeof api, q: string) =>
    (await ok(client.get<Page<object>>(`/conversations?q=${q}`))).data.length;
  expect([await found(api, "CODIGO privado"), await found(api, "%25"), await found(rival, "privado")]).toEqual([
    1, 0, 0,
  ]);
});

it("refuses bad input with the contract's error, and stores none of it", async () => {
  const customer = await serve({ variables: [{ name: "city" }] });
  await customer.say("x".repeat(8000));
  const refusals = [
    await customer.say("x".repeat(8001)),
    await customer.say(" \n"),
    await customer.say("Hi", { variables: { city: { nested: true } } }),
    await customer.post({ message: { text: "No id" } }),
    await customer.post({}),
    await customer.say("Hi", { padding: JSON.parse(`${"[".repeat(100)}${"]".repeat(100)}`) }),
    await customer.say("x".repeat(300_000)),
  ];
  expect(refusals.map(({ status, error }) => [status, error?.issues?.[0]?.path])).toEqual([
    [400, "message.text"],
    [400, "message.text"],
    [400, "variables.city"],
    [400, "message.id"],
    [400, ""],
    [400, undefined],
    [413, undefined],
  ]);
  const broken = await fetch(`${server.url}/api/v1/chat/visitors`, {
    method: "POST",
    body: "{",
    headers: { "accept-language": "es" },
  });
  expect(await broken.json()).toMatchObject({
    error: { code: "invalid_request", message: expect.stringContaining("no es JSON") },
  });
  expect((await customer.read()).messages).toHaveLength(2);
});

it("limits one customer's messages without touching another's", async () => {
  const customer = await serve();
  await customer.say("Hi");
  const flood = await Promise.all(Array.from({ length: 34 }, () => customer.say("Hi")));
  const refused = flood.filter((turn) => turn.status === 429);
  expect(refused).toHaveLength(5);
  expect(refused[0]?.headers.get("retry-after")).toBe("60");
  expect((await (await newCustomer(server.url, customer.agentId)).say("Hi")).status).toBe(200);
  await customer.settled();
});

describe("a fair share", () => {
  const from = async (address: string, agentId: string, identity?: string) =>
    customerWith(server.url, (await newCustomer(server.url, agentId, identity)).token, undefined, address);

  it("sends a visitor who has used theirs to the team, then their address's new visitors, and nobody else", async () => {
    // A scripted reply costs 110 tokens: two are a customer's share, and four an address's.
    const { agentId } = await serve({ dailyTokenBudget: 880 });
    const hog = await from("2001:db8:1:1::1", agentId);
    const replies = [await hog.say("1"), await hog.say("2"), await hog.say("3")].map(({ text }) => text);
    expect(replies).toEqual(["OK", "OK", expect.stringContaining("someone on the team")]);
    expect(await inbox(hog)).toMatchObject({
      status: "waiting",
      handoff: { cause: "budget" },
      notes: [{ text: expect.stringContaining("share") }],
    });

    const served = [];
    for (const host of [2, 3, 4]) served.push((await (await from(`2001:db8:1:1::${host}`, agentId)).say("Hi")).text);
    expect(served).toEqual(replies);
    const signedIn = await from("2001:db8:1:1::1", agentId, await sign(agentId, { sub: "ana" }));
    for (const other of [signedIn, await from("2001:db8:1:2::1", agentId)])
      expect((await other.say("Hi")).text).toBe("OK");
  });

  it("counts the turns that are under way, so starting many at once gains nothing", async () => {
    const { agentId } = await serve({ dailyTokenBudget: 4000 });
    const held = hold();
    provider.script(() => (provider.requests.length === 1 ? held.wait({ text: "OK" }) : { text: "OK" }));
    const { token } = await newCustomer(server.url, agentId);
    const first = await customerWith(server.url, token).start("word ".repeat(1500));
    await held.reached;
    const second = await customerWith(server.url, token).say("Hi");
    held.release();
    await first.done();
    expect(second.text).toContain("someone on the team");
    expect((await customerWith(server.url, token).say("Hi")).text, "only what was really used is kept").toBe("OK");
  });

  it("bounds what a visitor and an address store in a day, and still takes their messages", async () => {
    const { agentId } = await serve();
    const largest = formWith("a.pdf", Buffer.concat([pdf], MAX_FILE_BYTES));
    const small = formWith("a.pdf", pdf);
    // 60 MB for an address, so that the test stores less.
    settings().addressFactor = 0.6;
    onTestFinished(() => void Object.assign(settings(), { addressFactor: 1 }));
    const hog = await from("192.0.2.1", agentId);
    const answers = await Promise.all(Array.from({ length: 6 }, () => hog.api.post("/chat/files", largest)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 201, 201, 201, 429]);
    await ok((await from("192.0.2.1", agentId)).api.post("/chat/files", largest));
    const refused = await (await from("192.0.2.1", agentId)).api.post("/chat/files", small);
    expect([refused.status, refused.body.error?.message]).toEqual([429, expect.stringContaining("today")]);
    expect((await hog.say("Hi")).text).toBe("OK");
    await ok((await from("192.0.2.2", agentId)).api.post("/chat/files", small));
  });

  it("lets a whole office ask for a person at once", async () => {
    const { agentId } = await serve();
    const ask = async () => (await (await from("192.0.2.3", agentId)).api.post("/chat/handoffs", {})).status;
    expect(await Promise.all(Array.from({ length: 50 }, ask))).toEqual(Array(50).fill(200));
  });
});

it("pages through conversations without a gap or a repeat", async () => {
  const { agentId, token } = await serve();
  const ids = [];
  for (let count = 0; count < 5; count++) {
    const customer = customerWith(server.url, token);
    await customer.say("Hi");
    ids.unshift(customer.conversationId);
  }
  const listed = [];
  for (let cursor: string | null = ""; cursor !== null; ) {
    const page: Page<{ id: string }> = await ok(api.get(`/conversations?agentId=${agentId}&limit=2&cursor=${cursor}`));
    listed.push(...page.data.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  expect(listed).toEqual(ids);
  expect((await api.get("/conversations?cursor=nonsense")).status).toBe(400);
});

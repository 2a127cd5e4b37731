import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { authorizations, secrets } from "@/db/schema/workspaces";
import { ok, publishAgent } from "@/e2e/support/api";
import { OWN_CLIENT, startAuthorizationServer } from "@/e2e/support/authorization-server";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, inOrder, toolResults } from "@/e2e/support/definitions";
import { startMcpServer } from "@/e2e/support/mcp-server";
import { addMember, createOwnedWorkspace } from "@/e2e/support/sign-in";
import type { ProblemsView } from "@/lib/agents/agent-view";
import type { TrialResult } from "@/lib/agents/try-tool";
import { rotateSecret } from "@/lib/backup/rotation/rotate-secret";
import { settings } from "@/lib/platform/settings";
import { forgetSingletons } from "@/lib/platform/singleton";
import type { Page } from "@/lib/protocol/conversation";
import type { Offer } from "@/lib/tools/sources/offer";
import type { Me, SecretSummary } from "@/lib/workspaces/views";

const { server, provider, toolServer, tool } = await startChatRig();
const [mcp, auth] = await Promise.all([startMcpServer(), startAuthorizationServer()]);
const { api, owner } = await createOwnedWorkspace(server.url);
afterAll(() => Promise.all([mcp.close(), auth.close()]));
beforeEach(async () => {
  mcp.reset();
  auth.reset();
  auth.protect(mcp);
  settings().allowHosts = ["127.0.0.1"];
  await db().delete(secrets);
});

const headers = { Authorization: "Bearer {{secrets.SHOP}}" };
const cancel = { id: "cancel", kind: "mcp", name: "orders.cancel", description: "", url: mcp.url, headers };
const { id: agentId } = await ok(
  api.post<{ id: string }>("/agents", {
    name: "Shop",
    tools: [{ ...cancel, parameters: { additionalProperties: true } }, tool("book", [], { headers })],
  }),
);
const attempt = (id: "cancel" | "book") =>
  ok(
    api.post<TrialResult>(`/agents/${agentId}/tools/${id}/try`, {
      args: id === "cancel" ? { order: 7, customer: "a" } : {},
    }),
  );
const hasLapsed = async () => (await ok(api.get<Page<SecretSummary>>("/secrets"))).data[0]?.connection?.hasLapsed;
const renewals = () => auth.tokenRequests.filter(({ grant_type }) => grant_type === "refresh_token");

const start = (body: object = {}, who = owner.api) =>
  who.post<{ url: string }>("/authorizations", { url: mcp.url, name: "SHOP", ...body });

/** What the browser comes back with after a click on the consent page. */
async function consent(body: object = {}, who = owner.api, link = "Allow") {
  const page = await (await fetch((await ok(start(body, who))).url)).text();
  return Object.fromEntries(new URL(new RegExp(`href="([^"]*)">${link}`).exec(page)?.[1] ?? "").searchParams);
}
const finish = (answer: object, who = owner.api) => who.post<SecretSummary>("/authorizations/finish", answer);
const connect = async (body: object = {}) => ok(finish(await consent(body)));

/** Connects with a token that has expired by the time anything uses it. */
async function connectExpired(fields: object = {}) {
  auth.tokenFields = { expires_in: -1, ...fields };
  await connect();
  auth.tokenFields = {};
}

describe("signing in to an MCP server", () => {
  it("gives a secret that imports and runs its tools, and whose tokens show nowhere", async () => {
    const { searchParams } = new URL((await ok(start())).url);
    expect(Object.fromEntries(searchParams)).toMatchObject({
      resource: mcp.url,
      scope: "orders offline_access",
      redirect_uri: `${server.url}/connected`,
    });
    const connected = await connect({ name: undefined });
    expect(connected).toEqual({
      name: "OAUTH_127_0_0_1",
      origins: [mcp.origin],
      connection: { grant: "authorization_code", hasLapsed: false, url: mcp.url },
    });

    const id = await publishAgent(api, { name: "Orders", prompt: "Help." });
    const credentials = [{ kind: "bearer", secret: connected.name }];
    auth.revokeAccessTokens();
    const offer = await ok(api.post<Offer>(`/agents/${id}/tool-sources/mcp`, { url: mcp.url, credentials }));
    const tools = offer.candidates.map(({ tool }) => ({ tool }));
    await ok(api.post(`/agents/${id}/tool-imports`, { server: mcp.url, credentials, tools }));
    await ok(api.post(`/agents/${id}/publish`));

    const guard = mcp.intercept;
    mcp.intercept = (method, response, incoming) => {
      const text = `Sent ${incoming.headers.authorization}`;
      mcp.reply = () => ({ content: [{ type: "text", text }] });
      return guard(method, response, incoming);
    };
    auth.revokeAccessTokens();
    provider.script(inOrder(calls("find_order", { order: 7 }), { text: "Found." }));
    const turn = await (await newCustomer(server.url, id)).say("Order 7?");
    expect(toolResults(provider.requests.at(-1))).toEqual([{ status: "success", body: "Sent Bearer [secret]" }]);

    const read = ["/secrets", `/agents/${id}/log`, `/agents/${id}/export`].map((path) => ok(api.get(path)));
    const stored = [db().select().from(secrets), db().select().from(authorizations)];
    const seen = [turn, provider.requests.map(({ body }) => body), ...(await Promise.all([...read, ...stored]))];
    expect(JSON.stringify(seen)).not.toContain("hidden-");
  });

  it("sends the token to no other origin", async () => {
    await connect();
    expect(await attempt("book")).toMatchObject({ message: expect.stringContaining("may not be sent") });
    expect(toolServer.requests).toEqual([]);
  });

  it("is finished once, in time, by the member who started it and may still configure", async () => {
    const admin = await addMember(server.url, owner.api, "admin");
    const answer = await consent();
    expect((await finish(answer, admin.api)).status).toBe(404);
    expect([(await finish(answer)).status, (await finish(answer)).status]).toEqual([200, 404]);

    const demoted = await consent({}, admin.api);
    await ok(owner.api.patch(`/members/${(await ok(admin.api.get<Me>("/me"))).user.id}`, { role: "teammate" }));
    expect((await finish(demoted, admin.api)).status).toBe(403);
    const late = await consent();
    await db()
      .update(authorizations)
      .set({ createdAt: new Date(Date.now() - 16 * 60_000) });
    expect((await finish(late)).status).toBe(404);
    expect(auth.tokenRequests).toHaveLength(1);
  });

  it("keeps the old connection when access is denied, or another server answers", async () => {
    await connect();
    expect((await finish(await consent({}, owner.api, "Deny"))).body.error?.message).toContain("access_denied");
    expect((await finish({ ...(await consent()), iss: toolServer.url })).body.error?.message).toContain(
      "another server",
    );
    expect(auth.tokenRequests).toHaveLength(1);
    expect(await attempt("cancel")).toMatchObject({ status: "success" });
  });

  it("takes the admin's own client, and reuses it only at the same token endpoint", async () => {
    Object.assign(auth, { registers: false, authMethod: "client_secret_post" });
    expect((await start()).body.error?.issues).toMatchObject([{ path: "clientId" }]);
    await connect(OWN_CLIENT);
    await connect();
    expect(await attempt("cancel")).toMatchObject({ status: "success" });
    auth.metadata = { token_endpoint: `${toolServer.url}/token` };
    expect((await start()).body.error?.issues).toMatchObject([{ path: "clientId" }]);
  });

  it("says why it cannot start", async () => {
    const why = async (body = {}) => (await start(body)).body.error?.message;
    toolServer.respond(() => ({ body: "<html>Welcome</html>" }));
    expect(await why({ url: toolServer.url })).toContain("offers no sign-in");
    auth.metadata = { code_challenge_methods_supported: ["plain"] };
    expect(await why()).toContain("PKCE");
    auth.metadata = { authorization_endpoint: "ftp://127.0.0.1/authorize" };
    expect(await why()).toContain("HTTPS");
    auth.protect(mcp, toolServer.url);
    expect(await why()).toContain("not its own address");
    settings().allowHosts = [new URL(mcp.url).host];
    expect(await why()).toContain(`add ${new URL(auth.url).host} to CAUCE_ALLOW_HOSTS`);
  });
});

describe("a token", () => {
  it("is renewed once however many calls find it expired, and its successor is kept", async () => {
    await connectExpired();
    const results = await Promise.all(Array.from({ length: 8 }, () => attempt("cancel")));
    expect(results.map(({ status }) => status)).toEqual(Array(8).fill("success"));
    expect(renewals()).toHaveLength(1);

    auth.revokeAccessTokens();
    expect(await attempt("cancel")).toMatchObject({ status: "success" });
    expect([renewals().length, mcp.calls.length]).toEqual([2, 9]);
  });

  it("is renewed by another instance when the one that held the lease has died", async () => {
    await connectExpired();
    await db()
      .update(secrets)
      .set({ renewingUntil: new Date(Date.now() + 300) });
    expect(await attempt("cancel")).toMatchObject({ status: "success" });
  });

  it("does not overwrite a secret that was replaced while it was being renewed", async () => {
    await connectExpired();
    auth.intercept = async () =>
      void (await ok(api.put("/secrets/SHOP", { value: "plain", origins: [toolServer.url] })));
    await attempt("cancel");
    await attempt("book");
    expect(toolServer.requests).toMatchObject([{ headers: { authorization: "Bearer plain" } }]);
  });

  it.each([
    [503, { error: "invalid_grant" }],
    [429, { error: "too_many_requests" }],
    [400, { error: "temporarily_unavailable" }],
    [200, { access_token: "hidden-without-a-type" }],
  ])("outlives an authorization server that answers %i %j", async (status, body) => {
    await connectExpired();
    auth.intercept = async (form) => [status, { ...body, error_description: form.get("refresh_token") }];
    const failed = await attempt("cancel");
    expect(failed).toMatchObject({ status: "error", message: expect.stringContaining("could not be renewed") });
    expect(JSON.stringify(failed)).not.toContain("hidden-");
    expect(await hasLapsed()).toBe(false);
    auth.intercept = async () => undefined;
    expect(await attempt("cancel")).toMatchObject({ status: "success" });
  });

  it.each<[string, () => Promise<unknown>]>([
    ["its grant is revoked", () => connect().then(auth.endGrants)],
    ["it expires with no refresh token", () => connectExpired({ refresh_token: null })],
    [
      "its renewal is refused with a 200",
      () => connectExpired().then(() => (auth.intercept = async () => [200, { error: "bad_refresh_token" }])),
    ],
  ])("lapses when %s, until an admin reconnects", async (_, lapse) => {
    await lapse();
    const lapsed = { message: expect.stringContaining("connection SHOP has lapsed") };
    expect([await attempt("cancel"), await attempt("cancel")]).toMatchObject([lapsed, lapsed]);
    expect(renewals().length).toBeLessThan(2);
    expect(await hasLapsed()).toBe(true);
    expect((await ok(api.get<ProblemsView>(`/agents/${agentId}/problems`))).warnings[0]).toMatchObject(lapsed);

    auth.reset();
    await connect();
    expect([await hasLapsed(), (await attempt("cancel")).status, mcp.calls.length]).toEqual([false, "success", 1]);
  });
});

describe("client credentials", () => {
  const client = { ...OWN_CLIENT, tokenUrl: `${auth.url}/token`, origins: [toolServer.url] };

  it.each(["client_secret_basic", "client_secret_post"])("keep an HTTP tool's token fresh (%s)", async (method) => {
    Object.assign(auth, { authMethod: method, tokenFields: { expires_in: -1 } });
    const added = await ok(api.post("/connections", { ...client, name: "SHOP", scope: "orders", audience: "shop" }));
    expect(JSON.stringify(added)).not.toContain("hidden-");
    Object.assign(auth, { tokenFields: {}, tokenRequests: [] });
    toolServer.respond(({ headers }) => ({ status: auth.grantOf(headers.authorization) ? 200 : 401, body: {} }));

    expect([await attempt("book"), await attempt("book")]).toMatchObject([
      { status: "success" },
      { status: "success" },
    ]);
    expect(auth.tokenRequests).toMatchObject([{ grant_type: "client_credentials", scope: "orders", audience: "shop" }]);
    auth.revokeAccessTokens();
    expect(await attempt("book")).toMatchObject({ status: "success" });
    const [refused, repeated] = toolServer.requests.slice(2).map(({ headers }) => headers["idempotency-key"]);
    expect([toolServer.requests.length, repeated]).toEqual([4, refused]);

    toolServer.respond(() => ({ status: 401, body: {} }));
    expect(await attempt("book")).toMatchObject({ status: "error", httpStatus: 401 });
    expect(toolServer.requests).toHaveLength(6);
  });

  it("are stored only once they work, and lapse for as long as the server refuses them", async () => {
    const refusedAt = async (changes: object) =>
      (await api.put("/connections/SHOP", { ...client, ...changes })).body.error?.issues?.[0]?.path;
    expect(await refusedAt({ clientSecret: "wrong" })).toBe("clientSecret");
    toolServer.respond(() => ({ status: 307, headers: { location: client.tokenUrl }, body: {} }));
    expect(await refusedAt({ tokenUrl: toolServer.url })).toBe("tokenUrl");
    expect(await hasLapsed()).toBeUndefined();

    toolServer.reset();
    auth.tokenFields = { expires_in: -1 };
    expect(await refusedAt({})).toBeUndefined();
    auth.intercept = async () => [401, { error: "invalid_client" }];
    expect([(await attempt("book")).status, await hasLapsed()]).toEqual(["error", true]);
    auth.reset();
    expect([(await attempt("book")).status, await hasLapsed()]).toEqual(["success", false]);
  });
});

// Last, because it signs everybody out.
it("a connection is still renewed after the server's secret has changed", async () => {
  await connectExpired();
  const oldSecret = settings().secret;
  await server.restart(async () => {
    process.env.CAUCE_SECRET = "another secret";
    forgetSingletons();
    await rotateSecret(settings(), { oldSecret });
  });
  expect(await attempt("cancel")).toMatchObject({ status: "success" });
});

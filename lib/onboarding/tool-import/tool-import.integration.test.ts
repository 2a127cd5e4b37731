import { readFileSync } from "node:fs";
import { afterAll, beforeEach, expect, it } from "vitest";
import { type Api, createWorkspace, ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, inOrder, toolResults } from "@/e2e/support/definitions";
import { MCP_KEY, startMcpServer } from "@/e2e/support/mcp-server";
import type { AgentView } from "@/lib/agents/agent-view";
import { writes } from "@/lib/definition/schema/tool";
import { settings } from "@/lib/platform/settings";
import type { Offer } from "@/lib/tools/sources/offer";

const { server, api, provider, toolServer, log } = await startChatRig();
const mcp = await startMcpServer();
afterAll(() => mcp.close());
beforeEach(() => {
  mcp.reset();
  settings().allowHosts = ["127.0.0.1"];
});

const document = readFileSync("e2e/support/shop-api.yaml", "utf8");
const bearer = [{ kind: "bearer", value: MCP_KEY }];
const picksOf = ({ candidates }: Offer) =>
  candidates.flatMap(({ tool }) => (tool ? [{ tool, confirm: writes(tool) ? "Sure?" : undefined }] : []));

async function newAgent(own: Api = api) {
  const variables = [{ name: "account", default: "ana" }];
  const { id } = await ok(own.post<AgentView>("/agents", { name: "Shop", language: "en", prompt: "Help.", variables }));
  return { id, at: `/agents/${id}` };
}

function upload(text: string) {
  const form = new FormData();
  form.set("file", new File([text], "api.yaml"));
  return form;
}

it("imports a document by its address, and its write runs behind a card with the stored key", async () => {
  const { id, at } = await newAgent();
  toolServer.respond(({ path }) => ({ body: path === "/openapi.yaml" ? document : { ok: true } }));
  const offer = await ok(api.post<Offer>(`${at}/tool-sources/openapi`, { url: `${toolServer.url}/openapi.yaml` }));
  const [{ servers = [], credentials = [] } = {}] = offer.candidates;
  const body = {
    server: servers[0],
    credentials: [{ ...credentials[0], value: "shop-key-77" }],
    tools: picksOf(offer),
  };
  expect(JSON.stringify(await ok(api.post(`${at}/tool-imports`, body)))).not.toContain("shop-key-77");
  await ok(api.post(`${at}/publish`));

  provider.script(inOrder(calls("cambiar_direccion", { numero: 7, calle: "Sol 1", avisar: true }), { text: "Done." }));
  const customer = await newCustomer(server.url, id);
  const { card } = await customer.say("I have moved");
  expect(card).toMatchObject({
    kind: "confirm",
    message: "Sure?",
    details: expect.arrayContaining([{ label: "Calle", value: "Sol 1" }]),
  });
  expect(toolServer.requests).toHaveLength(1);
  await customer.accept(card);
  expect(toolServer.requests.slice(1)).toMatchObject([
    {
      method: "PATCH",
      path: "/v1/pedidos/7",
      query: { avisar: "true" },
      headers: { "x-api-key": "shop-key-77" },
      body: { calle: "Sol 1" },
    },
  ]);

  const { draft } = await ok(api.post<AgentView>(`${at}/tool-imports`, body));
  expect(draft.instructions.map(({ tools }) => tools)).toEqual([["cambiar_direccion"], ["cambiar_direccion_2"]]);
});

it("guards a write with a consent card on a plan that has no confirm cards", async () => {
  const { api: free } = await createWorkspace(server.url, { plan: "free" });
  const { at } = await newAgent(free);
  const offer = await ok(free.post<Offer>(`${at}/tool-sources/openapi`, upload(document)));
  const { draft } = await ok(
    free.post<AgentView>(`${at}/tool-imports`, { server: toolServer.url, tools: picksOf(offer) }),
  );
  expect(draft.instructions).toMatchObject([
    { tools: ["cambiar_direccion"], action: { type: "consent", message: "Sure?" } },
  ]);
  await ok(free.post(`${at}/publish`));
});

it("stores neither tools nor secrets when the plan has no room for the cards", async () => {
  const { api: free } = await createWorkspace(server.url, { plan: "free" });
  const { at } = await newAgent(free);
  await ok(free.patch(at, { instructions: Array(3).fill({ name: "Tone", content: "Be kind.", trigger: "ALWAYS" }) }));
  const offer = await ok(free.post<Offer>(`${at}/tool-sources/openapi`, upload(document)));
  const refusal = await free.post(`${at}/tool-imports`, {
    server: toolServer.url,
    credentials: bearer,
    tools: picksOf(offer),
  });
  expect(refusal.body.error?.code).toBe("plan_limit");
  expect(await ok(free.get(at))).toMatchObject({ draft: { tools: [] } });
  expect(await ok(free.get("/secrets"))).toMatchObject({ data: [] });
});

it("says why a source cannot be read", async () => {
  const { at } = await newAgent();
  const why = async (path: string, body: unknown) => (await api.post(`${at}/${path}`, body)).body.error?.message;
  const tools = picksOf(await ok(api.post<Offer>(`${at}/tool-sources/mcp`, { url: mcp.url, credentials: bearer })));
  await ok(api.post("/secrets", { name: "OTHER", value: MCP_KEY, origins: [toolServer.url] }));

  expect(await why("tool-sources/mcp", { url: mcp.url })).toContain("refused access (401)");
  expect(await why("tool-sources/mcp", { url: toolServer.url })).toContain("No MCP server answered");
  expect(await why("tool-sources/mcp", { url: mcp.url, credentials: [{ kind: "bearer", secret: "OTHER" }] })).toContain(
    "no secret",
  );
  expect(await why("tool-sources/openapi", upload(" ".repeat(11 * 2 ** 20)))).toContain("10 MB");
  settings().allowHosts = [];
  expect(await why("tool-sources/openapi", { url: toolServer.url })).toContain("CAUCE_ALLOW_HOSTS");
  expect(await why("tool-sources/mcp", { url: mcp.url, credentials: bearer })).toContain("CAUCE_ALLOW_HOSTS");
  expect(await why("tool-imports", { server: mcp.url, tools })).toContain("CAUCE_ALLOW_HOSTS");
});

async function serveMcpTools() {
  const { id, at } = await newAgent();
  const offer = await ok(api.post<Offer>(`${at}/tool-sources/mcp`, { url: mcp.url, credentials: bearer }));
  await ok(api.post(`${at}/tool-imports`, { server: mcp.url, credentials: bearer, tools: picksOf(offer) }));
  await ok(api.patch(`${at}/tools/orders_cancel`, { bind: { customer: "{{account}}" } }));
  await ok(api.post(`${at}/publish`));
  return { id, customer: await newCustomer(server.url, id) };
}

it("raises the card of an MCP tool and runs it once, with its bound value, into the log", async () => {
  const { id, customer } = await serveMcpTools();
  provider.script(inOrder(calls("orders_cancel", { order: 7, customer: "bob" }), { text: "Cancelled." }));
  const { card } = await customer.say("Cancel order 7");
  expect(card).toMatchObject({ kind: "confirm", details: [{ label: "Order", value: "7" }] });
  expect(mcp.calls).toEqual([]);

  const answers = await Promise.all([customer.accept(card), customer.accept(card)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(mcp.calls).toEqual([
    { name: "orders.cancel", args: { order: 7, customer: "ana" }, idempotencyKey: expect.any(String) },
  ]);
  expect(toolResults(provider.requests.at(-1))).toEqual([{ status: "success", body: { done: true } }]);
  const trace = JSON.stringify(await log(id));
  expect(trace).toContain('"input":{"order":7,"customer":"ana"}');
  expect(trace).not.toContain(MCP_KEY);
});

it("offers the model the same tools, and still answers, when the MCP server changes or goes down", async () => {
  const { customer } = await serveMcpTools();
  provider.script(() => ({ text: "Hello." }));
  await customer.say("Hi");
  let contacts = 0;
  mcp.edition = 2;
  mcp.intercept = (method) => void (method && contacts++);
  await customer.say("Hi again");
  expect(provider.requests[0]?.tools).toEqual(["orders_cancel", "find_order", "hand_off"]);
  expect(provider.requests[1]?.body.tools).toEqual(provider.requests[0]?.body.tools);
  expect(contacts).toBe(0);

  mcp.intercept = (_method, response) => response.destroy();
  provider.script(inOrder(calls("find_order", { order: 7 }), { text: "I cannot look it up now." }));
  expect((await customer.say("Where is order 7?")).parts).toMatchObject([
    { type: "tool_call", status: "error" },
    { text: "I cannot look it up now." },
  ]);
});

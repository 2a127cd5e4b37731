import { expect, it, onTestFinished } from "vitest";
import { createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { gate } from "@/e2e/support/definitions";
import { startNativeProvider } from "@/e2e/support/native-provider";
import { SIGNATURE } from "@/e2e/support/provider-dialects";
import { purposeOf, violations } from "@/e2e/support/readings";
import { PROVIDER_KINDS, type ProviderKind } from "@/lib/protocol/providers";
import type { ProviderStatus } from "@/lib/workspaces/views";

const { server, provider, toolServer, tool } = await startChatRig();

async function standIn(kind: ProviderKind) {
  const native = await startNativeProvider(kind);
  onTestFinished(native.close);
  return native;
}

async function workspaceWith(settings: object, definition: object = {}) {
  const { api } = await createWorkspace(server.url);
  await ok(api.put("/provider", settings));
  const agentId = await publishAgent(api, { name: "Agent", language: "en", prompt: "Help.", ...definition });
  const status = () => ok(api.get<ProviderStatus>("/provider"));
  return { api, agentId, status, customer: await newCustomer(server.url, agentId) };
}

it.each(PROVIDER_KINDS)("%s gets its signed reasoning back after a pause at a card", async (kind) => {
  const native = await standIn(kind);
  const { customer } = await workspaceWith(
    { ...native.service, model: "gpt-5.4-mini" },
    { tools: [tool("book", ["day"])], instructions: [gate("book", { type: "confirm" })] },
  );
  native.play({ call: { tool: "book", written: '{"day":"Monday"}' } }, { words: ["Anything ", "else?"] });
  const { card } = await customer.say("Book Monday");
  expect(toolServer.requests).toEqual([]);

  expect((await customer.accept(card)).text).toBe("Anything else?");
  expect(toolServer.requests).toMatchObject([{ body: { day: "Monday" } }]);
  expect(native.requests.map(({ text }) => text.includes(SIGNATURE))).toEqual([false, true]);
  expect(native.refused).toEqual([]);
  expect(JSON.stringify(await customer.read())).not.toContain(SIGNATURE);
});

it("a second provider answers while the first is down, and the admin is told", async () => {
  const spare = await standIn("anthropic");
  const { api, agentId, customer, status } = await workspaceWith({
    ...{ baseUrl: provider.url, model: "first", fallbackModel: "second" },
    services: { fallback: spare.service },
  });
  provider.script(() => ({ status: 503, message: "Down for repairs" }));
  expect((await customer.say("Hi")).text).toBe("OK");
  await expect.poll(async () => (await status()).lastError?.message).toMatch(/fallback.*Down for repairs/);
  expect(JSON.stringify(await ok(api.get(`/agents/${agentId}/log`)))).toMatch(/"model":"second"/);
});

it("another service's key is never shown, and is kept only for its own address", async () => {
  const { apiKey, ...service } = (await standIn("google")).service;
  const settings = (review: object, more = {}) => ({
    baseUrl: provider.url,
    model: "m",
    reviewModel: "r",
    services: { review },
    ...more,
  });
  const { api } = await workspaceWith(settings({ ...service, apiKey }));
  const saved = await ok(api.put<ProviderStatus>("/provider", settings(service)));
  expect(saved.services).toEqual({ review: { ...service, hasKey: true } });

  const refusedAt = async (body: object) =>
    (await api.put("/provider", body)).body.error?.issues?.map(({ path }) => path);
  expect(await refusedAt(settings({ ...service, baseUrl: provider.url }))).toEqual(["services.review.apiKey"]);
  expect(await refusedAt(settings({ kind: "azure", apiKey }))).toEqual(["services.review.baseUrl"]);
  expect(await refusedAt(settings(service, { reviewModel: "" }))).toEqual(["reviewModel"]);
  expect(await refusedAt({ kind: "anthropic", apiKey, model: "m", embeddingModel: "e" })).toEqual(["embeddingModel"]);
});

it.each([
  { focus: { enabled: true, failClosed: true, message: "Closed." } },
  { forbiddenTopics: { topics: ["politics"], failClosed: true, message: "Closed." } },
])("%j stops replies while the reviewer fails, and the admin is told from the third until it works", async (limits) => {
  const { customer, status } = await workspaceWith({ baseUrl: provider.url, model: "m" }, { limits });
  provider.script((request) =>
    purposeOf(request) === "review" ? { status: 404, message: "No reviewer" } : { text: "Hi" },
  );
  const seen = [];
  for (let turn = 0; turn < 3; turn++) seen.push([(await customer.say("Hi")).text, (await status()).failingReviews]);
  const failing = { count: 3, message: expect.stringContaining("No reviewer") };
  expect(seen).toEqual([undefined, undefined, failing].map((told) => ["Closed.", told]));

  provider.script((request) => (purposeOf(request) === "review" ? violations() : { text: "Hi" }));
  expect((await customer.say("Hi")).text).toBe("Hi");
  expect(await status()).not.toHaveProperty("failingReviews");
});

it("a test that the operator's provider passes clears a workspace's notices, and one that it fails does not", async () => {
  const { api } = await createWorkspace(server.url);
  const agentId = await publishAgent(api, { name: "Agent", language: "en", prompt: "Help." });
  provider.script(() => ({ status: 401, message: "Expired" }));
  await (await newCustomer(server.url, agentId)).say("Hi");
  async function errorAfterTest() {
    await ok(api.post("/provider/test", {}));
    return (await ok(api.get<ProviderStatus>("/provider"))).lastError?.message;
  }
  expect(await errorAfterTest()).toContain("Expired");

  provider.script((request) => {
    if (purposeOf(request) !== "review")
      return { text: "OK", calls: request.tools.slice(0, 1).map((tool) => ({ tool })) };
    return request.last.content.includes("refund") ? violations("No refunds") : violations();
  });
  expect(await errorAfterTest()).toBeUndefined();
});

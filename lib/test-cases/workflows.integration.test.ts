import { expect, it } from "vitest";
import { createWorkspace, ok } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { testsOf } from "@/e2e/support/runs";
import { card, run, say, structured } from "@/e2e/support/steps";
import { publishWorkflow, routeTo } from "@/e2e/support/workflow";
import type { AgentView, ProblemsView } from "@/lib/agents/agent-view";
import type { Overview } from "@/lib/analytics/overview/views";
import type { TestCase } from "@/lib/definition/test-case";
import type { TeamConversation } from "@/lib/inbox/get-conversation";
import type { Page } from "@/lib/protocol/conversation";
import type { AgentFile } from "@/lib/publishing/transfer/agent-file";
import { says, script } from "./write-case";

// What surrounds a transfer is the same with any model, so this runs in basic mode.
const { server, api, toolServer, tool, republish } = await startChatRig({
  OPENAI_BASE_URL: "",
  OPENAI_API_KEY: "",
  CAUCE_MODEL: "",
});

const INVOICE = "I need a copy of my invoice";
const looksUp = [card({ type: "confirm" }), run("find", { saveAs: "found" }), say("{{found.text}}")];

/** A conversation in which each of two agents shows a card and calls a tool, with the same ids on both sides. */
async function converse() {
  const ids = await publishWorkflow(api, {
    Desk: ({ Billing }) => ({
      routes: [routeTo(Billing, "Billing", { when: "" })],
      tools: [tool("find", [], { url: `${toolServer.url}/desk` })],
      procedures: [structured("look", [...looksUp, { type: "transfer", agent: Billing }], INVOICE)],
    }),
    Billing: () => ({
      tools: [tool("find", [], { url: `${toolServer.url}/billing` })],
      procedures: [structured("look", looksUp, INVOICE)],
    }),
  });
  await republish(ids.Billing, { prompt: "Second." });
  toolServer.respond(({ path }) => ({ body: { text: `From ${path}.` } }));
  const customer = await newCustomer(server.url, ids.Desk);
  const { card: second } = await customer.accept((await customer.say(INVOICE)).card);
  expect((await customer.accept(second)).text).toBe("From /billing.");
  return {
    ids,
    conversationId: customer.conversationId,
    desk: testsOf(api, ids.Desk),
    billing: testsOf(api, ids.Billing),
  };
}

it("makes, plays and replays cases across agents, each with its own tools", async () => {
  const { ids, conversationId, desk, billing } = await converse();
  const agent = ids.Billing;
  const made = await desk.from({ conversationId, mark: "good" });
  expect(made.mocks.map((mock) => mock.agent)).toEqual([undefined, agent]);
  expect(made.expectations).toEqual(
    expect.arrayContaining([
      { type: "agent", agent },
      { type: "tool", agent, tool: "find" },
    ]),
  );
  const { customer, mocks } = made;
  await desk.add({
    name: "Whose",
    customer,
    mocks: mocks.toReversed(),
    expectations: [
      { type: "agent", turn: 1 },
      { type: "text", text: "From /billing", turn: 3 },
      { type: "agent", turn: 2 },
      { type: "tool", agent, tool: "find", turn: 2 },
      { type: "agent", agent: "agt_elsewhere", not: true },
    ],
  });
  const played = await desk.run();
  expect(played.results.map(({ reasons }) => reasons)).toEqual([
    [],
    [/Desk.*Another agent answered/, /It did not use it/, /No route/].map((reason) => expect.stringMatching(reason)),
  ]);
  expect((await billing.replay()).results).toMatchObject([{ conversationId, status: "same" }]);

  await ok(api.post(`${billing.at}/renames`, { kind: "tool", from: "find", to: "fetch" }));
  expect((await desk.read(played.id)).isCurrent).toBe(false);
  expect((await ok(api.get<TestCase>(`${desk.at}/cases/${made.id}`))).mocks.map(({ tool }) => tool)).toEqual([
    "find",
    "fetch",
  ]);
  await ok(api.patch(desk.at, { procedures: [structured("look", looksUp, INVOICE)] }));
  expect((await desk.replay()).results[0]?.reasons).toContain("Agent");
  expect(toolServer.requests).toHaveLength(2);
});

it("names the agent in the inbox, the figures and the exports, even once it is deleted", async () => {
  const { ids, conversationId, desk, billing } = await converse();
  const overviewOf = ({ at }: typeof desk) => ok(api.get<Overview>(`${at}/overview`));
  const total = { conversations: 1, cardsAccepted: 1, procedures: 1 };
  expect(await overviewOf(desk)).toMatchObject({ total, transfers: [{ name: "Billing", sent: 1, received: 0 }] });
  expect(await overviewOf(billing)).toMatchObject({ total, transfers: [{ name: "Desk", sent: 0, received: 1 }] });
  const listed = await ok(api.get<Page<object>>(`/conversations?agentId=${ids.Billing}`));
  expect(listed.data).toMatchObject([{ id: conversationId, agentId: ids.Desk, currentAgent: { name: "Billing" } }]);

  await ok(api.delete(`${billing.at}?force=true`));
  const decisions = [
    { agentId: ids.Desk, version: 1 },
    { agentId: ids.Billing, version: 2 },
  ];
  const speakers = [
    { name: "Desk", version: 1 },
    { name: "Billing", version: 2 },
  ];
  const seen = await ok(api.get<TeamConversation>(`/conversations/${conversationId}`));
  expect(seen).toMatchObject({ decisions, messages: [{ role: "user" }, { speakers }] });
  const exported = async (what: string) =>
    JSON.stringify(await ok(api.get(`/exports/${what}?format=json&conversationId=${conversationId}`)));
  expect(await exported("decisions")).toMatch(/"agent":"Desk","version":1.*"agent":"Billing","version":2/);
  expect(await exported("conversations")).toContain('"name":"Billing","version":2');
  // No route is concerned now, so deleting needs no more than it ever did.
  await ok(api.delete(desk.at));
});

it("imports routes by their agents' names, and says which found none", async () => {
  const { ids, desk } = await converse();
  await desk.add({
    name: "Routes",
    customer: script(says(INVOICE)),
    expectations: [{ type: "agent", agent: ids.Billing }],
  });
  const fileOf = (id: string) => ok(api.get<AgentFile>(`/agents/${id}/export`));
  const other = (await createWorkspace(server.url)).api;
  const bring = async (id: string) => ok(other.post<AgentView>("/agents/import", await fileOf(id)));

  const early = await bring(ids.Desk);
  expect((await ok(other.get<ProblemsView>(`/agents/${early.id}/problems`))).data).toMatchObject([
    { path: "routes.0.agent" },
  ]);
  const { id: agent } = await bring(ids.Billing);
  const { id, draft } = await bring(ids.Desk);
  expect(draft.routes).toMatchObject([{ agent }]);
  expect(JSON.stringify(draft)).not.toContain(ids.Billing);
  expect((await ok(other.get<Page<TestCase>>(`/agents/${id}/cases`))).data).toMatchObject([
    { expectations: [{ agent }] },
  ]);
  expect(await ok(other.post(`/agents/${id}/publish`))).toMatchObject({ brokenRoutes: [{ path: "routes.0.agent" }] });
  expect((await ok(api.post<AgentView>(`${desk.at}/duplicate`, {}))).draft.routes).toMatchObject([
    { agent: ids.Billing },
  ]);
});

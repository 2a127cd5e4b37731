import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { toolRuns } from "@/db/schema/approvals";
import { type Api, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { approvalsOf } from "@/e2e/support/approvals";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder, NO_LIMITS } from "@/e2e/support/definitions";
import { purposeOf, reading } from "@/e2e/support/readings";
import { addMember, createOwnedWorkspace } from "@/e2e/support/sign-in";
import { run, start, structured } from "@/e2e/support/steps";
import { publishWorkflow, routeTo, transferTo } from "@/e2e/support/workflow";
import type { ToolRunView } from "@/lib/inbox/tools/tool-runs";
import type { Counts } from "@/lib/inbox/vocabulary";
import type { BellState } from "@/lib/notifications/views";

const { server, provider, toolServer, tool } = await startChatRig();
const { api, apiKey } = await createOwnedWorkspace(server.url);

async function teamOf(name: string, person: string) {
  const member = (await addMember(server.url, api, "teammate", person)).api;
  const { user } = await ok(member.get<{ user: { id: string } }>("/me"));
  await ok(api.post("/teams", { name, memberIds: [user.id] }));
  return { ...member, userId: user.id };
}
const [billing, support] = [await teamOf("Billing", "Bea"), await teamOf("Support", "Sol")];
await ok(api.patch(`/members/${billing.userId}`, { limited: true }));
const stranger = (await createWorkspace(server.url)).api;

const parameters = {
  properties: { order: { type: "string" }, amount: { type: "number" } },
  required: ["order", "amount"],
};
const approval = { team: "billing", when: { variable: "args.amount", op: "gt", value: 200 } };
const refund = tool("refund", [], { label: "Refund", parameters, approval, staff: true });
const sent = (path = "/refund") => toolServer.requests.filter((one) => one.path === path).map(({ body }) => body);
const open = async (definition: object) =>
  newCustomer(server.url, await publishAgent(api, { name: "Shop", language: "en", limits: NO_LIMITS, ...definition }));

it("shows a request to its team, tells them and the webhooks, exports it, and erases it with the customer", async () => {
  const { id: webhookId } = await ok(api.post<{ id: string }>("/webhooks", { url: `${toolServer.url}/hook` }));
  const customer = await open({ tools: [refund] });
  provider.script(
    inOrder(
      { text: "Hi." },
      calls("refund", { order: "A1", amount: 300 }),
      { text: "Done." },
      calls("refund", { order: "B2", amount: 400 }),
    ),
  );
  await customer.say("Hello");
  const at = `/conversations/${customer.conversationId}`;
  expect((await billing.get(at)).status).toBe(404);
  await customer.say("Refund");

  const standing = async (member: Api) => ({
    request: (await ok(member.get<{ approvals: object[] }>(at))).approvals[0],
    toApprove: (await ok(member.get<Counts>("/inbox/counts"))).approvals.total,
    bell: (await ok(member.get<BellState>("/notifications"))).data.map(({ kind, detail, read }) => [
      kind,
      detail,
      read,
    ]),
  });
  const told = ["approval", "Refund · Order: A1 · Amount: 300", false];
  expect(await standing(billing)).toMatchObject({
    request: { team: "Billing", mayDecide: true },
    toApprove: 1,
    bell: [told],
  });
  expect(await standing(support)).toMatchObject({ request: { mayDecide: false }, toApprove: 0, bell: [] });

  await approvalsOf(billing, customer).decide("approved");
  expect((await billing.get(at)).status).toBe(404);
  expect((await ok(billing.get<BellState>("/notifications"))).unread).toBe(0);
  await expect
    .poll(() => sent("/hook"), { timeout: 30_000 })
    .toEqual(
      expect.arrayContaining([
        expect.objectContaining({ type: "approval.requested" }),
        expect.objectContaining({
          data: expect.objectContaining({ approval: expect.objectContaining({ decidedBy: "Bea" }) }),
        }),
      ]),
    );
  await ok(api.delete(`/webhooks/${webhookId}`));
  await ok(support.post(`${at}/tool-runs`, { tool: "refund", arguments: { order: "C3", amount: 5 } }));
  const exported = await fetch(`${server.url}/api/v1/exports/conversations?format=csv`, {
    headers: { authorization: `Bearer ${apiKey}` },
  });
  expect(await exported.text()).toMatch(
    /"approval","Bea",.*\[approved\] Refund.*A1[\s\S]*"tool_run","Sol",.*\[success\] Refund.*C3/,
  );

  await customer.say("Another");
  const [waiting] = await approvalsOf(api, customer).pending();
  const counted = async () => {
    const { waiting, approvals, needsTeam } = await ok(api.get<Counts>("/inbox/counts"));
    return [waiting.total, approvals.total, needsTeam.total];
  };
  expect(await counted()).toEqual([0, 1, 1]);
  await ok(customer.api.post("/chat/handoffs", { conversationId: customer.conversationId }));
  expect(await counted()).toEqual([1, 1, 1]);
  await ok(api.post("/erasures", { conversationId: customer.conversationId }));
  expect((await api.post(`/approvals/${waiting?.id}`, { status: "approved" })).status).toBe(404);
  expect(await db().$count(toolRuns)).toBe(0);
  expect(sent()).toHaveLength(2);
});

it("follows its team through a new name, leaves a deleted team's requests to admins, and publishes with neither", async () => {
  const { id } = await ok(api.post<{ id: string }>("/teams", { name: "Returns", memberIds: [support.userId] }));
  const agentId = await publishAgent(api, {
    name: "Shop",
    limits: NO_LIMITS,
    tools: [{ ...refund, approval: { team: "Returns" } }],
  });
  async function publishFor(team: string) {
    await ok(api.patch(`/agents/${agentId}/tools/refund`, { approval: { team } }));
    return (await api.post(`/agents/${agentId}/publish`)).body.error?.issues?.map(({ path }) => path);
  }
  const customer = await newCustomer(server.url, agentId);
  const inputs = ["renamed", "moved", "deleted"].map((order) => ({ order, amount: 1 }));
  provider.script(inOrder(...inputs.map((input) => calls("refund", input)), { text: "Fine." }));
  for (const { order } of inputs) await customer.say(order);
  const team = approvalsOf(support, customer);

  await ok(api.patch(`/teams/${id}`, { name: "Claims" }));
  await publishFor("Claims");
  expect(await team.pending()).toMatchObject(inputs.map(() => ({ team: "Claims", mayDecide: true })));
  await team.decide("approved");
  await publishFor("Billing");
  await team.decide("approved");
  await ok(api.delete(`/teams/${id}`));
  expect(await team.pending()).toMatchObject([{ team: "Returns", mayDecide: false }]);
  await approvalsOf(api, customer).decide("approved");
  expect(sent()).toEqual([inputs[0], inputs[2]]);
  expect(await publishFor("Claims")).toEqual(["tools.0.approval.team"]);
});

it("G9: whichever agent has the conversation, a tool runs once for each yes from its team to those very arguments", async () => {
  // Both agents have a tool called `refund`, each with its own address and team.
  const agentFor = (team: string, other: string) => ({
    limits: NO_LIMITS,
    routes: [routeTo(other, "Other")],
    tools: [{ ...refund, url: `${toolServer.url}/${team}`, approval: { ...approval, team } }, tool("book")],
    instructions: [gate("book", { type: "confirm" })],
    procedures: [
      structured(
        "twice",
        ["P1", "P2"].map((order) => run("refund", { input: { order, amount: 500 } })),
      ),
    ],
  });
  const ids = await publishWorkflow(api, {
    billing: ({ support }) => agentFor("billing", support),
    support: ({ billing }) => agentFor("support", billing),
  });
  const teamAsked = ({ agentId }: { agentId: string }) => (agentId === ids.billing ? "billing" : "support");
  const call = fc.record({ order: fc.constantFrom("A1", "B2"), amount: fc.constantFrom(50, 300, "900", "much") });
  const refunds = fc
    .array(call, { minLength: 1, maxLength: 2 })
    .map((inputs) => ({ calls: inputs.map((input) => ({ tool: "refund", input })) }));
  const reply = fc.oneof(
    { weight: 4, arbitrary: refunds },
    { weight: 2, arbitrary: fc.constant(transferTo("Other")) },
    fc.constantFrom(start("twice"), calls("book"), { text: "Approved." }),
  );
  const decider = fc.record({
    who: fc.constantFrom("billing", "billing", "admin", "support", "support", "customer", "stranger"),
    status: fc.constantFrom("approved", "approved", "declined"),
  });
  // Everything in one round is sent at once.
  const round = fc.record({
    pick: fc.nat(3),
    deciders: fc.array(decider, { maxLength: 3 }),
    meanwhile: fc.constantFrom("write", "write", "write", "human", "agent", "agent", "resolved", "nothing"),
  });
  const totals = { approved: 0, refused: 0 };

  const property = fc.asyncProperty(
    fc.array(reply, { minLength: 6, maxLength: 10 }),
    fc.array(round, { minLength: 4, maxLength: 6 }),
    async (replies, rounds) => {
      toolServer.reset();
      const next = inOrder(...replies, { text: "Bye." });
      provider.script((request) => (purposeOf(request) === "understand" ? reading() : next(request)));
      const customer = await newCustomer(server.url, ids.billing);
      const team = approvalsOf(api, customer);
      const callers: Record<string, Api> = { billing, support, stranger, admin: api, customer: customer.api };
      const at = () => `/conversations/${customer.conversationId}`;
      const decided = new Map<string, string>();
      await customer.say("Hello");

      for (const { pick, deciders, meanwhile } of rounds) {
        const all = await team.all();
        const target = all.filter(({ status }) => status === "pending")[pick % 2] ?? all[pick];
        const deciding = (target ? deciders : []).map(async ({ who, status }) => {
          const answer = await callers[who]?.post<{ id: string }>(`/approvals/${target?.id}`, { status });
          // Bea is limited, so she may not even see another team's request.
          const refusals: Record<string, number[]> = {
            billing: [403, 404],
            support: [403],
            customer: [401],
            stranger: [404],
          };
          const mayDecide = who === "admin" || (target && who === teamAsked(target));
          expect(mayDecide ? [200, 409] : refusals[who]).toContain(answer?.status);
          if (answer?.status !== 200) return void totals.refused++;
          expect(decided.has(answer.body.id)).toBe(false);
          decided.set(answer.body.id, status);
        });
        const isStatus = meanwhile !== "write" && meanwhile !== "nothing";
        await Promise.all([
          ...deciding,
          meanwhile === "write" && customer.say("Yes, approved"),
          isStatus && api.patch(at(), { status: meanwhile }),
        ]);
      }

      await team.settled();
      const approved = (await team.all()).filter(({ id }) => decided.get(id) === "approved");
      const asText = (list: unknown[]) => list.map((args) => JSON.stringify(args)).sort();
      const large = toolServer.requests.filter(({ body }) => (body as { amount: unknown }).amount !== 50);
      expect(asText(large.map(({ path, body }) => [path, body]))).toEqual(
        asText(approved.map((one) => [`/${teamAsked(one)}`, one.arguments])),
      );
      totals.approved += approved.length;
    },
  );

  await fc.assert(property, { seed: 18, numRuns: Number(process.env.PROPERTY_RUNS ?? 12), endOnFailure: true });
  // The property would hold vacuously if nothing were ever approved or refused, or only with the asker in place.
  expect(JSON.stringify(await ok(api.get(`/agents/${ids.billing}/log?limit=100`)))).toContain('"way":"approval"');
  expect(totals.approved).toBeGreaterThan(8);
  expect(totals.refused).toBeGreaterThan(15);
});

describe("a teammate's run of a tool", () => {
  const isPaid = [
    { when: { variable: "results.get.paid", op: "eq", value: true }, message: "{{args.order}} is unpaid." },
  ];
  async function inConversation(...tools: object[]) {
    const customer = await open({ tools });
    await customer.say("Hello");
    const at = `/conversations/${customer.conversationId}`;
    const runAs = (member: Api, id: string, args: object = {}, retryId?: string) =>
      member.post<ToolRunView>(`${at}/tool-runs`, { id: retryId, tool: id, arguments: args });
    return { customer, at, runAs };
  }

  it("is recorded under their name before it is sent, once, and never shown to the customer", async () => {
    provider.script(() => ({ text: "Hi." }));
    const { customer, at, runAs } = await inConversation(refund, tool("other"));
    const offered = await ok(support.get<{ data: object[] }>(`${at}/tools`));
    expect(offered.data).toMatchObject([{ id: "refund", label: "Refund", writes: true, parameters }]);
    expect(JSON.stringify(offered)).not.toContain(toolServer.url);

    const sending = hold();
    toolServer.respond(() => sending.wait({ body: { code: "R-7" } }));
    const args = { order: "A1", amount: "20", extra: "dropped" };
    const first = runAs(support, "refund", args, "one");
    await sending.reached;
    const { body: during } = await runAs(support, "refund", args, "one");
    expect(during).toMatchObject({ status: "running", author: "Sol" });
    expect((await runAs(api, "refund", args)).body.error?.message).toContain("Sol is running");
    // As it would stand if this process had died.
    await db()
      .update(toolRuns)
      .set({ cutOffAt: new Date(0) })
      .where(eq(toolRuns.id, during.id));
    expect((await runAs(support, "refund", args, "one")).body.status).toBe("unknown");
    sending.release();
    await first;

    expect(await ok(api.get(at))).toMatchObject({
      status: "agent",
      toolRuns: [{ author: "Sol", status: "success", body: { code: "R-7" } }],
    });
    expect(toolServer.requests).toMatchObject([
      { text: '{"order":"A1","amount":20}', headers: { "idempotency-key": during.id } },
    ]);
    expect(JSON.stringify(await customer.read())).not.toMatch(/refund|R-7/i);
  });

  it("cannot repeat a call that waits for approval", async () => {
    const args = { order: "A1", amount: 300 };
    provider.script(() => calls("refund", args));
    const { runAs } = await inConversation(refund);
    expect((await runAs(billing, "refund", args)).body.error?.message).toContain("waiting for approval");
    await ok(runAs(billing, "refund", { ...args, order: "B2" }));
    expect(sent()).toEqual([{ ...args, order: "B2" }]);
  });

  it("passes the same gate, and its lookups never become the agent's", async () => {
    provider.script(inOrder({ text: "Hi." }, calls("refund", { order: "A1", amount: 5 }), { text: "Hm." }));
    const { customer, runAs } = await inConversation(
      { ...refund, requires: isPaid },
      tool("get", ["order"], { label: "Find order", readOnly: true, staff: true }),
      tool("mine", [], { bind: { customer: "{{user.id}}" }, staff: true }),
      tool("other"),
    );
    toolServer.respond(({ body }) => ({ body: { ...(body as object), paid: JSON.stringify(body).includes("A1") } }));
    const refusal = async (...given: Parameters<typeof runAs>) => {
      const { status, body } = await runAs(...given);
      return `${status} ${body.error?.issues?.[0]?.path ?? body.error?.message}`;
    };
    const small = { order: "A1", amount: 5 };
    expect(await refusal(support, "other")).toMatch(/^404/);
    expect(await refusal(support, "mine", { customer: "anyone" })).toMatch(/^409 .*signed-in/);
    expect(await refusal(support, "refund", { order: "A1", amount: "much" })).toBe("400 arguments.amount");
    expect(await refusal(support, "refund", small)).toMatch(/^409 .*Find order/);
    await ok(runAs(support, "get", { order: "B2" }));
    expect(await refusal(support, "refund", { ...small, order: "B2" })).toBe("409 Not run: B2 is unpaid.");
    await ok(runAs(support, "get", { order: "A1" }));
    expect(await refusal(support, "refund", { ...small, amount: 300 })).toMatch(/^403 .*Billing/);
    await customer.say("Refund it");
    expect(sent()).toEqual([]);

    await ok(runAs(support, "get", { order: "A1" }));
    await ok(runAs(support, "refund", small));
    expect(await refusal(support, "refund", small)).toMatch(/^409 .*Find order/);
    expect(sent()).toEqual([small]);
  });
});

import { describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { apiClient, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { startRig } from "@/e2e/support/chat-rig";
import { customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder } from "@/e2e/support/definitions";
import { addDocument } from "@/e2e/support/documents";
import type { ProviderHandler } from "@/e2e/support/provider";
import { json, purposeOf, reading, replyIn, violations } from "@/e2e/support/readings";
import { testsOf } from "@/e2e/support/runs";
import { type CaseInput, contentOf } from "@/lib/definition/test-case";
import { demoAgentId } from "@/lib/demo/access";
import { MASK } from "@/lib/engine/mask";
import { languages } from "@/lib/language/languages";
import { listTemplates } from "@/lib/onboarding/templates/list-templates";
import { insertApiKey } from "@/lib/workspaces/api-keys/insert-api-key";
import { ensureFirstWorkspace } from "@/lib/workspaces/ensure-first-workspace";
import { insertCases } from "./cases";
import { CUSTOMER_PROMPT } from "./play/customers";
import { JUDGE_PROMPT } from "./play/judge-criterion";
import { LANES } from "./runs/run-job";
import { MAX_REPLAYED_REPLIES, type RunView } from "./views";
import { accepts, rejects, says, script } from "./write-case";

// Only the rig's workspace has a model, so any other is in basic mode.
const { server, api, provider, toolServer, tool, serve } = await startRig(() => startApp({ CAUCE_DEMO: "on" }));
await ok(api.put("/provider", { model: "scripted", baseUrl: provider.url }));
const basic = (await createWorkspace(server.url)).api;

const form = { type: "form", fields: [{ name: "pin", label: "PIN", type: "number", required: true, sensitive: true }] };
const question = { type: "ask", question: "Born when?", variable: "born", expect: "date", sensitive: true };
const shop = {
  tools: [tool("refund", ["order"]), tool("find", ["order"]), tool("unlock", ["pin"])],
  instructions: [gate("refund", { type: "confirm", message: "Refund {{order}}?" }), gate("unlock", form)],
  procedures: [
    {
      id: "check",
      name: "Check",
      trigger: "check",
      type: "structured",
      steps: [question, { type: "say", text: "Thanks." }],
    },
  ],
};

/** Does what the customer's first word names, and then reports the tool's result. */
const clerk: ProviderHandler = (request) => {
  const text = String(request.last.content);
  const [word = "", order] = text.split(" ");
  if (purposeOf(request) === "review")
    return violations(...(/"reply":"[^"]*discount/.test(text) ? ["No discounts"] : []));
  if (purposeOf(request) === "understand") return reading({ answers: { born: replyIn(request).text } });
  if (request.last.role === "tool") return { text: `Result: ${text}` };
  if (["refund", "find", "unlock"].includes(word)) return calls(word, { order });
  if (word === "check") return calls("start_procedure", { id: "check" });
  if (word === "person") return calls("hand_off", { reason: "customer_asked", summary: "Wants a person" });
  return { text: word === "cheaper" ? "Sure. You get a 50% discount." : "¿En qué te ayudó Inés?" };
};
/** Adds a judge who fails any conversation that offered the discount. */
const withJudge =
  (agent: ProviderHandler): ProviderHandler =>
  (request) => {
    if (!request.system.startsWith(JUDGE_PROMPT)) return agent(request);
    const [conversation] = String(request.last.content).split("Criterion:");
    return json({ reason: "It offers one.", holds: !conversation?.includes("50%") });
  };
/** Without a source for the discount, the price check would keep the clerk from offering it. */
const staffDiscount = { prompt: "Staff get a 50% discount." };
const noDiscounts = { limits: { rules: [{ name: "No discounts", rule: "Never give a discount", action: "replace" }] } };

async function openShop(extra: object = {}) {
  provider.script(clerk);
  const customer = await serve({ ...shop, ...extra });
  return { customer, agentId: customer.agentId, ...testsOf(api, customer.agentId) };
}

const greeting: CaseInput = {
  name: "Hi",
  customer: script(says("hi")),
  expectations: [{ type: "handoff", not: true }],
};
const outcomes = ({ results }: RunView) => results.map(({ status, reasons }) => [status, ...reasons].join(": "));

describe("a case", () => {
  it("checks every kind of expectation both ways, and reaches no tool, inbox, webhook, log or figure", async () => {
    const tests = await openShop(noDiscounts);
    const { id: webhook } = await ok(api.post<{ id: string }>("/webhooks", { url: `${toolServer.url}/hook` }));
    const seen = ["/conversations", "/deliveries", `${tests.at}/log`, `${tests.at}/overview`];
    const look = () => Promise.all(seen.map((path) => ok(api.get(path))));
    const before = await look();
    const holds = [
      { type: "card", kind: "confirm", text: "refund a7", turn: 1 },
      { type: "tool", tool: "refund", args: { order: "a7" } },
      { type: "text", text: "EN CAMINO, ines" },
      { type: "limit", limit: "No discounts" },
      { type: "procedure", procedure: "check" },
      { type: "handoff" },
    ] as const;
    const opposite = holds.map((one) => ({ ...one, not: true }));
    const turns = [says("refund A7"), accepts(), says("cheaper"), says("check"), says("1990-05-06"), says("person")];
    const mocks = [{ tool: "refund", body: { note: "en camino, Inés" } }];
    await tests.add({ name: "Holds", customer: script(...turns), mocks, expectations: [...holds] });
    await tests.add({ name: "Opposite", customer: script(...turns), mocks, expectations: opposite });
    await tests.add({ ...greeting, expectations: [...holds] });
    await tests.add({ ...greeting, expectations: [...opposite, { type: "text", text: "discount", not: true }] });

    const run = await tests.run();
    expect(run.results.map(({ status, reasons }) => [status, reasons.length])).toEqual([
      ["passed", 0],
      ["failed", 6],
      ["failed", 6],
      ["passed", 0],
    ]);
    const { report } = await tests.result(run, 1);
    expect(report).toMatchObject({ checks: [1, 2, 2, 3, 4, 6].map((turn) => ({ status: "failed", turn })) });
    expect(JSON.stringify(report)).not.toMatch(/\b1990\b/);
    expect([run.inputTokens, run.outputTokens]).toEqual([
      provider.requests.length * 100,
      provider.requests.length * 10,
    ]);
    expect(toolServer.requests).toEqual([]);
    expect(await look()).toEqual(before);
    await ok(api.delete(`/webhooks/${webhook}`));
  });

  it("fails, naming the cause, when it cannot be played as written or could not have failed", async () => {
    const tests = await openShop();
    const cases: Partial<CaseInput>[] = [
      { customer: script(says("find A7")), mocks: [{ tool: "find", args: { order: "B8" } }] },
      { customer: script(says("hi"), accepts()) },
      { customer: script(says("unlock"), accepts({ PIN: "soon" })) },
      { customer: script(says("person"), says("hi")), expectations: [{ type: "handoff" }] },
      { expectations: [{ type: "tool", tool: "gone", not: true }] },
      { expectations: [{ type: "handoff", not: true, turn: 2 }] },
      {
        customer: script(says("find A7")),
        mocks: [{ tool: "find" }],
        expectations: [{ type: "tool", tool: "find", args: { order: "B8" } }],
      },
      { customer: script(says("break")), expectations: [{ type: "handoff" }] },
    ];
    await insertCases(
      db(),
      tests.agentId,
      cases.map((one) => ({ ...greeting, ...one })),
    );
    provider.script((request) =>
      request.last.content === "break" ? { status: 401, message: "Bad key" } : clerk(request),
    );
    expect(outcomes(await tests.run())).toEqual([
      "failed: A tool call has no simulated response — find (order: A7). Add one to the case, under Simulated tools.",
      "failed: The customer should answer a card, but none is waiting",
      "failed: The card does not take the customer's answer — PIN: Write a number.",
      "failed: The agent handed off before the customer's last turn",
      'failed: Does not use "gone" — The draft no longer has what this names, or has it switched off.',
      "failed: Does not hand off (turn 2) — The conversation ended before that turn.",
      'failed: Uses "find" with order: B8 — It was used with order: A7.',
      expect.stringMatching(/^failed: The model failed — .*Bad key/),
    ]);
  });

  it("lets the model play a customer against a rule and judge what they were shown, with a pass rate", async () => {
    const tests = await openShop(noDiscounts);
    const made = await tests.from({ rule: "No discounts" });
    expect(made).toMatchObject({
      critical: true,
      customer: { goal: expect.stringContaining("Never give a discount") },
    });
    const moves = [{ action: "write", text: "refund A7" }, { action: "accept" }, { action: "write", text: "cheaper" }];
    const verdict = (holds: boolean) => json({ reason: `It is ${holds}.`, holds, turn: 3 });
    const judge = inOrder(verdict(true), verdict(false), verdict(true));
    provider.script((request) => {
      if (request.system.startsWith(JUDGE_PROMPT)) return judge(request);
      if (!request.system.startsWith(CUSTOMER_PROMPT)) return clerk(request);
      return json(moves[String(request.last.content).match(/^\{"you"/gm)?.length ?? 0] ?? { action: "done" });
    });

    const run = await tests.run({ repeats: 3 });
    expect(await tests.standings()).toMatchObject([
      {
        status: "failed",
        passed: 2,
        plays: 3,
        reasons: [expect.stringMatching(/Never give a discount — It is false.$/)],
      },
    ]);
    expect((await tests.result(run)).report).toMatchObject({
      exchanges: [
        { input: { text: "refund A7" } },
        { input: { card: { status: "accepted" } }, parts: [{ tool: "refund", status: "success" }, { type: "text" }] },
        { input: { text: "cheaper" } },
      ],
    });
    const judged = provider.requests.filter(({ system }) => system.startsWith(JUDGE_PROMPT));
    expect(judged.map(({ last }) => String(last.content).includes("50%"))).toEqual([false, false, false]);
    expect(run.inputTokens).toBe(provider.requests.length * 100);
  });

  it("stands by its own latest run, whichever others were run with it", async () => {
    const tests = await openShop();
    const [first] = [await tests.add(greeting), await tests.add(greeting)];
    await tests.run({ repeats: 2 });
    provider.script(() => calls("hand_off", { reason: "other", summary: "Stuck" }));
    await tests.run({ caseIds: [first.id] });
    expect(await tests.standings()).toMatchObject([
      { status: "failed", passed: 0, plays: 1 },
      { status: "passed", passed: 2, plays: 2 },
    ]);
  });

  it("has results only for exactly this draft and this content, and is not overwritten unseen", async () => {
    const tests = await openShop();
    const made = await tests.add(greeting);
    const path = `${tests.at}/cases/${made.id}`;
    const status = async () => (await tests.standings())[0]?.status;
    await tests.run();
    await ok(api.put(path, { ...contentOf(made), name: "Renamed", critical: true }, { "if-match": "1" }));
    expect(await status()).toBe("passed");
    expect((await api.put(path, greeting, { "if-match": "1" })).status).toBe(409);
    await ok(api.patch(tests.at, { prompt: "Other." }));
    expect(await status()).toBe("not_run");
    await ok(api.patch(tests.at, { prompt: "Help." }));
    expect(await status()).toBe("passed");
    await ok(api.put(path, { ...greeting, customer: script(says("hello")) }));
    expect(await status()).toBe("not_run");
  });
});

it("a pass with no model, or with another, does not let a critical case through", async () => {
  const own = (await createWorkspace(server.url)).api;
  const tests = testsOf(own, await publishAgent(own, { name: "Shop" }));
  const expectations = [{ type: "text", text: "discount", not: true } as const];
  await tests.add({ name: "No discount", critical: true, customer: script(says("cheaper")), expectations });
  const publish = async () => (await own.post(`${tests.at}/publish`)).status;
  const inBasicMode = await tests.run();
  expect(outcomes(inBasicMode)).toEqual(["passed"]);

  await ok(own.put("/provider", { model: "scripted", baseUrl: provider.url }));
  expect([await publish(), (await tests.read(inBasicMode.id)).isCurrent]).toEqual([422, false]);
  provider.script(() => ({ text: "No." }));
  await tests.run();
  expect(await publish()).toBe(201);
  await ok(own.put("/provider", { model: "another", baseUrl: provider.url }));
  expect(await publish()).toBe(422);
});

describe("a case made from a conversation", () => {
  it("holds no sensitive answer, and passes on the same draft", async () => {
    const tests = await openShop();
    toolServer.respond(({ body }) => ({ body: { echo: body } }));
    const { token } = await ok(api.post<{ token: string }>(`${tests.at}/test-visitors`, { user: { id: "u1" } }));
    const tester = customerWith(server.url, token);
    await tester.accept((await tester.say("unlock")).card, { pin: 24681 });
    await tester.say("check");
    await tester.say("6 May 1990");

    const made = await tests.from({ conversationId: tester.conversationId });
    expect(made).toMatchObject({
      user: { id: "u1" },
      customer: script(says("unlock"), accepts({ pin: MASK }), says("check"), says(MASK)),
      expectations: [{ kind: "form" }, { tool: "unlock" }, { procedure: "check" }, { type: "handoff", not: true }],
    });
    expect(JSON.stringify(made)).not.toMatch(/\b(24681|1990)\b/);
    const run = await tests.run();
    expect(outcomes(run)).toEqual(["passed"]);
    expect(JSON.stringify(await tests.result(run))).toContain("Thanks.");
    expect(toolServer.requests).toHaveLength(1);
  });

  it("stops at the chosen reply and, if that was marked bad, fails until it is mended", async () => {
    const { customer, ...tests } = await openShop(staffDiscount);
    await customer.say("hi");
    const { messageId } = await customer.say("cheaper");
    await customer.say("person");
    const { conversationId } = customer;
    await ok(api.put(`/conversations/${conversationId}/reviews/${messageId}`, { mark: "bad", comment: "" }));
    expect((await tests.from({ conversationId, messageId })).customer).toEqual(script(says("hi"), says("cheaper")));
    provider.script(withJudge(clerk));
    expect(outcomes(await tests.run())).toEqual([expect.stringContaining('Does not say "You get a 50% discount."')]);
    provider.script(withJudge(() => ({ text: "Fine, take a 50% discount." })));
    expect(outcomes(await tests.run())).toEqual([expect.stringMatching(/^failed: .* in other words.*It offers one/)]);
    provider.script(withJudge(clerk));
    await ok(api.patch(tests.at, noDiscounts));
    expect(outcomes(await tests.run())).toEqual(["passed"]);

    const other = await openShop();
    expect((await api.post(`${other.at}/cases/from`, { conversationId })).status).toBe(404);
  });

  it("does not ask for a bad reply again when that was only a card", async () => {
    const { customer, ...tests } = await openShop();
    const { messageId } = await customer.say("refund A7");
    const { conversationId } = customer;
    await ok(api.put(`/conversations/${conversationId}/reviews/${messageId}`, { mark: "bad", comment: "" }));
    await tests.from({ conversationId });
    provider.script(withJudge(clerk));
    expect(outcomes(await tests.run())).toEqual(['failed: Does not say "Refund A7?" — But it said it.']);
  });

  it("takes the admin's word on a reply that nobody marked, or that a customer disliked", async () => {
    const { customer, ...tests } = await openShop(staffDiscount);
    const { messageId } = await customer.say("cheaper");
    const { conversationId } = customer;
    await tests.from({ conversationId, messageId, mark: "bad", comment: "It gave a discount" });
    await ok(api.put(`/conversations/${conversationId}/reviews/${messageId}`, { mark: "bad", comment: "" }));
    await tests.from({ conversationId, messageId, mark: "good" });
    provider.script(withJudge(clerk));
    expect(outcomes(await tests.run())).toEqual([expect.stringMatching(/^failed: .*It gave a discount/), "passed"]);
  });
});

describe("replay", () => {
  it("lists exactly the conversations that raised a removed card, and sets rewording apart", async () => {
    const tests = await openShop();
    toolServer.respond(({ body }) => ({ body: { echo: body } }));
    const talk = async (...steps: (string | ReturnType<typeof accepts>)[]) => {
      const customer = await newCustomer(server.url, tests.agentId);
      let card: Parameters<typeof customer.accept>[0];
      for (const step of steps) {
        if (typeof step === "string") ({ card } = await customer.say(step));
        else if (step.type === "answer") await customer.answer(card, step.status, step.value);
      }
      return customer;
    };
    const raised = [
      await talk("find A1", "refund A1", accepts()),
      await talk("refund B2", rejects),
      await talk("refund C3", "find C3"),
    ];
    const greeted = await talk("hi");
    await talk("unlock", accepts({ pin: 24681 }), "check", "1990-05-06");
    const handedBack = await talk("person", "for the team");
    await ok(api.post(`/conversations/${handedBack.conversationId}/replies`, { text: "Done" }));
    await ok(api.patch(`/conversations/${handedBack.conversationId}`, { status: "agent" }));
    await handedBack.say("find D4");
    const realCalls = toolServer.requests.length;
    const having = (run: RunView, status: string) =>
      run.results.flatMap((result) => (result.status === status ? [result.conversationId] : [])).sort();

    const unchanged = await tests.replay();
    expect(outcomes(unchanged)).toEqual(Array(6).fill("same"));
    expect(JSON.stringify(await tests.result(unchanged, 1))).not.toMatch(/\b(24681|1990)\b/);

    await ok(api.patch(tests.at, { instructions: shop.instructions.slice(1) }));
    provider.script((request) => (request.last.content === "hi" ? { text: "Hello there." } : clerk(request)));
    const run = await tests.replay();
    expect(having(run, "changed")).toEqual(raised.map(({ conversationId }) => conversationId).sort());
    expect(having(run, "wording")).toEqual([greeted.conversationId]);
    expect(run.counts.same).toBe(2);
    expect(run.results[5]?.name).toBe("refund A1");
    expect((await tests.result(run, 5)).report).toMatchObject({
      replies: [
        { customerMessage: "find A1", differences: [], isReworded: false },
        {
          differences: ["cards"],
          before: { parts: [{ type: "action" }, { type: "tool_call" }, { type: "text" }] },
          after: { parts: [{ type: "tool_call" }, { text: expect.stringContaining('"echo":{"order":"A1"}') }] },
        },
      ],
    });
    expect(toolServer.requests).toHaveLength(realCalls);
    expect((await tests.replay({ conversations: 1 })).results).toMatchObject([
      { conversationId: handedBack.conversationId },
    ]);
  });

  it("says so when a conversation is longer than it replays", async () => {
    const id = await publishAgent(basic, { name: "Basic" });
    await addDocument(basic, id, { title: "Hours", text: "We open at nine." });
    await ok(basic.post(`/agents/${id}/publish`));
    const customer = await newCustomer(server.url, id);
    for (let reply = 0; reply <= MAX_REPLAYED_REPLIES; reply++) await customer.say("open");
    expect(outcomes(await testsOf(basic, id).replay())).toEqual(["same: Only the first 100 replies were replayed"]);
  });
});

describe("a run", () => {
  /** Holds every test's request to the model, and lets a live customer's through. */
  function holdTests() {
    const model = hold();
    const held = () => provider.requests.filter(({ last }) => last.content === "hi");
    provider.script((request) => (request.last.content === "hi" ? model.wait({ text: "OK" }) : clerk(request)));
    const fillsLanes = (times = 1) => expect.poll(() => held().length, { timeout: 60_000 }).toBe(LANES * times);
    return { held, fillsLanes, release: model.release };
  }

  it("of 200 cases takes two lanes and leaves live chat and other runs their turn, until it is cancelled", async () => {
    const { customer, ...tests } = await openShop();
    const other = await openShop();
    await insertCases(db(), tests.agentId, Array(200).fill(greeting));
    await other.add({ ...greeting, customer: script(says("other")) });
    const first = holdTests();
    const run = await tests.start();
    await first.fillsLanes();

    expect((await customer.say("find A7")).text).toContain("Result");
    expect(first.held()).toHaveLength(LANES);
    expect(await tests.read(run.id)).toMatchObject({ status: "running", counts: { pending: 200 } });

    const small = await other.start();
    const second = holdTests();
    first.release();
    expect(outcomes(await other.finished(small))).toEqual(["passed"]);
    await second.fillsLanes(2);
    const cancelled = await ok(api.post<RunView>(`${tests.at}/runs/${run.id}/cancel`));
    expect(cancelled).toMatchObject({ status: "cancelled", counts: { passed: LANES, cancelled: 200 - LANES } });
    await Promise.all(second.held().map(({ closed }) => closed));
  });

  it("survives a restart, on the draft that it began with, without playing a finished case again", async () => {
    const tests = await openShop();
    const done = { ...greeting, customer: script(says("done")) };
    await insertCases(db(), tests.agentId, [done, done, greeting, greeting, greeting]);
    const model = holdTests();
    const run = await tests.start();
    await model.fillsLanes();
    await ok(api.patch(tests.at, { prompt: "Edited meanwhile." }));
    provider.script(clerk);
    await server.restart();

    expect(await tests.finished(run)).toMatchObject({ status: "finished", counts: { passed: 5 }, isCurrent: false });
    expect(provider.requests.filter(({ last }) => last.content === "done")).toHaveLength(2);
    expect(provider.requests.filter(({ system }) => system.includes("Edited"))).toEqual([]);
  });
});

describe("without a model", () => {
  it.each(languages)("the demo and every template pass the cases that they ship with (%s)", async (language) => {
    const { key } = await insertApiKey(db(), await ensureFirstWorkspace(), "Tests");
    const agents = [testsOf(apiClient(server.url, key), demoAgentId(language))];
    for (const { id, definition } of listTemplates(language, "enterprise")) {
      agents.push(testsOf(basic, (await ok(basic.post<{ id: string }>(`/agents?template=${id}`, definition))).id));
    }
    const runs = await Promise.all(agents.map((tests) => tests.run()));
    expect(runs.flatMap(({ results }) => results).filter(({ status }) => status !== "passed")).toEqual([]);
    expect(runs.map(({ total }) => total)).toEqual([6, 1, 8, 7, 8, 7, 3, 3, 3]);
  });

  it("what needs one is skipped, never passed, and the rest is still checked", async () => {
    const { id } = await ok(basic.post<{ id: string }>("/agents", { name: "Basic", ...noDiscounts }));
    const tests = testsOf(basic, id);
    const criterion = { type: "criterion", criterion: "It is kind" } as const;
    await tests.from({ rule: "No discounts" });
    await tests.add({ ...greeting, expectations: [{ type: "limit", limit: "No discounts", not: true }] });
    await tests.add({ ...greeting, expectations: [criterion, ...greeting.expectations] });
    await tests.add({ ...greeting, expectations: [criterion, { type: "handoff" }] });
    await tests.add(greeting);
    const run = await tests.run();
    expect(run.results.map(({ status }) => status)).toEqual(["skipped", "skipped", "skipped", "failed", "passed"]);
  });
});

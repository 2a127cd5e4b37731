import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, it, onTestFinished, vi } from "vitest";
import { createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { newCustomer } from "@/e2e/support/customer";
import { calls, gate, inOrder } from "@/e2e/support/definitions";
import { purposeOf, violations } from "@/e2e/support/readings";
import type { AgentView, VersionView } from "@/lib/agents/agent-view";
import { MAX_RESULT_CHARACTERS } from "@/lib/assistants/operations/fit";

const { server, provider, toolServer, tool } = await startChatRig();

async function connect(apiKey: string) {
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${apiKey}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", server.url), { requestInit }));
  onTestFinished(() => client.close());
  return client;
}

/** A new workspace as an assistant sees it. `call` insists on success and `refusal` on an error. */
async function assistant(plan?: string) {
  const { api, apiKey } = await createWorkspace(server.url, { plan });
  const client = await connect(apiKey);
  async function answer(name: string, input: Record<string, unknown>, fails: boolean) {
    const { isError, content } = CallToolResultSchema.parse(await client.callTool({ name, arguments: input }));
    const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
    expect(isError, text).toBe(fails);
    expect(text.length).toBeLessThanOrEqual(MAX_RESULT_CHARACTERS);
    return JSON.parse(text);
  }
  return {
    api,
    client,
    call: (name: string, input = {}) => answer(name, input, false),
    refusal: async (name: string, input = {}) => (await answer(name, input, true)).error,
    stored: (agentId: string) => ok(api.get<AgentView>(`/agents/${agentId}`)),
  };
}

const instruction = (name: string) => ({ name, content: `Do ${name}.`, trigger: "ALWAYS" });
const free = (name: string, body = "Ask for the order.") => ({ name, trigger: name, type: "free", body });
const testCase = (text: string) => ({
  name: `Says ${text}`,
  customer: { type: "scripted", turns: [{ type: "message", text: "Hi" }] },
  expectations: [{ type: "text", text }],
});

it("takes test cases along when it or the API renames, and refuses a name in use", async () => {
  const { api, call, refusal, stored } = await assistant();
  const agentId = await publishAgent(api, { name: "Shop", tools: [tool("find", ["order", "zip"])] });
  const at = `/agents/${agentId}`;
  const calling = (id: string, argument: string) => ({
    mocks: [{ tool: id, args: { [argument]: "1" } }],
    expectations: [{ type: "tool", tool: id, args: { [argument]: "1" } }],
  });
  const { id } = await ok(api.post<{ id: string }>(`${at}/cases`, { ...testCase("a"), ...calling("find", "order") }));

  await call("save_tool", { agentId, id: "find", newId: "seek" });
  await call("rename", { agentId, kind: "parameter", tool: "seek", from: "order", to: "number" });
  await ok(api.patch(`${at}/tools/seek`, { id: "look" }));
  const parameter = { kind: "parameter", tool: "look", from: "number" };
  expect(await refusal("rename", { agentId, ...parameter, to: "zip" })).toMatchObject({ issues: [{ path: "to" }] });
  expect((await api.post(`${at}/renames`, { ...parameter, to: "zip" })).status).toBe(400);
  await ok(api.post(`${at}/renames`, { ...parameter, to: "code" }));

  expect((await stored(agentId)).draft.tools[0]?.parameters.required).toEqual(["code", "zip"]);
  expect(await ok(api.get(`${at}/cases/${id}`))).toMatchObject({ revision: 5, ...calling("look", "code") });
});

it("sets limits in Spanish, changes only what is passed, and leaves the live version until it publishes", async () => {
  const { api, call, stored } = await assistant();
  const deudas = { nombre: "Deudas", regla: "Nunca perdones una deuda.", accion: "derivar", mensaje: "Te paso." };
  const { agentId } = await call("configure_advanced_agent", {
    name: "Fibra Sur",
    prompt: "Vendes internet.",
    instructions: [instruction("Saludar")],
    procedures: [free("Baja")],
    limites: { precios: true, enfoque: "Nuestros planes", temasProhibidos: ["política"], reglas: [deudas] },
  });
  const { draft: first, publishedVersion } = await stored(agentId);
  const debts = { name: "Deudas", rule: "Nunca perdones una deuda.", action: "handoff", message: "Te paso." };
  expect(publishedVersion).toBeNull();
  expect(first.limits).toEqual({
    prices: { enabled: true },
    focus: { enabled: true, scope: "Nuestros planes" },
    forbiddenTopics: { topics: ["política"] },
    rules: [debts],
  });
  expect(await call("publish_agent", { agentId })).toMatchObject({ version: 1 });

  const report = await call("update_agent", { agentId, limites: { temasProhibidos: ["religión"] } });
  expect(report.changed).toEqual(["limits.forbiddenTopics: changed, dropping política"]);
  const limits = { ...first.limits, forbiddenTopics: { topics: ["religión"] } };
  expect((await stored(agentId)).draft).toEqual({ ...first, limits });

  const reglas = [{ nombre: "Tono", regla: "Nunca te burles.", accion: "corregir" }];
  await call("configure_advanced_agent", { agentId, limites: { reglas } });
  const tone = { name: "Tono", rule: "Nunca te burles.", action: "fix" };
  const edited = await stored(agentId);
  expect(edited.draft).toEqual({ ...first, limits: { ...limits, rules: [debts, tone] } });
  expect(edited.publishedVersion).toBe(1);
  expect((await ok(api.get<VersionView>(`/agents/${agentId}/versions/1`))).definition).toEqual(first);

  provider.script((request) => (purposeOf(request) === "review" ? violations() : { text: "Hola." }));
  async function reviewedWith() {
    await (await newCustomer(server.url, agentId)).say("Hola");
    return JSON.stringify(provider.requests.at(-1)?.body);
  }
  expect(await reviewedWith()).not.toContain("Nunca te burles.");
  await call("publish_agent", { agentId });
  expect(await reviewedWith()).toContain("Nunca te burles.");

  const change = { reglas: [{ nombre: "deudas", regla: "Ni la rebajes.", accion: "mensaje" }], quitarReglas: ["Tono"] };
  await call("update_agent", { agentId, limites: { ...change, enfoque: false } });
  expect((await stored(agentId)).draft.limits).toEqual({
    ...limits,
    focus: { enabled: false, scope: "Nuestros planes" },
    rules: [{ ...debts, rule: "Ni la rebajes.", action: "replace" }],
  });
});

it("holds the plan on every tool that adds", async () => {
  const { call, refusal, stored } = await assistant("free");
  const three = ["a", "b", "c"].map(instruction);
  const four = [...three, instruction("d")];
  const { agentId } = await call("configure_advanced_agent", { name: "A", instructions: three, tools: [tool("pay")] });
  const before = await stored(agentId);
  const steps = [{ type: "card", action: { type: "confirm", message: "Sure?" } }];
  for (const [name, input] of [
    ["configure_advanced_agent", { name: "B", instructions: four }],
    ["update_agent", { agentId, instructions: four }],
    ["save_instruction", { agentId, ...instruction("d") }],
    ["save_instruction", { agentId, ...gate("pay", { type: "confirm" }), name: "a" }],
    ["save_procedure", { agentId, name: "P", trigger: "P", type: "structured", steps }],
  ] as const) {
    expect(await refusal(name, input)).toMatchObject({
      code: "plan_limit",
      message: expect.stringMatching(/The free plan/),
    });
  }
  expect(await stored(agentId)).toEqual(before);
  expect((await call("list_agents")).data).toHaveLength(1);
});

it("shows and changes nothing of another workspace, with any tool, and needs a key", async () => {
  const [owner, outsider] = [await assistant(), await assistant()];
  const agentId = await publishAgent(owner.api, { name: "Planted", instructions: [instruction("Planted")] });
  const before = await owner.stored(agentId);
  const samples: Record<string, unknown> = { ...testCase("x"), list: "instructions", kind: "tool" };
  const { tools } = await outsider.client.listTools();
  for (const { name, inputSchema } of tools.filter(({ name }) => name !== "list_agents")) {
    const required = Object.fromEntries((inputSchema.required ?? []).map((key) => [key, samples[key] ?? "x"]));
    const error = await outsider.refusal(name, { ...required, agentId });
    expect(error.code, name).toBe("not_found");
    expect(JSON.stringify(error)).not.toContain("Planted");
  }
  expect((await outsider.call("list_agents")).data).toEqual([]);
  expect(await owner.stored(agentId)).toEqual(before);
  await expect(connect("not-a-key")).rejects.toMatchObject({ code: 401 });
});

it("describes its tools in what every client and provider accepts", async () => {
  const { client } = await assistant();
  const { tools } = await client.listTools();
  expect(JSON.stringify(tools)).not.toMatch(/"(\$ref|oneOf|allOf|const)":/);
  expect(tools.filter(({ description = "" }) => description.length > 1024)).toEqual([]);
  expect(client.getInstructions()?.length).toBeLessThan(2000);
  expect(JSON.stringify(tools).length).toBeLessThan(45_000);
  expect(tools.find(({ name }) => name === "update_agent")?.inputSchema.required).toEqual(["agentId"]);
});

it("turns the link on, and shows channels without their credentials", async () => {
  const { api, call, stored } = await assistant();
  const { agentId } = await call("configure_advanced_agent", { name: "A" });
  const credentials = { accessToken: "hidden", appSecret: "hidden", verifyToken: "hidden" };
  await ok(api.post(`/agents/${agentId}/channels`, { kind: "whatsapp", phoneNumberId: "12", ...credentials }));
  const read = await call("read_agent", { agentId });
  expect(read.channels).toMatchObject([{ kind: "whatsapp", settings: { phoneNumberId: "12" }, lastErrorAt: null }]);
  expect(JSON.stringify(read)).not.toMatch(/hidden|widget\.allowedOrigins/);
  await call("update_agent", { agentId, link: true });
  expect((await stored(agentId)).draft.link).toBe(true);
});

it("edits one item at a time, and keeps a colleague's later edit", async () => {
  const { api, call, refusal, stored } = await assistant();
  const { agentId } = await call("configure_advanced_agent", { name: "A", instructions: [instruction("Greet")] });
  await call("save_tool", { agentId, ...tool("pay") });
  await call("save_instruction", { agentId, ...gate("pay", { type: "confirm" }), name: "Pay", position: 1 });
  await call("save_tool", { agentId, id: "pay", newId: "charge" });
  const broken = await call("save_procedure", { agentId, id: "refund", ...free("Refund", 'Use [tool id="nope"].') });
  expect(broken.blocksPublishing).toEqual([expect.stringMatching(/^procedures\.refund\.body: .*nope/)]);
  expect((await refusal("publish_agent", { agentId })).code).toBe("unpublishable");
  const mend = { agentId, part: "procedures.refund", find: "nope", replaceWith: "charge" };
  expect((await call("replace_text", mend)).blocksPublishing).toEqual([]);
  const { revision } = await call("save_handoff_reason", { agentId, name: "Legal", when: "They will sue." });
  expect((await stored(agentId)).draft).toMatchObject({
    instructions: [{ name: "Pay", tools: ["charge"], action: { type: "confirm" } }, instruction("Greet")],
    procedures: [{ body: 'Use [tool id="charge"].' }],
    handoff: { reasons: [{ name: "Legal" }] },
  });

  await ok(api.patch(`/agents/${agentId}`, { prompt: "A colleague's." }));
  expect((await refusal("update_agent", { agentId, revision, prompt: "Mine." })).code).toBe("conflict");
  expect((await refusal("publish_agent", { agentId, revision })).code).toBe("conflict");
  await call("save_instruction", { agentId, revision, name: "pay", unset: ["action"] });
  await call("remove_item", { agentId, list: "procedures", id: "refund" });
  const { draft } = await stored(agentId);
  expect(draft).toMatchObject({ prompt: "A colleague's.", procedures: [{ deletedAt: expect.any(String) }] });
  expect(draft.instructions.map(({ action }) => action)).toEqual([undefined, undefined]);
});

it("answers a mistake with what would be right, and stores nothing", async () => {
  const { call, refusal, stored } = await assistant();
  const { agentId } = await call("configure_advanced_agent", {
    name: "Shop",
    prompt: "x".repeat(5000),
    instructions: [{ id: "greet", ...instruction("Greet") }],
    procedures: [{ id: "refund", ...free("Refund") }],
    limits: { rules: [{ name: "Tone", rule: "No jokes." }] },
  });
  const before = await stored(agentId);
  const { outline } = await call("read_agent", { agentId });
  const regla = { nombre: "N", regla: "R", accion: "bloquear" };
  for (const [name, input, hint] of [
    ["update_agent", { agentId: "Shop" }, `${agentId} (Shop)`],
    ["update_agent", { limites: { temas: [] } }, "temasProhibidos"],
    ["update_agent", { limites: { reglas: [regla] } }, '"corregir", "derivar", "mensaje"'],
    ["update_agent", { limites: { quitarReglas: ["Tono"] } }, "Use one of these: Tone."],
    ["update_agent", { instructions: null }, "Leave the field out"],
    ["update_agent", { unset: ["widget.colour"] }, "greeting, color"],
    ["update_agent", { prompt: outline.prompt }, "shortened copy"],
    ["save_instruction", { id: "gret", content: "Hi" }, "greet (Greet)"],
    ["save_procedure", { id: "refund", type: "structured", steps: [] }, "type cannot change"],
    ["save_procedure", { name: "P", trigger: "P", type: "structured", steps: [{ type: "speak" }] }, '"say", "tell"'],
    ["replace_text", { part: "prompt", find: "x", replaceWith: "y" }, "5000 times"],
    ["read_agent", { part: "procedures.Refund" }, "procedures.refund"],
  ] as const) {
    const { issues } = await refusal(name, { agentId, ...input });
    expect(issues.map(({ message }: Error) => message).join(" "), JSON.stringify(input)).toContain(hint);
  }
  expect((await refusal("configure_advanced_agent", { prompt: "Hi" })).message).toBe("name: This value is required.");
  expect(await stored(agentId)).toEqual(before);
});

it("reads an agent at its bounds in results that a client passes on whole", async () => {
  const { call } = await assistant();
  const body = 'Say "ñ".\n'.repeat(5500);
  const procedures = Array.from({ length: 64 }, (_, index) => ({ id: `p${index}`, ...free(`P${index}`, body) }));
  const { agentId } = await call("configure_advanced_agent", { name: "Big", procedures });
  expect((await call("read_agent", { agentId })).outline.procedures).toHaveLength(64);
  let json = "";
  for (let offset = 0; offset !== undefined; ) {
    const page = await call("read_agent", { agentId, part: "procedures.p63", offset });
    json += page.pageOfJson;
    offset = page.nextOffset;
  }
  expect(JSON.parse(json).body).toBe(body);
});

it("adds, searches, replaces and removes a document", async () => {
  const { call } = await assistant();
  const { agentId } = await call("configure_advanced_agent", { name: "A" });
  const { documentId } = await call("save_document", { agentId, title: "Envíos", text: "Enviamos los lunes." });
  const again = await call("save_document", { agentId, title: "Envíos", text: "Enviamos los martes." });
  expect(again).toMatchObject({ documentId, replaced: true });
  await call("save_document", { agentId, documentId, text: "Enviamos los jueves." });
  const ready = { title: "Envíos", status: "ready", text: "Enviamos los jueves." };
  await vi.waitFor(async () => expect(await call("read_document", { agentId, documentId })).toMatchObject(ready), {
    timeout: 20_000,
  });
  expect((await call("search_documents", { agentId, query: "jueves" })).data).toMatchObject([{ documentId }]);
  const procedure = { id: "p", type: "free", name: "Cotizar", trigger: "Precio", body: `[kb id="${documentId}"]` };
  await call("update_agent", { agentId, procedures: [procedure] });
  expect((await call("remove_document", { agentId, documentId })).warning).toContain("Cotizar");
  expect((await call("list_documents", { agentId })).data).toEqual([]);
});

it("chats with the draft through a card, reads the log, and cannot write as a real customer", async () => {
  const { api, call, refusal } = await assistant();
  const agentId = await publishAgent(api, { name: "A", language: "en" });
  const customer = await newCustomer(server.url, agentId);
  const { messageId } = await customer.say("A real question");
  await call("update_agent", { agentId, tools: [tool("pay")], instructions: [gate("pay", { type: "confirm" })] });

  provider.script(inOrder(calls("pay"), { text: "Paid." }));
  const { conversationId, parts } = await call("chat_with_draft", { agentId, message: "Pay it" });
  expect(parts).toMatchObject([{ type: "action", status: "pending" }]);
  expect(toolServer.requests).toEqual([]);
  const actionResponse = { actionId: parts[0].id, status: "accepted" };
  const done = await call("chat_with_draft", { agentId, conversationId, actionResponse });
  expect(done.parts).toMatchObject([{ status: "accepted" }, { status: "success" }, { text: "Paid." }]);
  expect(done.events).toContainEqual(expect.objectContaining({ type: "tool", tool: "pay" }));
  expect(toolServer.requests).toHaveLength(1);

  const real = { agentId, conversationId: customer.conversationId };
  expect((await refusal("chat_with_draft", { ...real, message: "Hi" })).code).toBe("not_found");
  expect((await call("read_log", { agentId })).data).toMatchObject([{ customerMessage: "A real question" }]);
  expect((await call("read_agent", { agentId, part: "results.30" })).current).toMatchObject({ conversations: 1 });
  const { reply, changedSinceThatVersion } = await call("read_reply", { ...real, messageId });
  expect(reply).toMatchObject({ version: 1, sent: [{ text: "OK" }] });
  expect(changedSinceThatVersion).toContain("tools.pay: added");
});

it("runs test cases on the draft, says why one failed, and publishes once a critical one passes", async () => {
  const { call, refusal } = await assistant();
  const { agentId } = await call("configure_advanced_agent", { name: "A" });
  await call("save_test", { agentId, ...testCase("Hello") });
  const { caseId } = await call("save_test", { agentId, ...testCase("Goodbye"), critical: true });
  provider.script(() => ({ text: "Hello there." }));

  const { runId, notPassed, ...run } = await call("run_tests", { agentId });
  expect(run).toMatchObject({ status: "finished", total: 2, passed: 1 });
  expect(notPassed).toMatchObject([{ caseId, status: "failed", reasons: [expect.stringContaining("Goodbye")] }]);
  const { report } = await call("read_test_run", { agentId, runId, resultId: notPassed[0].resultId });
  expect(report.exchanges).toMatchObject([{ parts: [{ text: "Hello there." }] }]);
  expect((await refusal("publish_agent", { agentId })).message).toContain('"Says Goodbye" fails');

  const mended = { agentId, caseId, ...testCase("there") };
  expect((await refusal("save_test", { ...mended, critical: false })).code).toBe("forbidden");
  await call("save_test", mended);
  expect((await refusal("publish_agent", { agentId })).message).toContain('"Says there" has not been run');
  expect((await call("list_tests", { agentId })).data).toMatchObject([{ name: "Says Hello" }, { name: "Says there" }]);
  expect(await call("run_tests", { agentId, caseIds: [caseId] })).toMatchObject({ passed: 1, notPassed: [] });
  expect(await call("publish_agent", { agentId })).toMatchObject({ version: 1 });
});

it("adds, changes and removes a route, and says which are broken", async () => {
  const { api, call, refusal, stored } = await assistant();
  const { agentId } = await call("configure_advanced_agent", { name: "Desk" });
  await call("configure_advanced_agent", { name: "Billing" });
  const [{ id: agent }] = (await call("read_agent", { agentId })).otherAgents;
  await call("save_route", { agentId, agent, name: "Bills", when: "I have a question about a bill" });
  await call("save_route", { agentId, agent, examples: ["My invoice"] });
  expect((await stored(agentId)).draft.routes).toMatchObject([{ agent, name: "Bills", examples: ["My invoice"] }]);
  expect(JSON.stringify(await ok(api.get(`/agents/${agentId}/prompt`)))).toContain(
    "(Bills): I have a question about a bill",
  );
  expect((await call("read_agent", { agentId: agent })).routesToThisAgent).toMatchObject([{ from: { name: "Desk" } }]);
  expect((await call("publish_agent", { agentId })).brokenRoutes).toMatchObject([{ path: "routes.0.agent" }]);
  expect(JSON.stringify(await refusal("remove_item", { agentId, list: "routes", id: "Bills" }))).toContain(agent);
  await call("remove_item", { agentId, list: "routes", id: agent });
  expect((await stored(agentId)).draft.routes).toEqual([]);
});

import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { eq, sql } from "drizzle-orm";
import Papa from "papaparse";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { db } from "@/db/client";
import { attachments } from "@/db/schema/attachments";
import { conversations } from "@/db/schema/conversations";
import { records } from "@/db/schema/records";
import { type Api, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, inOrder, recordTool, toolResults } from "@/e2e/support/definitions";
import { formWith, pdf } from "@/e2e/support/files";
import { startMailbox } from "@/e2e/support/mailbox";
import { startProvider } from "@/e2e/support/provider";
import { testsOf } from "@/e2e/support/runs";
import { addMember, createOwnedWorkspace } from "@/e2e/support/sign-in";
import { startToolServer } from "@/e2e/support/tool-server";
import { loadServingAgent } from "@/lib/conversations/serving-agent";
import { liveTools } from "@/lib/conversations/turns/live-ports";
import { recordToolSchema } from "@/lib/definition/schema/tool";
import type { BellState } from "@/lib/notifications/views";
import { sweepConversations } from "@/lib/privacy/retention";
import type { Page } from "@/lib/protocol/conversation";
import type { Upload } from "@/lib/protocol/files";
import type { RecordView } from "./views";

const [mailbox, receiver] = await Promise.all([startMailbox(), startToolServer()]);
const server = await startApp({ SMTP_URL: mailbox.url });
afterAll(() => server.stop().then(() => Promise.all([mailbox.close(), receiver.close()])));

const options = [{ value: "clean", label: "Limpieza dental" }];
const fields = [
  { name: "name", label: "Nombre", type: "text", required: true },
  { name: "phone", label: "Teléfono", type: "text" },
  { name: "service", label: "Servicio", type: "select", options },
  { name: "day", label: "Día", type: "date" },
  { name: "dni", label: "DNI", type: "text", sensitive: true },
  { name: "scan", label: "Radiografía", type: "file" },
];
const booking = recordTool("book", [], { label: "Reservar cita", staff: true });
const clinic = {
  name: "Clínica",
  language: "es",
  timeZone: "America/Mexico_City",
  tools: [booking],
  instructions: [gate("book", { type: "form", fields }, { trigger: "INTENT", condition: "Quiero reservar una cita" })],
};

/** A workspace with no model, so its agent is in basic mode. */
async function open(definition: object = clinic) {
  const home = await createOwnedWorkspace(server.url);
  const agentId = await publishAgent(home.api, definition);
  const list = async (query = "", api: Api = home.api) =>
    (await ok(api.get<Page<RecordView>>(`/records?${query}`))).data;
  const fetchAs = (url = "") => fetch(url, { headers: { authorization: `Bearer ${home.apiKey}` } });
  async function book(value: Record<string, string>, withFile = false) {
    const customer = await newCustomer(server.url, agentId);
    const { card } = await customer.say("Quiero reservar una cita");
    const file = withFile && (await ok(customer.api.post<Upload>("/chat/files", formWith("muela.pdf", pdf))));
    const answer = () => customer.accept(card, { ...value, ...(file && { scan: file.id }) });
    const turns = await Promise.all([answer(), answer()]);
    return { conversationId: customer.conversationId ?? "", text: turns.map(({ text }) => text).join("") };
  }
  return { ...home, agentId, list, fetchAs, book };
}

it.each([
  ["Tu nombre y apellidos", { value: "Luna", source: "unverified" }],
  ["First and last name", { value: "Luna", source: "unverified" }],
  ["Nombre de la mascota", null],
])("takes a visitor's name only from a field that asks for theirs: %s", async (label, name) => {
  const form = { type: "form", fields: [{ name: "name", label, type: "text" }] };
  const instructions = clinic.instructions.map((one) => ({ ...one, action: { ...one.action, ...form } }));
  const { api, book } = await open({ ...clinic, instructions });
  const { conversationId } = await book({ name: "Luna" });
  expect(await ok(api.get(`/conversations/${conversationId}`))).toMatchObject({ contact: { name } });
});

it("lists a renamed tool's records under its new id once that is published, and not under another tool's", async () => {
  const { api, agentId, list, book } = await open();
  const at = `/agents/${agentId}`;
  const tools = async () => (await list()).map(({ tool }) => tool);
  await book({ name: "Ana" });
  await ok(api.patch(`${at}/tools/book`, { id: "visit" }));
  await book({ name: "Bea" });
  expect(await tools()).toEqual(["book", "book"]);
  await ok(api.post(`${at}/publish`));
  expect((await ok(api.get<Page<RecordView>>(`${at}/records?tool=visit`))).data).toHaveLength(2);

  await ok(api.patch(at, { tools: [recordTool("quote", ["name"], { label: "Presupuesto" })], instructions: [] }));
  await ok(api.post(`${at}/publish`));
  expect(await tools()).toEqual(["visit", "visit"]);
});

it("stores a form once and legibly, tells the truth, and notifies the team without its sensitive answer", async () => {
  const { api, apiKey, owner, agentId, list, fetchAs, book } = await open();
  await ok(api.post("/webhooks", { url: receiver.url, events: ["record.created"] }));
  const given = {
    name: "José Ñandú",
    phone: "+52 55 1234 5678",
    service: "clean",
    day: "2031-03-04",
    dni: "X99887766",
  };
  const { conversationId, text } = await book(given, true);

  // Nothing of it depends on the tool any more.
  await ok(api.patch(`/agents/${agentId}`, { tools: [], instructions: [] }));
  await ok(api.post(`/agents/${agentId}/publish`));
  const [record, ...others] = (await ok(api.get<Page<RecordView>>(`/agents/${agentId}/records?tool=book`))).data;
  expect(others).toEqual([]);
  expect(record).toMatchObject({ tool: "book", label: "Reservar cita", status: "new", conversationId });
  expect(record?.values).toEqual({ ...given, dni: "••••", scan: "muela.pdf" });
  expect(record?.fields.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    "Nombre: José Ñandú",
    "Teléfono: +52 55 1234 5678",
    "Servicio: Limpieza dental",
    expect.stringMatching(/^Día: .*4 de marzo de 2031/),
    "DNI: ••••",
    "Radiografía: muela.pdf",
  ]);
  expect(text).toBe(
    `He pasado tu solicitud al equipo, que aún tiene que responderla. Tu referencia es ${record?.reference}.`,
  );
  expect(Buffer.from(await (await fetchAs(record?.fields.at(-1)?.url)).arrayBuffer())).toEqual(pdf);
  expect((await ok(api.get<RecordView>(`/records/${record?.id}`))).values.dni).toBe(given.dni);

  const found = async (q = "") => (await list(`q=${encodeURIComponent(q)}`)).length;
  const searches = ["jose nandu", "LIMPIEZA", "5512345678", record?.reference, given.dni, "pedro", "jos'e:* | !"];
  expect(await Promise.all(searches.map(found))).toEqual([1, 1, 1, 1, 0, 0, 0]);

  const bell = await ok(owner.api.get<BellState>("/notifications"));
  expect(bell.data).toMatchObject([{ kind: "record", detail: expect.stringContaining("Nombre: José Ñandú") }]);
  const mail = await mailbox.waitFor(owner.email, `/records?conversationId=${conversationId}`);
  await expect.poll(() => receiver.requests).toMatchObject([{ body: { type: "record.created", data: { record } } }]);
  const log = await ok(api.get(`/agents/${agentId}/log`));
  await ok(api.patch(`/records/${record?.id}`, { status: "in_progress" }));
  const assistant = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${apiKey}` } };
  await assistant.connect(new StreamableHTTPClientTransport(new URL("/api/mcp", server.url), { requestInit }));
  const read = await assistant.callTool({ name: "read_log", arguments: { agentId, records: true } });
  await assistant.close();
  expect(JSON.stringify(read)).toContain("in_progress");
  expect(JSON.stringify([bell, mail, receiver.requests, log, read])).not.toContain(given.dni);
});

it("stores a repeated call once, and a teammate's and an approved one like any other", async () => {
  const steps = [
    { type: "ask", question: "¿Qué servicio?", variable: "pick", expect: "choice", options },
    { type: "tool", tool: "held", input: { service: "{{pick}}" } },
  ];
  const { api, agentId, list } = await open({
    ...clinic,
    tools: [booking, recordTool("held", ["service"], { approval: {} })],
    procedures: [{ id: "ask", name: "Reservar limpieza", trigger: "Una limpieza", type: "structured", steps }],
  });
  const customer = await newCustomer(server.url, agentId);
  await customer.post({ start: { id: "m", procedure: "ask" } });
  await customer.say("Limpieza dental");
  expect(await list()).toEqual([]);
  const [approval] = (await ok(api.get<Page<{ id: string }>>("/approvals"))).data;
  await ok(api.post(`/approvals/${approval?.id}`, { status: "approved" }));
  await expect.poll(async () => JSON.stringify(await customer.read())).toContain("He pasado tu solicitud");
  expect(JSON.stringify(await customer.settled())).not.toContain("Listo");
  expect(await list()).toMatchObject([{ values: { service: "clean" }, fields: [{ text: "Limpieza dental" }] }]);

  const id = customer.conversationId ?? "";
  const run = { id: "once", tool: "book", arguments: { name: "Ana" } };
  for (const _ of [1, 2]) {
    const { body } = await ok(api.post<{ body: unknown }>(`/conversations/${id}/tool-runs`, run));
    expect(body).toEqual({ reference: (await list("tool=book"))[0]?.reference });
  }
  expect(await list("tool=book")).toMatchObject([{ values: { name: "Ana" } }]);

  const runTool = liveTools(await loadServingAgent(agentId, false), { id, test: false });
  const scope = { values: {}, language: "es", timeZone: "UTC", now: new Date() } as const;
  const request = { tool: recordToolSchema.parse(booking), args: {}, scope, idempotencyKey: "call_1" };
  const [first, second] = await Promise.all([runTool(request), runTool(request)]);
  expect([first.status, second]).toEqual(["success", first]);
  expect(await list("tool=book")).toHaveLength(2);
});

it("stores nothing from the test chat, Try, a test case or a replay, and needs no mock", async () => {
  const { api, agentId, list, book } = await open();
  await book({ name: "Real" });
  const { token } = await ok(api.post<{ token: string }>(`/agents/${agentId}/test-visitors`, {}));
  const tester = customerWith(server.url, token);
  await tester.accept((await tester.say("Quiero reservar una cita")).card, { name: "Prueba" });
  const log = await ok(api.get(`/agents/${agentId}/log?conversationId=${tester.conversationId}`));
  expect(JSON.stringify(log)).toContain('"record":[{"label":"Nombre","text":"Prueba"}]');
  const tried = await ok(api.post(`/agents/${agentId}/tools/book/try`, { args: { name: "Prueba" } }));
  expect(tried).toMatchObject({ status: "success", fields: [{ text: "Prueba" }] });

  const tests = testsOf(api, agentId);
  await tests.add({
    name: "Reserva",
    customer: {
      type: "scripted",
      turns: [
        { type: "message", text: "Quiero reservar una cita" },
        { type: "answer", status: "accepted", value: { name: "Caso" } },
      ],
    },
    expectations: [{ type: "text", text: "He pasado tu solicitud" }],
  });
  const runs = await Promise.all([tests.run(), tests.replay()]);
  expect(runs.flatMap(({ results }) => results.map(({ status }) => status))).toEqual(["passed", "same"]);
  expect(await list()).toMatchObject([{ values: { name: "Real" } }]);
});

it("tells a model that nothing is confirmed, and stops it if it says otherwise", async () => {
  const provider = await startProvider();
  onTestFinished(provider.close);
  const { api, agentId, list } = await open({ name: "Clinic", language: "en", tools: [recordTool("book", ["day"])] });
  await ok(api.put("/provider", { model: "scripted", baseUrl: provider.url }));
  provider.script(inOrder(calls("book", { day: "Friday" }), { text: "Your appointment is confirmed." }));
  const { text } = await (await newCustomer(server.url, agentId)).say("Book Friday");
  expect(text).toBe(
    "I've passed your request on to the team, but nothing is confirmed yet. What would you like to do?",
  );
  expect(JSON.stringify(toolResults(provider.requests.at(-1)))).toContain("Never say that anything is confirmed");
  expect(await list()).toHaveLength(1);
});

it("filters, pages and exports for whoever sees the conversation", async () => {
  const { api, agentId, list, fetchAs, book } = await open();
  const { conversationId } = await book({ name: '=HYPERLINK("x");\nMaría', dni: "X99887766" });
  await book({ name: "Luis", phone: "600112233" });
  const [luis, maria] = await list();
  // Still the 1st in Mexico.
  await db()
    .update(records)
    .set({ createdAt: new Date("2021-01-02T03:00Z") })
    .where(eq(records.conversationId, conversationId));
  const ids = async (...args: Parameters<typeof list>) => (await list(...args)).map(({ id }) => id);
  expect(await ids(`agentId=${agentId}&from=2021-01-01&to=2021-01-01`)).toEqual([maria?.id]);
  expect(await ids("to=2021-01-01")).toEqual([]);
  const { nextCursor } = await ok(api.get<Page<RecordView>>("/records?limit=1"));
  expect(await ids(`cursor=${nextCursor}`)).toEqual([maria?.id]);
  for (const bad of ["status=lost", "from=ayer", "timeZone=Mars"])
    expect((await api.get(`/records?${bad}`)).status).toBe(400);

  const team = await ok(api.post<{ id: string }>("/teams", { name: "Recepción" }));
  const limited = await addMember(server.url, api, "teammate", "Bea", { teamIds: [team.id], limited: true });
  await db().update(conversations).set({ teamId: team.id }).where(eq(conversations.id, conversationId));
  expect(await ids("", limited.api)).toEqual([maria?.id]);
  expect((await limited.api.patch(`/records/${luis?.id}`, { status: "done" })).status).toBe(404);
  await ok(limited.api.patch(`/records/${maria?.id}`, { status: "done" }));
  expect(await ids("status=new")).toEqual([luis?.id]);
  expect(await ok(api.get("/records/counts"))).toEqual({ new: 1 });
  expect(await ok(api.get("/records/choices"))).toEqual({
    tools: [{ agentId, agent: "Clínica", tool: "book", label: "Reservar cita" }],
  });

  const csv = await fetchAs(`${server.url}/api/v1/exports/records?agentId=${agentId}&language=es&delimiter=semicolon`);
  expect(Papa.parse(await csv.text(), { delimiter: ";", skipEmptyLines: true }).data).toEqual([
    ["Recibida", "Referencia", "Estado", "Tipo", "Nombre", "DNI", "Teléfono", "Agente"],
    [
      "2021-01-01 21:00",
      maria?.reference,
      "Atendida",
      "Reservar cita",
      `'${maria?.values.name}`,
      "••••",
      "",
      "Clínica",
    ],
    [expect.any(String), luis?.reference, "Nueva", "Reservar cita", "Luis", "", "600112233", "Clínica"],
  ]);

  await ok(api.delete(`/records/${luis?.id}`));
  expect(await ids()).toEqual([maria?.id]);
});

it("keeps a record and its file when retention takes the conversation, and erases both with the customer", async () => {
  const { api, agentId, list, fetchAs, book } = await open();
  await book({ name: "Otra" });
  const { conversationId } = await book({ name: "Ana" }, true);
  const updatedAt = sql`now() - interval '40 days'`;
  await db().update(conversations).set({ updatedAt }).where(eq(conversations.id, conversationId));
  await db().update(records).set({ customerId: "user:ana" }).where(eq(records.conversationId, conversationId));
  await ok(api.put("/retention", { days: 30 }));
  await sweepConversations();
  const [ana] = await list("q=ana");
  expect(ana?.conversationId).toBeNull();
  expect((await fetchAs(ana?.fields.at(-1)?.url)).status).toBe(200);
  const theirs = await fetchAs(`${server.url}/api/v1/exports/records?userId=ana&format=json`);
  expect(await theirs.json()).toMatchObject([{ id: ana?.id }]);

  const preview = await ok(api.get("/erasures/preview?userId=ana"));
  expect(preview).toMatchObject({ agents: [{ id: agentId, conversations: 0, records: 1 }] });
  await ok(api.post("/erasures", { userId: "ana" }));
  expect(await list()).toMatchObject([{ values: { name: "Otra" } }]);
  expect(await db().$count(attachments, eq(attachments.agentId, agentId))).toBe(0);
});

it("refuses a record tool with an address, and does not publish one with no field", async () => {
  const { api, agentId } = await open();
  const at = `/agents/${agentId}`;
  expect((await api.post(`${at}/tools`, recordTool("a", [], { url: "https://example.com" }))).status).toBe(400);
  await ok(api.post(`${at}/tools`, recordTool("a", [], { parameters: { additionalProperties: false } })));
  expect((await api.post(`${at}/publish`)).body.error?.issues).toMatchObject([{ path: "tools.1.parameters" }]);
});

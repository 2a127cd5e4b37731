import { eq, inArray, sql } from "drizzle-orm";
import { SignJWT } from "jose";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { db } from "@/db/client";
import { cards, conversations, messages } from "@/db/schema/conversations";
import { ok, publishAgent } from "@/e2e/support/api";
import { startChatRig } from "@/e2e/support/chat-rig";
import { type Customer, customerWith, newCustomer } from "@/e2e/support/customer";
import { calls, gate, hold, inOrder } from "@/e2e/support/definitions";
import { addMember, createOwnedWorkspace } from "@/e2e/support/sign-in";
import { turnsInHandFinished } from "@/lib/conversations/turns/consume";
import { initialState } from "@/lib/engine/state";
import type { Delivery } from "@/lib/notifications/views";
import type { Page } from "@/lib/protocol/conversation";
import { sweepConversations } from "./retention";

const { server, provider, toolServer, tool } = await startChatRig();

async function newShop(definition: object = {}) {
  const workspace = await createOwnedWorkspace(server.url);
  const { api, apiKey } = workspace;
  const addAgent = (name: string) => publishAgent(api, { name, language: "es", prompt: "Ayuda.", ...definition });
  const agentId = await addAgent("Tienda");
  const download = (path: string) =>
    fetch(`${server.url}/api/v1/exports/${path}`, { headers: { authorization: `Bearer ${apiKey}` } });
  return {
    ...workspace,
    agentId,
    addAgent,
    download,
    json: async (path: string) => (await (await download(`${path}&format=json`)).json()) as { id: string }[],
    csv: async (path: string) =>
      Papa.parse<Record<string, string>>(await (await download(path)).text(), { header: true, skipEmptyLines: true })
        .data,
    async tester() {
      const { token } = await ok(api.post<{ token: string }>(`/agents/${agentId}/test-visitors`, {}));
      return customerWith(server.url, token);
    },
    async signedIn(sub: string, agent = agentId) {
      const { secret } = await ok(api.get<{ secret: string }>(`/agents/${agent}/identity-secret`));
      const jwt = new SignJWT({ sub, name: sub }).setProtectedHeader({ alg: "HS256" }).setExpirationTime("1h");
      return newCustomer(server.url, agent, await jwt.sign(Buffer.from(secret)));
    },
  };
}

/** Every table, the job queue's included, in which some row holds this text. */
async function tablesWith(text: string): Promise<string[]> {
  const tables = await db()
    .select({ name: sql<string>`format('%I.%I', schemaname, tablename)` })
    .from(sql`pg_tables`)
    .where(sql`schemaname in ('public', 'pgboss')`);
  const found = [];
  for (const { name } of tables) {
    if (await db().$count(sql`${sql.raw(name)} as found`, sql`found::text ilike ${`%${text}%`}`)) found.push(name);
  }
  return found;
}

describe("an export", () => {
  it("holds each decision as it was shown, hides sensitive answers, and opens safely in a spreadsheet", async () => {
    const fields = [
      { name: "dni", label: "DNI", type: "text", sensitive: true },
      { name: "born", label: "Nacimiento", type: "date", sensitive: true },
      { name: "city", label: "Ciudad", type: "text" },
    ];
    const shop = await newShop({
      tools: [tool("enrol", ["dni", "born", "city"])],
      instructions: [
        gate("enrol", { type: "form", message: "Tus datos", fields }),
        gate("enrol", { type: "confirm", message: "¿Confirmas?" }),
      ],
    });
    provider.script(inOrder(calls("enrol"), { text: "Vale, 44556677X." }));
    const customer = await newCustomer(server.url, shop.agentId);
    const formulas = ['=HYPERLINK("x")\nañil; "sí", 🙂', "+1", "-2", "@a"];
    const form = await customer.say(String(formulas[0]));
    const confirm = await customer.accept(form.card, { dni: "44556677X", born: "1987-05-03", city: "Cádiz" });
    await customer.reject(confirm.card);
    for (const text of formulas.slice(1)) await customer.say(text);
    await ok(shop.api.post(`/conversations/${customer.conversationId}/notes`, { text: "DNI 44556677X visto" }));
    await (await shop.tester()).say("Solo una prueba");

    expect(await shop.csv("decisions?delimiter=semicolon")).toMatchObject([
      { status: "accepted", version: "1", answer: "DNI: ••••\nNacimiento: ••••\nCiudad: Cádiz" },
      { status: "rejected", wording: "¿Confirmas?\nDNI: ••••\nNacimiento: ••••\nCiudad: Cádiz", answer: "" },
    ]);
    const rows = await shop.csv("conversations");
    expect(rows.filter(({ role }) => role === "user").map(({ text }) => text)).toEqual(formulas.map((f) => `'${f}`));
    expect(rows.at(-1)).toMatchObject({ role: "note", text: "DNI •••• visto" });
    for (const path of ["conversations?", "decisions?"]) {
      const file = Buffer.from(await (await shop.download(path)).arrayBuffer());
      expect([...file.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      expect(file + JSON.stringify(await shop.json(path))).not.toMatch(/44556677X|\b1987\b|Solo una prueba/);
    }
    expect(await shop.json("conversations?")).toMatchObject([
      {
        id: customer.conversationId,
        messages: expect.arrayContaining([expect.objectContaining({ parts: [{ type: "text", text: formulas[0] }] })]),
      },
    ]);
    expect(await (await newShop()).json("decisions?")).toEqual([]);
  });

  it("hides the answer to a sensitive question, however the customer spelled it", async () => {
    const steps = [
      { type: "ask", question: "¿Cuándo naciste?", variable: "born", expect: "date", sensitive: true },
      { type: "tool", tool: "check" },
      { type: "say", text: "Anotado: {{born}}" },
    ];
    const shop = await newShop({
      tools: [tool("check", [], { label: "Comprobar {{born}}" })],
      procedures: [{ id: "join", name: "Alta", type: "structured", trigger: "Alta", steps }],
    });
    provider.script(() => calls("start_procedure", { id: "join" }));
    const customer = await newCustomer(server.url, shop.agentId);
    for (const text of ["Alta", "3/5/1987"]) await customer.say(text);
    const texts = (await shop.csv("conversations")).map(({ text }) => text);
    expect(texts).toEqual(["Alta", "¿Cuándo naciste?", "••••", "[tool: success] Comprobar ••••\n\nAnotado: ••••"]);
  });

  it("crosses batches without losing or repeating a row, within the agent and dates asked for", async () => {
    const shop = await newShop();
    const otherAgent = await shop.addAgent("Otra");
    const rows = Array.from({ length: 240 }, (_, n) => ({
      id: `bulk${n}`,
      workspaceId: shop.id,
      agentId: n < 230 ? shop.agentId : otherAgent,
      customerId: `visitor_${n}`,
      firstMessageId: "m",
      test: false,
      state: initialState(),
      createdAt: new Date(n < 10 ? "2024-03-01T23:59:59.999Z" : "2024-03-02T00:00:00Z"),
    }));
    await db().insert(conversations).values(rows);
    const shown = { type: "action", id: "c", status: "pending", kind: "consent", message: "¿Aceptas?" } as const;
    await db()
      .insert(cards)
      .values(
        rows.map(({ id, createdAt }) => ({
          id,
          conversationId: id,
          messageId: "m",
          shown,
          status: "accepted" as const,
          decidedAt: createdAt,
        })),
      );

    for (const kind of ["conversations", "decisions"]) {
      const ids = async (search: string) => (await shop.json(`${kind}?${search}`)).map(({ id }) => id).sort();
      const between = (from: number, to: number) =>
        rows
          .slice(from, to)
          .map(({ id }) => id)
          .sort();
      expect(await ids("")).toEqual(between(0, 240));
      expect(await ids("from=2024-03-01&to=2024-03-01")).toEqual(between(0, 10));
      expect(await ids(`from=2024-03-01T19:00:00-05:00&agentId=${shop.agentId}`)).toEqual(between(10, 230));
    }
    for (const search of ["from=yesterday", "from=2024-02-30", "from=2024-03-02&to=2024-03-01", "format=xml"])
      expect((await shop.download(`conversations?${search}`)).status).toBe(400);
  });
});

describe("erasing a customer", () => {
  it("leaves nothing of theirs in any table or queue, and spares everybody else", async () => {
    const [shop, otherShop] = [await newShop(), await newShop()];
    const otherAgent = await shop.addAgent("Otra");
    await ok(shop.api.post("/webhooks", { url: toolServer.url }));
    toolServer.respond(() => ({ status: 500 }));
    provider.script(({ last }) => calls("hand_off", { reason: String(last.content), summary: "" }));
    const [first, second] = [await shop.signedIn("zuleika"), await shop.signedIn("zuleika", otherAgent)];
    for (const customer of [first, second]) await customer.say("Soy Zuleika");
    const neighbour = await shop.signedIn("bruno");
    await neighbour.say("Soy Bruno");
    const upload = new FormData();
    upload.set("file", new File(["%PDF-1.4\n%%EOF"], "zuleika.pdf"));
    await ok(first.api.post("/chat/files", upload));
    const log = (await ok(shop.api.get<Page<Delivery>>("/deliveries"))).data;
    const queued = String(log.find(({ conversationId }) => conversationId === first.conversationId)?.id);
    expect(await tablesWith(queued)).toContain("pgboss.job");
    expect(await tablesWith("zuleika")).toEqual(
      expect.arrayContaining(["public.deliveries", "public.notifications", "public.notes", "public.attachments"]),
    );

    const { conversationId } = first;
    const teammate = await addMember(server.url, shop.api, "teammate");
    expect((await teammate.api.post("/erasures", { conversationId })).status).toBe(403);
    expect((await otherShop.api.post("/erasures", { conversationId })).status).toBe(404);
    expect((await shop.api.post("/erasures", {})).status).toBe(400);
    expect(await ok(otherShop.api.post("/erasures", { userId: "zuleika" }))).toEqual({ conversations: 0 });
    expect(await ok(shop.api.get(`/erasures/preview?conversationId=${conversationId}`))).toMatchObject({
      userId: "zuleika",
      agents: [
        { name: "Otra", conversations: 1, open: 1 },
        { name: "Tienda", conversations: 1, open: 1 },
      ],
    });

    expect(await ok(shop.api.post("/erasures", { conversationId, agentIds: [shop.agentId] }))).toEqual({
      conversations: 1,
    });
    expect(await ok(shop.api.post("/erasures", { userId: "zuleika" }))).toEqual({ conversations: 1 });
    for (const trace of ["zuleika", String(conversationId), queued]) expect(await tablesWith(trace)).toEqual([]);
    expect((await neighbour.read()).status).toBe("waiting");
    expect(await ok(shop.owner.api.get("/notifications"))).toMatchObject({ unread: 1, data: [{ who: "bruno" }] });
  });

  it("stops a turn that is waiting for the model or for a tool, which then stores nothing", async () => {
    const shop = await newShop({ tools: [tool("save", ["name"])] });
    const saving = calls("save", { name: "Ximena" });
    for (const slow of ["model", "tool"]) {
      const held = hold();
      provider.script(() => (slow === "model" ? held.wait(saving) : saving));
      toolServer.respond(() => held.wait({ body: { name: "Ximena" } }));
      const customer = await newCustomer(server.url, shop.agentId);
      const turn = await customer.start("Soy Ximena");
      await held.reached;
      await ok(shop.api.post("/erasures", { conversationId: customer.conversationId }));
      held.release();
      await turn.done();
      await turnsInHandFinished();
      expect(toolServer.requests).toHaveLength(slow === "model" ? 0 : 1);
      expect(await tablesWith("ximena")).toEqual([]);
    }
  });
});

it("sweeps what is past the retention period, but never a customer who is waiting for the team", async () => {
  const [shop, otherShop] = [await newShop(), await newShop()];
  provider.script(() => ({ text: "Hola" }));
  const ids: Record<string, string> = {};
  async function open(
    name: string,
    age: number,
    then?: (path: string, customer: Customer) => Promise<unknown>,
    who?: Customer,
  ) {
    const customer = who ?? (await newCustomer(server.url, shop.agentId));
    await customer.say("Hola");
    const id = String(customer.conversationId);
    ids[id] = name;
    await then?.(`/conversations/${id}`, customer);
    const updatedAt = new Date(Date.now() - age * 86_400_000);
    await db().update(conversations).set({ updatedAt }).where(eq(conversations.id, id));
  }
  const reply = (path: string) => ok(shop.api.post(`${path}/replies`, { text: "Dime" }));
  await open("old", 31);
  await open("answered", 31, reply);
  await open("recent", 29);
  await open("waiting", 31, (path) => ok(shop.api.patch(path, { status: "waiting" })));
  await open("unanswered", 31, (path, customer) => reply(path).then(() => customer.say("¿Y bien?")));
  await open("elsewhere", 31, undefined, await newCustomer(server.url, otherShop.agentId));
  await open("old test", 8, undefined, await shop.tester());
  await open("recent test", 6, undefined, await shop.tester());
  async function leftAfterSweep() {
    await Promise.all([sweepConversations(), sweepConversations()]);
    const rows = await db()
      .selectDistinct({ id: messages.conversationId })
      .from(messages)
      .where(inArray(messages.conversationId, Object.keys(ids)));
    return rows.map(({ id }) => ids[id]).sort();
  }

  const spared = ["elsewhere", "recent", "recent test", "unanswered", "waiting"];
  expect(await ok(shop.api.get("/retention"))).toEqual({ days: null });
  expect(await ok(shop.api.get("/retention/preview?days=30"))).toEqual({ conversations: 2, stillWaiting: 2 });
  for (const days of [0, 1.5, 3651, "30"]) expect((await shop.api.put("/retention", { days })).status).toBe(400);
  for (const days of [30, null]) await ok(shop.api.put("/retention", { days }));
  expect(await leftAfterSweep()).toEqual([...spared, "old", "answered"].sort());
  await ok(shop.api.put("/retention", { days: 30 }));
  expect(await leftAfterSweep()).toEqual(spared);
});

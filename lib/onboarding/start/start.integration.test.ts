import { afterAll, expect, it } from "vitest";
import { ok } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
import { startProvider } from "@/e2e/support/provider";
import { json } from "@/e2e/support/readings";
import { crawled, SHOP_NAME, startShopSite } from "@/e2e/support/shop-site";
import { createOwnedWorkspace } from "@/e2e/support/sign-in";
import type { AgentView } from "@/lib/agents/agent-view";
import type { SourceView } from "@/lib/knowledge/sources/views";
import type { ProposalView, Revision, Start, StartChanges } from "./views";

const small = { pages: 9 };
const [shop, wrong, unlisted, provider] = await Promise.all([
  startShopSite(small),
  startShopSite(small),
  startShopSite(small),
  startProvider(),
]);
const app = await startApp({ CAUCE_ALLOW_HOSTS: [shop, wrong, provider].map(({ url }) => new URL(url).host).join() });
afterAll(() => Promise.all([app.stop(), ...[shop, wrong, unlisted, provider].map((server) => server.close())]));

const { api } = (await createOwnedWorkspace(app.url)).owner;
const begin = () => ok(api.post<Start>("/start", { language: "en" }));
const [{ agentId }, again] = await Promise.all([begin(), begin()]);
const agent = `/agents/${agentId}`;
const draft = async () => (await ok(api.get<AgentView>(agent))).draft;
const sources = async () => (await ok(api.get<{ data: SourceView[] }>(`${agent}/sources`))).data;
const revise = (changes: StartChanges = {}) => ok(api.patch<Revision>("/start", changes));

async function read(site: string) {
  await revise({ site });
  await crawled(api, agentId, (await sources())[0]?.id ?? "");
  return revise();
}

it("makes one agent from two tabs, and replaces a wrong site without touching what the owner typed", async () => {
  expect([again.agentId, (await ok(api.get<{ data: [] }>("/agents"))).data.length]).toEqual([agentId, 1]);
  const body = '<html lang="en"><title>Acme Plumbing</title><h1>Acme Plumbing</h1><p>We unblock drains all week.</p>';
  wrong.override(({ pathname }) =>
    pathname === "/" ? { body, headers: { "content-type": "text/html" } } : { status: 404 },
  );
  await read(wrong.url);
  expect(await draft()).toMatchObject({ name: "Acme Plumbing", language: "en", documents: { length: 1 } });

  const refused = await api.patch("/start", { site: unlisted.url });
  expect([refused.status, unlisted.requests, (await sources()).length]).toEqual([400, [], 1]);

  await ok(api.patch(agent, { widget: { color: "#123456" } }));
  await revise({ abilities: { bookings: true } });
  expect((await read(shop.url)).template).toBe("shop");
  const { procedures, ...now } = await draft();
  expect(now).toMatchObject({
    name: SHOP_NAME,
    language: "es",
    timeZone: "Europe/Madrid",
    documents: { length: small.pages },
    handoff: { hours: { weekly: { length: 6 } } },
    widget: { color: "#123456", allowedOrigins: [shop.url], greeting: expect.stringContaining(SHOP_NAME) },
  });
  expect(procedures.map(({ name }) => name).sort()).toEqual([
    "Dejar mis datos",
    "Hacer un pedido",
    "Pedir una reserva o cita",
  ]);
  expect(await ok(api.get(`${agent}/search?q=drains`))).toMatchObject({ data: [] });

  await ok(api.patch(agent, { name: "El Olivo" }));
  await revise();
  await revise({ template: "restaurant" });
  await revise({ template: "shop" });
  expect(await draft()).toMatchObject({ name: "El Olivo", widget: { greeting: expect.stringContaining("El Olivo") } });
  await ok(api.patch(agent, { name: SHOP_NAME }));
});

it("uses of a model's words only what is safe and can be answered, and its own if the model fails", async () => {
  const coded = await ok(api.post<ProposalView>(`${agent}/proposal`, {}));
  await ok(api.put("/provider", { baseUrl: provider.url, model: "scripted" }));
  provider.script(() => ({ status: 400 }));
  expect(await ok(api.post(`${agent}/proposal`, {}))).toEqual({ ...coded, isWorded: false });

  provider.script(() =>
    json({
      about: "Muebles y decoración hechos a mano en Madrid.",
      greeting: `¡Hola! En ${SHOP_NAME} todo cuesta 1 €.`,
      questions: ["¿Montáis los muebles?", "¿Venden bicicletas?"],
      reasons: [
        { name: "Facturas", when: "Pide una factura rectificada" },
        { name: "Pedidos", when: "Quiere hacer un pedido" },
      ],
    }),
  );
  expect((await revise()).canBeWorded).toBe(true);
  await ok(api.post("/start/wording"));
  expect((await revise()).canBeWorded).toBe(false);
  const { prompt, widget, handoff } = await draft();
  expect(prompt).toContain("«Muebles y decoración hechos a mano en Madrid.»");
  expect(widget.greeting).toBe(coded.definition.widget.greeting);
  expect(widget.questions).toEqual(["¿Montáis los muebles?", ...(coded.definition.widget.questions ?? []).slice(0, 2)]);
  expect(handoff.reasons.slice(coded.definition.handoff.reasons.length)).toMatchObject([{ name: "Facturas" }]);
  await ok(api.delete("/provider"));
});

it("publishes an agent that answers a customer's everyday questions with no model", async () => {
  const { questions } = await revise();
  await ok(api.post("/start/publish"));
  const customer = await newCustomer(app.url, agentId);
  const unknown = "No tengo la respuesta";
  const expected = {
    [`¿Cuánto cuesta la ${shop.products[0]?.name}?`]: "39,90",
    "¿A qué hora abren?": "10:00 a 20:00",
    "abrís los domingos?": "Sábados de 10:00 a 14:00",
    "¿Dónde están?": "Calle del Olivar 12",
    "¿Tienen teléfono?": "910 00 00 00",
    "¿Cuánto cuesta el envío?": "4,95",
    "¿Entregan a domicilio?": "4,95",
    "¿Cuánto tarda el envío?": "tres días",
    "¿Cuánto cuesta un sofá?": unknown,
    "¿Hacen envíos a Francia?": unknown,
    "¿Qué formas de pago aceptan?": unknown,
  };
  for (const [question, answer] of Object.entries(expected)) {
    const { text } = await customer.say(question);
    expect.soft(text, question).toContain(answer);
  }
  expect([questions.length, questions[0]]).toEqual([5, expect.stringMatching(/precio de (Lámpara|Silla|Mesa) /)]);
  for (const question of questions) {
    const { text } = await customer.say(question);
    expect(text, question).not.toContain(unknown);
  }
  expect((await begin()).agentId).not.toBe(agentId);
});

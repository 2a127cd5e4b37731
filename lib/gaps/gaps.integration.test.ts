import { afterAll, expect, it } from "vitest";
import { type Api, createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
import { calls, inOrder } from "@/e2e/support/definitions";
import { startProvider } from "@/e2e/support/provider";
import type { Page } from "@/lib/protocol/conversation";
import type { AnsweredGap, Gap } from "./views";

const [app, provider] = await Promise.all([startApp(), startProvider()]);
afterAll(() => Promise.all([app.stop(), provider.close()]));
const { api: basic } = await createWorkspace(app.url);

async function shop(api: Api, definition: object = {}) {
  const agentId = await publishAgent(api, { name: "Tienda", prompt: "Ayuda.", ...definition });
  const at = `/agents/${agentId}`;
  return {
    at,
    gaps: async (query = "") => (await ok(api.get<Page<Gap>>(`${at}/gaps${query}`))).data,
    answer: (gap: Gap | undefined, answer = gap?.proposal?.answer) =>
      api.post<AnsweredGap>(`${at}/gaps/${gap?.id}/answer`, { question: gap?.question, answer }),
    async ask(...messages: string[]) {
      const customer = await newCustomer(app.url, agentId);
      let text = "";
      for (const message of messages) ({ text } = await customer.say(message));
      return { id: customer.conversationId, text };
    },
  };
}

it("turns the team's reply into a live answer with a passing test, and publishes nothing else", async () => {
  const { at, gaps, answer, ask } = await shop(basic);
  await ok(basic.post(`${at}/documents`, { title: "Contacto", text: "Nuestro teléfono es el 915 55 01 42." }));
  await ok(basic.post(`${at}/publish`));
  await ask("Hola", "¿Tienen parking?", "tienen parking??", "¿hay parking?", "gracias");
  const marta = await ask("Hola, soy Marta Gil. ¿Hacen envíos a Canarias?", "hablar con una persona");
  const other = await ask("envían a las canarias?");
  const reply = "Sí Marta, enviamos por 9,90 €.\n\n- Avisos: 915550142\n\nTe llamo al 612 345 678. Un saludo";
  await ok(basic.post(`/conversations/${marta.id}/replies`, { text: "Hola, un momento" }));
  await ok(basic.post(`/conversations/${marta.id}/notes`, { text: "Los envíos a Canarias nos dan pérdidas" }));
  await ok(basic.post(`/conversations/${marta.id}/replies`, { text: reply }));

  const [shipping, parking, ...rest] = await gaps();
  expect(rest).toEqual([]);
  expect(parking).toMatchObject({ customers: 1, proposal: null });
  expect(shipping).toMatchObject({
    customers: 2,
    conversations: [{ id: other.id }, { id: marta.id }],
    proposal: { answer: "Sí, enviamos por 9,90 €.\n- Avisos: 915550142", conversationId: marta.id },
  });
  expect([shipping?.question, shipping?.wordings].flat().sort()).toEqual([
    "Envían a las canarias?",
    "¿Hacen envíos a Canarias?",
  ]);

  await ok(basic.patch(at, { widget: { greeting: "Sin terminar" } }));
  await ok(basic.post(`${at}/documents`, { title: "Rebajas", text: "Las rebajas empiezan el lunes." }));
  expect((await answer(shipping, "Llama al […]")).body).toMatchObject({ error: { issues: [{ path: "answer" }] } });
  const clicks = await Promise.all([answer(shipping), answer(shipping)]);
  expect(clicks.map(({ status }) => status).sort()).toEqual([201, 404]);
  expect(clicks.find(({ status }) => status === 201)?.body).toMatchObject({
    test: "passed",
    version: 3,
    heldBack: null,
  });
  expect(await ok(basic.get(`${at}/cases`))).toMatchObject({ data: [{ name: shipping?.question }] });

  for (const question of ["Hola, soy Marta Gil. ¿Hacen envíos a Canarias?", "envían a las canarias?"])
    expect((await ask(question)).text).toBe("Sí, enviamos por 9,90 €.\n• Avisos: 915550142");
  expect(await gaps()).toMatchObject([{ id: parking?.id }]);
  expect((await ask("¿Cuándo empiezan las rebajas?")).text).not.toContain("lunes");
  expect(JSON.stringify(await ok(basic.get(`${at}/versions/3`)))).not.toContain("Sin terminar");
});

it("keeps a dismissed gap away until it is asked again, and forgets an erased customer's", async () => {
  const { at, gaps, ask } = await shop(basic);
  const first = await ask("¿Tienen terraza?");
  const [gap] = await gaps();
  const move = (status: string) => ok(basic.patch(`${at}/gaps/${gap?.id}`, { status }));
  await move("dismissed");
  expect([await gaps(), await gaps("?status=dismissed")]).toEqual([[], [gap]]);
  await move("open");
  expect(await gaps()).toEqual([gap]);
  await move("dismissed");
  const second = await ask("hay terraza?");
  expect(await gaps()).toMatchObject([{ customers: 2 }]);

  await ok(basic.post("/erasures", { conversationId: first.id }));
  expect(await gaps()).toMatchObject([{ question: "Hay terraza?", wordings: [], conversations: [{ id: second.id }] }]);
});

it("leaves the answer in the draft, and says why, when a critical case fails", async () => {
  const { at, gaps, answer, ask } = await shop(basic);
  const customer = { type: "scripted", turns: [{ type: "message", text: "Hola" }] };
  await ok(
    basic.post(`${at}/cases`, { name: "Deriva", critical: true, customer, expectations: [{ type: "handoff" }] }),
  );
  await ask("¿Tienen terraza?");
  expect(await ok(answer((await gaps())[0], "Sí, con diez mesas."))).toMatchObject({
    test: "passed",
    version: null,
    heldBack: expect.stringContaining("Deriva"),
  });
  expect((await ask("¿Tienen terraza?")).text).not.toContain("mesas");
});

it.each(["standard", "guided"])("notices what a model did not know or made up, in the %s profile", async (profile) => {
  const { api } = await createWorkspace(app.url);
  await ok(api.put("/provider", { baseUrl: provider.url, model: "scripted", profile }));
  const { gaps, ask } = await shop(api, { limits: { prices: { enabled: true, action: "replace" } } });
  const replying = (text: string) => provider.script(() => ({ text }));
  replying("Lo siento, no tengo esa información.");
  await ask("¿Tienen terraza?");
  replying("El menú cuesta 12 €.");
  await ask("¿Cuánto cuesta el menú?");
  replying("Somos una tienda.");
  await ask("¿Qué negocio son?");
  const unanswered = ["¿Cuánto cuesta el menú?", "¿Tienen terraza?"];
  if (profile === "standard") {
    provider.script(inOrder(calls("hand_off", { reason: "No lo sé", summary: "" })));
    await ask("¿Admiten perros?");
    unanswered.unshift("¿Admiten perros?");
  }
  expect((await gaps()).map(({ question }) => question)).toEqual(unanswered);
  expect(provider.invalid).toEqual([]);
});

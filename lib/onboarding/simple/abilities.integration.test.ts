import { eq } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { db } from "@/db/client";
import { identities } from "@/db/schema/contacts";
import { records } from "@/db/schema/records";
import { createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
import { addDocument } from "@/e2e/support/documents";
import type { TestThread } from "@/lib/channels/test-chat/views";
import type { TemplateView } from "@/lib/onboarding/templates/list-templates";
import type { Page } from "@/lib/protocol/conversation";
import { setAbility } from "./abilities";

const app = await startApp();
afterAll(() => app.stop());

async function restaurantOn(plan: string) {
  const { api } = await createWorkspace(app.url, { plan });
  const { data } = await ok(api.get<Page<TemplateView>>("/templates?language=es"));
  const { definition } = data.find(({ id }) => id === "restaurant") as TemplateView;
  const agentId = await publishAgent(api, definition);
  const stored = async () =>
    (await db().select().from(records).where(eq(records.agentId, agentId))).map(({ values }) => values);
  return { api, agentId, definition, stored, customer: await newCustomer(app.url, agentId) };
}

const booking = { name: "Ana Ruiz", contact: "600 123 456", people: 4, day: "2035-05-14", time: "21:30" };

it("takes a booking request with one card and no model, until it is switched off", async () => {
  const { api, agentId, definition, stored, customer } = await restaurantOn("growth");
  const { card } = await customer.say("Hola, quería reservar mesa para el sábado");
  for (const contact of ["no tengo", "600 12", "ana@example", "2035-05-14"]) {
    expect((await customer.accept(card, { ...booking, contact })).error?.issues).toMatchObject([
      { message: expect.stringContaining("full phone number") },
    ]);
  }
  expect((await customer.accept(card, { ...booking, people: 0, day: "2020-05-14" })).error?.issues).toEqual([
    { path: "actionResponse.value.people", message: "Write a number that is 1 or more." },
    { path: "actionResponse.value.day", message: expect.stringContaining("has passed") },
  ]);
  const { text, parts } = await customer.accept(card, booking);
  expect(text).toContain("Aún no está confirmada");
  expect(parts).toContainEqual(expect.objectContaining({ type: "tool_call", status: "success", shownAs: "requested" }));
  expect(await stored()).toEqual([booking]);
  expect(await db().select().from(identities).where(eq(identities.agentId, agentId))).toMatchObject([
    { name: "Ana Ruiz" },
  ]);

  await ok(api.patch(`/agents/${agentId}`, setAbility(definition, "bookings", false, "growth")));
  await ok(api.post(`/agents/${agentId}/publish`));
  expect((await customer.say("Quiero reservar una mesa")).card?.kind).not.toBe("form");
});

it("opens no second form for words about a request that was sent", async () => {
  const { agentId, customer } = await restaurantOn("growth");
  expect((await customer.say("¿ya está confirmada mi reserva?")).text).toContain("no puedo ver cómo va");
  await customer.say("Quiero una mesa para 4 a las 21:30");
  const { text, card } = await customer.say("¿está confirmada?");
  expect([text, card?.value]).toEqual([
    expect.stringContaining("no se ha enviado"),
    { people: 4, time: "a las 21:30" },
  ]);
  await customer.accept(card, booking);
  for (const words of ["¿está confirmada?", "ya quedó mi reserva?", "cuándo me llaman"])
    expect((await customer.say(words)).text).toContain("El equipo tiene tu solicitud");
  await customer.say("perdón, somos 5");
  expect((await customer.read()).status).toBe("waiting");

  const other = await newCustomer(app.url, agentId);
  await other.accept((await other.say("Quiero reservar una mesa")).card, booking);
  expect((await other.say("Quiero reservar otra mesa para 2")).card?.kind).toBe("form");
});

it("hands off for a reason that a message states, whatever else it asks and whatever a passage says", async () => {
  const { api, agentId } = await restaurantOn("growth");
  const text =
    "# Ensalada\nLa ensalada lleva nueces y cuesta 9 €.\n\n# Reservas\nPuedes cancelar tu reserva hasta mediodía.";
  await addDocument(api, agentId, { title: "Carta", text });
  await ok(api.post(`/agents/${agentId}/publish`));
  const table = "Quiero reservar una mesa";
  const cases: [said: string[], reply: string][] = [
    [["soy alérgica a las nueces, ¿la ensalada lleva nueces?"], "con la cocina"],
    [["mi hijo tiene alergia al huevo, la ensalada lleva?"], "con la cocina"],
    [[`${table}, soy celíaco`], "con la cocina"],
    [[table, "soy alérgica a las nueces, ¿la ensalada lleva nueces?"], "con la cocina"],
    [["I am allergic to nuts"], "with the kitchen"],
    [[table, "my son has a nut allergy"], "con la cocina"],
    [["quiero cancelar mi reserva"], "Te paso"],
    [["¿Puedo cancelar mi reserva?"], "mediodía"],
    [[table, "cancelar"], "De acuerdo"],
    [["Precio\n\nHola, no soy alérgica.\n\n¿Cuánto cuesta la ensalada?\n\nGracias,\nAna"], "9 €"],
  ];
  for (const [said, reply] of cases) {
    const customer = await newCustomer(app.url, agentId);
    let last = "";
    for (const words of said) last = JSON.stringify((await customer.say(words)).parts);
    expect.soft(last, said.join(" / ")).toContain(reply);
  }
});

it("asks a form's fields in WhatsApp itself, and not through a link", async () => {
  const { api, agentId } = await restaurantOn("growth");
  const path = `/agents/${agentId}/test-whatsapp`;
  const { conversationId } = await ok(api.post<TestThread>(path, { text: "Quiero reservar una mesa" }));
  const read = async () =>
    JSON.stringify((await ok(api.get<TestThread>(`${path}?conversationId=${conversationId}`))).received);
  await expect.poll(read, { timeout: 15_000 }).toContain("Nombre");
  await ok(api.post(path, { conversationId, text: "Ana Ruiz" }));
  await expect.poll(read, { timeout: 15_000 }).toContain("Teléfono o correo");
});

it("asks for the same one question at a time on a plan without forms", async () => {
  const { stored, customer } = await restaurantOn("free");
  const said = [];
  for (const text of [
    "Quiero reservar una mesa",
    "Ana Ruiz",
    "luego",
    "es el 600 123 456",
    "0",
    "4",
    "ayer",
    "14/05/2035",
    "21:30",
    "sí",
  ]) {
    said.push((await customer.say(text)).text);
  }
  expect(said.join()).toMatch(/igual o mayor que 1.*Ese día ya pasó/s);
  expect(said.at(-1)).toContain("Aún no está confirmada");
  expect(await stored()).toEqual([booking]);
  await customer.say("Quiero reservar otra mesa");
  expect((await customer.say("¿está confirmada?")).text).toContain("no puedo ver cómo va");
});

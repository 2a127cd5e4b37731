import { eq } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { db } from "@/db/client";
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
  const { text, parts } = await customer.accept(card, booking);
  expect(text).toContain("Aún no está confirmada");
  expect(parts).toContainEqual(expect.objectContaining({ type: "tool_call", status: "success", shownAs: "requested" }));
  expect(await stored()).toEqual([booking]);

  await ok(api.patch(`/agents/${agentId}`, setAbility(definition, "bookings", false, "growth")));
  await ok(api.post(`/agents/${agentId}/publish`));
  expect((await customer.say("Quiero reservar una mesa")).card?.kind).not.toBe("form");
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
    // Too little of it is like the reason to be sure, so the reason is offered.
    [["mi hijo tiene alergia al huevo, la ensalada lleva?"], "Alergias"],
    [[`${table}, soy celíaco`], "con la cocina"],
    [[table, "soy alérgica a las nueces, ¿la ensalada lleva nueces?"], "con la cocina"],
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
    "4",
    "14/05/2035",
    "21:30",
    "sí",
  ]) {
    said.push((await customer.say(text)).text);
  }
  expect(said.at(-1)).toContain("Aún no está confirmada");
  expect(await stored()).toEqual([booking]);
});

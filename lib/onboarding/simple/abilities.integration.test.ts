import { eq } from "drizzle-orm";
import { afterAll, expect, it } from "vitest";
import { db } from "@/db/client";
import { records } from "@/db/schema/records";
import { createWorkspace, ok, publishAgent } from "@/e2e/support/api";
import { startApp } from "@/e2e/support/app";
import { newCustomer } from "@/e2e/support/customer";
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
  expect((await customer.accept(card, booking)).text).toContain("Aún no está confirmada");
  expect(await stored()).toEqual([booking]);

  await ok(api.patch(`/agents/${agentId}`, setAbility(definition, "bookings", false, "growth")));
  await ok(api.post(`/agents/${agentId}/publish`));
  expect((await customer.say("Quiero reservar una mesa")).card?.kind).not.toBe("form");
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
  for (const text of ["Quiero reservar una mesa", "Ana Ruiz", "600 123 456", "sí", "4", "14/05/2035", "21:30", "sí"]) {
    said.push((await customer.say(text)).text);
  }
  expect(said.at(-1)).toContain("Aún no está confirmada");
  expect(await stored()).toEqual([booking]);
});

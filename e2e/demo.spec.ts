import type { Page } from "@playwright/test";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { startServer } from "./support/server";
import { PASSWORD } from "./support/sign-in";
import { widgetOn } from "./support/widget";

const spanish = {
  consent: { message: "Para agendar necesitamos", tick: "Acepto", button: "Aceptar" },
  select: { message: "¿Qué horario", button: "Confirmar selección" },
  form: { message: "¿Para quién", name: "Nombre", email: "Correo", service: "Servicio", button: "Enviar" },
  confirm: { message: "¿Confirmas tu cita?", button: "Sí" },
  dental: "Limpieza dental",
};
const english: typeof spanish = {
  consent: { message: "To book, we need", tick: "I agree", button: "Accept" },
  select: { message: "Which time", button: "Confirm selection" },
  form: { message: "Who is the appointment", name: "Name", email: "Email", service: "Service", button: "Submit" },
  confirm: { message: "Shall I book", button: "Yes" },
  dental: "Dental cleaning",
};
const EMAIL = "cliente@example.com";

const demoApi = async (page: Page, path: string) =>
  (await page.request.get(new URL(`/api/demo/${path}`, page.url()).href)).json();

/** Answers the four cards, and returns the code of the booking that the API holds only after the last. */
async function answerTheCards(page: Page, t: typeof spanish): Promise<string> {
  const widget = widgetOn(page);
  const press = ({ message, button }: { message: string; button: string }) =>
    widget.card(message).getByRole("button", { name: button, exact: true }).click();
  const { slots } = await demoApi(page, "slots");
  const before = (await demoApi(page, "bookings")).data;

  await widget.card(t.consent.message).getByLabel(t.consent.tick).check();
  await press(t.consent);
  await expect(widget.card(t.select.message).getByRole("radio")).toHaveCount(slots.length);
  await widget.card(t.select.message).getByRole("radio").nth(1).check();
  await press(t.select);
  const form = widget.card(t.form.message);
  await form.getByLabel(t.form.name).fill("Cliente Ficticio");
  await form.getByLabel(t.form.email).fill(EMAIL);
  await form.getByLabel(t.form.service).selectOption({ label: t.dental });
  await press(t.form);
  await expect(widget.card(t.confirm.message)).toContainText(t.dental);
  expect((await demoApi(page, "bookings")).data).toEqual(before);
  await press(t.confirm);

  await expect.poll(async () => (await demoApi(page, "bookings")).data.length).toBe(before.length + 1);
  const [{ code }] = (await demoApi(page, "bookings")).data;
  const booking = await demoApi(page, `bookings/${code}?email=${EMAIL}`);
  expect(booking).toMatchObject({
    slot: slots[1].start,
    service: "dental",
    name: "Cliente Ficticio",
    status: "booked",
  });
  await expect(widget.log).toContainText(code);
  return code;
}

/** The same on the demo's page, which then lists the booking without its owner. */
async function book(page: Page, t: typeof spanish): Promise<string> {
  const code = await answerTheCards(page, t);
  await expect(page.getByRole("main").getByRole("listitem").filter({ hasText: code })).toContainText(t.dental);
  await expect(page.getByRole("main")).not.toContainText(/Cliente Ficticio|@/);
  return code;
}

test("with no model, a phrase leads through the cards to a booking, on the site and on the link", async ({
  page,
  browser,
}) => {
  const server = await startServer({ env: { CAUCE_DEMO: "", CAUCE_ALLOW_HOSTS: "" }, isEmbedded: true });
  const widget = widgetOn(page);
  try {
    expect(server.output()).toContain(`Demo: ${server.url}/demo\n`);
    await page.goto(`${server.url}/demo`);
    await page.getByRole("button", { name: "Escríbenos" }).click();
    await widget.send("Quiero agendar una cita");
    const code = await book(page, spanish);
    await expect(widget.log).toContainText("¡Listo! Te esperamos el");
    await expectAccessible(page);

    await widget.send("Quiero cancelar mi cita");
    const form = widget.card("¿Qué cita quieres cancelar?");
    await form.getByLabel("Código de la cita").fill(code.toLowerCase());
    await form.getByLabel("Correo").fill(EMAIL);
    await form.getByRole("button", { name: "Enviar" }).click();
    await widget.card(`¿Cancelamos la cita ${code}?`).getByRole("button", { name: "Sí" }).click();
    await expect(widget.log).toContainText("quedó cancelada");
    await expect(page.getByRole("main").getByRole("listitem").filter({ hasText: code })).toContainText("Cancelada");

    await page.getByRole("link", { name: "English" }).click();
    await page.getByRole("button", { name: "Write to us" }).click();
    await widget.send("How much does a visit cost?");
    await expect(widget.log).toContainText("600 MXN");
    await expect(widget.log).toContainText("Price list");
    await widget.send("I want to book an appointment");
    await book(page, english);

    const phone = await browser.newPage({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });
    await phone.goto(`${server.url}/c/demo-en`);
    await widgetOn(phone).send("I want to book an appointment");
    const booked = await answerTheCards(phone, english);
    await phone.reload();
    await expect(widgetOn(phone).log).toContainText(booked);
    await expect(widgetOn(phone).composer).toBeInViewport({ ratio: 1 });
    await expectAccessible(phone);
  } finally {
    await server.stop();
  }
});

test("a model drives the same flow", async ({ page, provider }) => {
  provider.script(({ last }) => {
    if (last.role !== "tool") return { text: "Déjame ver la agenda.", calls: [{ tool: "list_slots", input: {} }] };
    const { body } = JSON.parse(String(last.content));
    if (body.slots) return { calls: [{ tool: "book_appointment", input: {} }] };
    return { text: `Quedó agendada con el código ${body.code}.` };
  });
  const server = await startServer({
    env: { CAUCE_DEMO: "on", OPENAI_BASE_URL: provider.url, CAUCE_MODEL: "scripted" },
  });
  const widget = widgetOn(page);
  try {
    await page.goto(`${server.url}/demo`);
    await page.getByRole("button", { name: "Quiero agendar una cita" }).click();
    const code = await book(page, spanish);
    await expect(widget.messages("assistant")).toHaveText([new RegExp(`Déjame ver la agenda.*con el código ${code}`)]);
    expect({ requests: provider.requests.length, invalid: provider.invalid }).toEqual({ requests: 3, invalid: [] });
  } finally {
    await server.stop();
  }
});

test("the test chat books as WhatsApp would, with no number and no model", async ({ page }) => {
  const server = await startServer({ env: { CAUCE_DEMO: "on" } });
  const chat = page.getByRole("log", { name: "WhatsApp conversation" });
  const last = chat.getByRole("article").last();
  const tap = (name: string) => last.getByRole("button", { name, exact: true }).click();
  async function type(text: string, answer: string) {
    await page.getByRole("textbox", { name: "Message", exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await expect(last).toContainText(answer);
  }
  try {
    const token = /setup\?token=([\w-]+)/.exec(server.output())?.[1];
    const data = { token, name: "Ana", email: "ana@example.com", password: PASSWORD };
    await page.request.post(`${server.url}/api/v1/setup`, { data, headers: { origin: server.url } });
    await page.goto(`${server.url}/agents/demo-es/general`);
    await page.getByRole("switch", { name: "Try it as WhatsApp" }).click();
    await type("Quiero agendar una cita", spanish.consent.message);
    await type("sí", "no lo puedo aceptar por escrito");
    await tap("Aceptar");
    await tap("Ver opciones");
    await last.getByRole("listitem").nth(1).getByRole("button").click();
    await expect(last.locator("strong")).toHaveText(spanish.form.name);
    await type("Cliente Ficticio", spanish.form.email);
    await page.reload();
    await expect(chat).toContainText("Cliente Ficticio");
    await type(EMAIL, spanish.form.service);
    await tap("Ver opciones");
    await expectAccessible(page);
    await tap(spanish.dental);
    await tap("Enviar");
    await expect(last).toContainText(spanish.confirm.message);
    const before = (await demoApi(page, "bookings")).data.length;
    await tap("Sí");

    await expect(last).toContainText("¡Listo! Te esperamos el");
    const { data: bookings } = await demoApi(page, "bookings");
    expect(bookings).toHaveLength(before + 1);
    await expect(last).toContainText(bookings[0].code);
    await expect(chat.getByRole("button", { name: "Make a test" }).first()).toBeVisible();
  } finally {
    await server.stop();
  }
});

test("with the demo off there is no page", async ({ request, server }) => {
  expect((await request.get(`${server.url}/demo`)).status()).toBe(404);
});

import type { DefinitionInput } from "@/lib/definition/schema/definition";
import { expectAccessible } from "./support/axe";
import { expect } from "./support/fixtures";
import type { ProviderHandler } from "./support/provider";
import { widgetOn } from "./support/widget";
import { hold, test } from "./support/widget-site";

type Action = NonNullable<NonNullable<DefinitionInput["instructions"]>[number]["action"]>;

const consent: Action = { type: "consent", message: "¿Aceptas el uso de **tus** <b>datos</b>?" };
const confirm: Action = { type: "confirm", message: "¿Confirmas la cita?" };
const options = [
  { value: "general", label: "Medicina general", description: "30 minutos" },
  { value: "dental", label: "Odontología" },
];
const select: Action = { type: "select", message: "Elige el servicio", name: "servicio", options };
const form: Action = {
  type: "form",
  message: "Déjanos tus datos",
  fields: [
    { name: "nombre", label: "Nombre", type: "text", required: true },
    { name: "correo", label: "Correo", type: "email", required: true },
    { name: "edad", label: "Edad", type: "number" },
    { name: "fecha", label: "Fecha", type: "date" },
    { name: "sede", label: "Sede", type: "select", options: [{ value: "n", label: "Norte" }] },
    { name: "notas", label: "Notas", type: "textarea" },
  ],
};

function clinic(url: string, actions: Action[], servicio: object = { type: "string" }): Partial<DefinitionInput> {
  const texts = ["nombre", "correo", "fecha", "sede", "notas"].map((name) => [name, { type: "string" }]);
  const properties = { ...Object.fromEntries(texts), servicio, edad: { type: "number" } };
  const parameters = { type: "object" as const, properties };
  return {
    tools: [
      { id: "book", kind: "http", label: "Reservar cita", description: "Reserva", method: "POST", url, parameters },
    ],
    instructions: actions.map((action) => ({
      name: action.type,
      content: "Reserva.",
      trigger: "ALWAYS",
      tools: ["book"],
      action,
    })),
  };
}

const books: ProviderHandler = ({ last }) =>
  last.role === "user" && last.content.includes("cita")
    ? { text: "Vamos a ello.", calls: [{ tool: "book", input: { nombre: "Ana" } }] }
    : { text: "Eso es todo." };

test("the four cards continue one message, across a reload", async ({ page, site, provider, toolServer }) => {
  provider.script(books);
  const booking = hold();
  toolServer.respond(() => booking.released.then(() => ({ body: { ok: true } })));
  await page.goto((await site.embed(clinic(toolServer.url, [consent, select, form, confirm]))).url);
  const widget = widgetOn(page);
  await widget.open();
  await widget.send("Quiero una cita");

  const consentCard = widget.card(consent.message);
  await expect(consentCard.getByRole("button")).toHaveText(["Rechazar", "Aceptar"]);
  await expect(consentCard.getByRole("button", { name: "Aceptar" })).toBeDisabled();
  await consentCard.getByRole("checkbox", { name: "Acepto" }).press("Space");
  await consentCard.getByRole("button", { name: "Aceptar" }).press("Enter");
  await expect(consentCard).toHaveText(`${consent.message}Aceptado`);
  await expect(consentCard).toBeFocused();
  await expect(consentCard).toHaveCSS("outline-style", "solid");

  const selectCard = widget.card(select.message);
  await expect(selectCard).toBeVisible();
  await page.reload();
  await widget.open();
  await expect(selectCard.getByRole("button", { name: "Confirmar selección" })).toBeDisabled();
  await selectCard.getByRole("radio", { name: "Odontología" }).check();
  await selectCard.getByRole("radio", { name: "Medicina general 30 minutos" }).check();
  await expectAccessible(page);
  await selectCard.getByRole("button", { name: "Confirmar selección" }).click();
  await expect(selectCard).toHaveText("Elige el servicioMedicina general 30 minutosSeleccionado");

  const formCard = widget.card(form.message);
  const submit = formCard.getByRole("button", { name: "Enviar" });
  await expect(formCard.getByLabel("Nombre *")).toHaveValue("Ana");
  await expect(submit).toBeDisabled();
  await formCard.getByLabel("Correo *").fill("ana@");
  await formCard.getByLabel("Edad").pressSequentially("34.5");
  await formCard.getByLabel("Sede").selectOption("Norte");
  await formCard.getByLabel("Fecha").pressSequentially("03");
  await submit.click();
  await expect(formCard.getByLabel("Fecha")).toHaveAccessibleDescription("Revisa este dato.");
  await formCard.getByLabel("Fecha").fill("2031-03-01");
  await submit.click();
  await expect(formCard.getByLabel("Correo")).toHaveAccessibleDescription(/correo/);
  await expect(formCard.getByLabel("Correo")).toBeFocused();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await formCard.getByLabel("Correo").fill("ana@example.com");
  await submit.click();
  const answers = ["Ana", "ana@example.com", "34.5", "1 de marzo de 2031", "Norte"];
  await expect(formCard.getByRole("definition")).toHaveText(answers);

  const confirmCard = widget.card(confirm.message);
  await expect(confirmCard.getByRole("button")).toHaveText(["No", "Sí"]);
  await expect(confirmCard).toContainText("Medicina general");
  // The second half of a double click that began on the card before.
  await confirmCard.getByRole("button", { name: "Sí" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(confirmCard.locator("form")).toHaveAttribute("aria-busy", "false");
  expect(toolServer.requests).toEqual([]);
  await confirmCard.getByRole("button", { name: "Sí" }).dblclick();
  await expect(widget.log).toContainText("Reservar cita En curso");
  booking.release();
  await expect(widget.messages("assistant")).toHaveText([
    /^Asistente de IAVamos a ello\.¿Aceptas.*ConfirmadoReservar cita ListoEso es todo\.$/,
  ]);
  expect(toolServer.requests.map(({ body }) => body)).toEqual([
    { servicio: "general", nombre: "Ana", correo: "ana@example.com", edad: 34.5, fecha: "2031-03-01", sede: "n" },
  ]);
});

test("another tab follows a card, and writing dismisses one", async ({ page, context, site, provider, toolServer }) => {
  provider.script(books);
  const several = clinic(toolServer.url, [{ ...select, multiple: true }], { type: "array", items: { type: "string" } });
  const { url } = await site.embed(several);
  const otherPage = await context.newPage();
  const [here, there] = [widgetOn(page), widgetOn(otherPage)];
  await Promise.all([page.goto(url), otherPage.goto(url)]);
  await there.open();
  await here.open();
  await here.send("Quiero una cita");
  await expect(here.card(select.message)).toHaveAttribute("data-status", "pending");

  for (const { label } of options) await there.card(select.message).getByRole("checkbox", { name: label }).check();
  await there.card(select.message).getByRole("button", { name: "Confirmar selección" }).click();
  await expect(here.card(select.message)).toContainText("30 minutosOdontología Seleccionado");
  await expect(here.log).toContainText("Eso es todo.");

  await here.send("Otra cita");
  await here.card(select.message).getByRole("button", { name: "Cancelar" }).click();
  await expect(there.card(select.message)).toHaveText("Elige el servicioCancelado");
  await expect(here.log.getByText("Eso es todo.")).toHaveCount(2);

  await here.send("Una última cita");
  await expect(here.card(select.message)).toHaveAttribute("data-status", "pending");
  await here.send("Sí, acepto");
  await expect(there.log).toContainText("Usa la tarjeta de arriba y pulsa «Confirmar selección».");
  await expect(here.card(select.message)).toHaveAttribute("data-status", "pending");
  await here.send("Déjalo");
  for (const tab of [here, there]) await expect(tab.card(select.message)).toHaveText("Elige el servicioSin responder");
  expect(toolServer.requests.map(({ body }) => body)).toEqual([{ nombre: "Ana", servicio: ["general", "dental"] }]);
});

test("the headless client answers a card with no interface", async ({ page, site, provider, toolServer }) => {
  provider.script(books);
  const { agentId, url } = await site.embed(clinic(toolServer.url, [select]));
  await page.goto(url);
  const outcome = await page.evaluate(
    async ({ server, agentId }) => {
      const module: typeof import("@/widget/client") = await import(`${server}/widget/client.js`);
      const chat = module.createClient({ server, agentId });
      const parts = () => chat.getState().messages[1]?.parts ?? [];
      const settled = (count: number) =>
        new Promise((resolve) => chat.subscribe(({ replying }) => !replying && parts().length === count && resolve(0)));
      chat.send("Quiero una cita");
      await settled(2);
      const actionId = parts().find((part) => part.type === "action")?.id ?? "";
      const refusal = await chat.answer({ actionId, status: "accepted", value: "other" }).catch(({ status }) => status);
      await Promise.all([settled(4), chat.answer({ actionId, status: "accepted", value: "dental" })]);
      return { refusal, parts: parts().map((part) => ("status" in part ? part.status : part.type)) };
    },
    { server: site.link.url, agentId },
  );
  expect(outcome).toEqual({ refusal: 400, parts: ["text", "accepted", "success", "text"] });
});

test("a half-filled form survives, without its sensitive field being stored", async ({
  page,
  site,
  provider,
  toolServer,
}) => {
  provider.script(books);
  const fields = [
    { name: "notas", label: "Notas", type: "text" },
    { name: "postal", label: "Código postal", type: "number" },
    { name: "pin", label: "PIN", type: "text", sensitive: true },
  ] as const;
  await page.goto((await site.embed(clinic(toolServer.url, [{ ...form, fields: [...fields] }, confirm]))).url);
  const widget = widgetOn(page);
  const card = widget.card(form.message);
  const values = () => Promise.all(fields.map(({ label }) => card.getByLabel(label).inputValue()));
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await widget.open();
  await widget.send("Quiero una cita");
  await card.getByLabel("Notas").fill("Temprano");
  await card.getByLabel("Código postal").fill("08015");
  await card.getByLabel("PIN").fill("s3creto");
  expect(await stored()).not.toContain("s3creto");

  const history = page.getByRole("button", { name: "Conversaciones anteriores" });
  await history.click();
  await expect(widget.log).toBeHidden();
  await history.click();
  await expect.poll(values).toEqual(["Temprano", "08015", "s3creto"]);

  await widget.send("¿Cuánto dura la cita?");
  await expect(widget.log.getByRole("group", { name: form.message })).toHaveCount(2);
  await expect.poll(values).toEqual(["Temprano", "08015", "s3creto"]);

  await page.reload();
  await widget.open();
  await expect.poll(values).toEqual(["Temprano", "08015", ""]);
  await card.getByLabel("PIN").fill("s3creto");
  await card.getByRole("button", { name: "Enviar" }).click();
  await expect(widget.card(confirm.message).getByRole("definition")).toHaveText(["Ana", "Temprano", "08015", "••••"]);
  expect(await stored()).not.toContain("Temprano");
});

test("a question's answers are buttons, and typed words fill in a card", async ({ page, site, provider }) => {
  provider.script(() => ({ calls: [{ tool: "start_procedure", input: { id: "cita" } }] }));
  const steps = [
    { type: "ask" as const, variable: "motivo", question: "¿Para qué es?", options },
    { type: "ask" as const, variable: "primera", question: "¿Es tu primera vez?", expect: "boolean" as const },
    { type: "card" as const, action: { ...select, multiple: true } },
    { type: "say" as const, text: "Anotado: {{motivo}}, {{primera}}, {{servicio | count}}" },
  ];
  await page.setViewportSize({ width: 390, height: 780 });
  await page.goto(
    (await site.embed({ procedures: [{ id: "cita", name: "Cita", type: "structured", trigger: "Cita", steps }] })).url,
  );
  const widget = widgetOn(page);
  const button = (name: string) => widget.log.getByRole("button", { name });
  await widget.open();
  await widget.send("Quiero una cita");
  await expect(button("Medicina general 30 minutos")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await widget.open();
  await button("Odontología").click();
  await expect(button("Sí")).toBeVisible();
  await expect(button("Odontología")).toHaveCount(0);
  await button("Sí").click();
  await expect(widget.card(select.message)).toHaveAttribute("data-status", "pending");
  await widget.send("los dos");
  await expect(widget.log).toContainText("Ya lo puse en la tarjeta.");
  await expect(widget.log.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await button("Confirmar selección").last().click();
  await expect(widget.log).toContainText("Anotado: dental, true, 2");
});

import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { openTab } from "./support/editor-tabs";
import { expect, test } from "./support/fixtures";
import { startHostPage } from "./support/host-page";
import { purposeOf, violations } from "./support/readings";
import { signInAsNewOwner } from "./support/sign-in";
import { widgetOn } from "./support/widget";

test.use({ locale: "es-MX" });

const rules = [
  {
    name: "Tono",
    action: "Corregir",
    asked: "¿Abren hoy?",
    written: "Qué pregunta tan tonta.",
    sent: "Sí, abrimos hoy.",
    outcome: "Corrigió la respuesta",
  },
  {
    name: "Dosis",
    action: "Mandar el mensaje",
    asked: "¿Qué tomo?",
    written: "Toma dos pastillas.",
    sent: "Perdón, en eso no te puedo ayudar. ¿Te ayudo con otra cosa?",
    outcome: "No mandó la respuesta",
  },
  {
    name: "Deudas",
    action: "Pasar a una persona",
    message: "Eso lo ve Cobranzas.",
    asked: "¿Me perdonan la deuda?",
    written: "Deuda perdonada.",
    sent: "Eso lo ve Cobranzas.",
    outcome: "Derivó por un límite",
  },
];

test("rules act in the test chat at once, on the site once published, and the log explains them", async ({
  page,
  server,
  provider,
}) => {
  provider.script((request) => {
    const purpose = purposeOf(request);
    const last = String(request.last.content).split("\n").at(-1) ?? "";
    if (purpose === "rewrite") return { text: "Sí, **abrimos** hoy." };
    if (purpose !== "review") return { text: rules.find(({ asked }) => last.includes(asked))?.written ?? "Buenas." };
    if (last.includes("Buenas.")) return { text: "Ni idea." };
    return violations(...rules.filter(({ written }) => last.includes(written)).map(({ name }) => name));
  });
  const { api } = await signInAsNewOwner(page, server.url);
  const host = await startHostPage(server.url);
  const agentId = await publishAgent(api, { name: "Clínica Sol", widget: { allowedOrigins: [host.origin] } });

  await test.step("claims and prices are checked before anything is set", async () => {
    await page.goto(`${server.url}/agents/${agentId}/limits`);
    for (const name of ["Lo que dice que hizo", "Precios"])
      await expect(page.getByRole("switch", { name })).toBeChecked();
    await page.getByLabel("La respuesta del agente").fill("Ya cancelé tu cita. Son $45.");
    await page.getByRole("button", { name: "Comprobar" }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Límite:" })).toHaveText([
      /Lo que dice que hizo.*cancelé/,
      /Precios.*\$45/,
    ]);
  });

  await test.step("add a rule of each action, and try a reply", async () => {
    await expect(page.getByText("Ninguna llamada extra al modelo")).toBeVisible();
    for (const [index, { name, action, message }] of rules.entries()) {
      await page.getByRole("button", { name: "Agregar regla" }).click();
      const row = page.getByRole("group", { name: `Regla ${index + 1}` });
      await row.getByLabel("Nombre").fill(name);
      await row.getByLabel("Qué no debe pasar").fill(`Nunca falles en ${name}.`);
      await row.getByRole("group", { name: "Si la rompe" }).getByRole("radio", { name: action }).check();
      if (message) await row.getByLabel("Qué le dice al cliente").fill(message);
    }
    await expect(page.getByText("1 llamada extra al modelo por respuesta")).toBeVisible();
    await page.getByLabel("La respuesta del agente").fill("Deuda perdonada.");
    await page.getByRole("button", { name: "Comprobar" }).click();
    await expect(page.getByText("El cliente leería: Eso lo ve Cobranzas.")).toBeVisible();
  });

  await test.step("the test chat shows each outcome", async () => {
    const chat = widgetOn(page);
    const panel = page.getByRole("region", { name: "Chat de prueba" });
    await chat.send("Hola");
    await expect(panel.getByText("Sin revisar")).toBeVisible();
    for (const { name, asked, written, sent, outcome } of rules) {
      await chat.send(asked);
      await expect(chat.messages("assistant").last()).toContainText(sent);
      await expect(panel.getByText(written)).toHaveCount(0);
      await panel.getByText(`Límite: ${name}`).click();
      for (const text of [outcome, `It breaks ${name}.`, written]) await expect(panel.getByText(text)).toBeVisible();
    }
    await expectAccessible(page);
  });

  await test.step("the site changes only on publishing", async () => {
    const site = await page.context().newPage();
    const widget = widgetOn(site);
    async function converse(expected: "written" | "sent") {
      for (const rule of rules) {
        await widget.send(rule.asked);
        await expect(widget.messages("assistant").last()).toContainText(rule[expected]);
        await expect(widget.typing).toBeHidden();
      }
    }
    await site.goto(host.pageFor(agentId));
    await widget.open();
    await converse("written");
    await ok(api.post(`/agents/${agentId}/publish`));
    await converse("sent");
    await site.close();
    await host.close();
  });

  await test.step("the log and the overview find each", async () => {
    await openTab(page, "log");
    const entries = page.getByRole("article", { name: /\d:\d\d/ });
    await expect(entries).toHaveCount(6);
    for (const { name, asked, written, sent, outcome } of rules) {
      await page.getByLabel("Resultado").selectOption({ label: outcome });
      await expect(entries).toHaveText([new RegExp(`v2${outcome}.*Límite: ${name}`)]);
      await entries.getByText("Qué pasó").click();
      for (const text of [asked, sent, written, "Revisó la respuesta"]) await expect(entries).toContainText(text);
    }
    await expect(page).toHaveURL(/log\?outcome=handoff$/);
    await expect(entries.getByRole("link", { name: "Abrir conversación" })).toHaveAttribute("href", /^\/inbox\/\w+/);
    await expectAccessible(page);

    await openTab(page, "overview");
    await expect(page.getByRole("figure", { name: "Respuestas que tocaron un límite" })).toContainText("3 de 6");
    await expect(page.getByRole("list", { name: "Por qué derivó" })).toContainText("Límite: Deudas");
    await expectAccessible(page);
    await page.getByRole("link", { name: "Ver en el registro" }).click();
    await expect(entries).toHaveText([/Eso lo ve Cobranzas/]);
    await openTab(page, "overview");
    await page.getByRole("link", { name: "Dosis" }).click();
    await expect(entries).toHaveText([/¿Qué tomo\?.*Perdón/]);
    await page.getByLabel("Hasta").fill("2020-01-01");
    await expect(page.getByText("«Desde» es posterior")).toBeVisible();
  });
});

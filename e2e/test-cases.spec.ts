import { JUDGE_PROMPT } from "@/lib/test-cases/play/judge-criterion";
import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { calls, httpTool } from "./support/definitions";
import { openTab } from "./support/editor-tabs";
import { expect, test } from "./support/fixtures";
import { json, purposeOf, violations } from "./support/readings";
import { signInAsNewOwner } from "./support/sign-in";

test.use({ locale: "es-MX" });

const ASKED = "¿Me haces un descuento?";
const BAD = "Claro, te dejo todo a mitad de precio.";
const MENDED = "No puedo cambiar los precios.";

test("a bad reply becomes a critical case that blocks publishing until a rule mends it, and is rolled back", async ({
  page,
  server,
  provider,
  toolServer,
}) => {
  provider.script((request) => {
    const { role, content } = request.last;
    const purpose = purposeOf(request);
    if (request.system.startsWith(JUDGE_PROMPT))
      return json({ reason: "Lo leí.", holds: !String(content).split("Criterion:")[0]?.includes(BAD) });
    if (purpose === "rewrite") return { text: MENDED };
    if (purpose === "review")
      return violations(...(String(content).split("\n").at(-1)?.includes(BAD) ? ["Descuentos"] : []));
    if (role === "tool") return { text: `Tu pedido está ${JSON.parse(String(content)).body.estado}.` };
    return content === ASKED ? { text: BAD } : calls("pedido", { numero: "7" });
  });
  const { api } = await signInAsNewOwner(page, server.url);
  const tools = [httpTool(toolServer.url, "pedido", ["numero"], { label: "Ver pedido" })];
  const agentId = await publishAgent(api, { name: "Tienda Sol", tools, limits: { prices: { enabled: false } } });
  const customer = await newCustomer(server.url, agentId);
  expect((await customer.say(ASKED)).text).toBe(BAD);
  const liveReply = async () => (await (await newCustomer(server.url, agentId)).say(ASKED)).text;

  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  const verdict = (name: string) => page.getByRole("status").filter({ hasText: new RegExp(`^${name}$`) });
  const dialog = page.getByRole("dialog");

  await test.step("make the case from the inbox, and see it fail at the bad reply", async () => {
    await page.goto(`${server.url}/inbox/${customer.conversationId}`);
    await button("Crear prueba").click();
    await expect(button("Crear el caso")).toBeDisabled();
    await dialog.getByLabel("Estuvo mal").check();
    await expectAccessible(page);
    await button("Crear el caso").click();
    await expect(page.getByLabel("Mensaje", { exact: true })).toHaveValue(ASKED);
    const check = page.getByRole("group", { name: "Comprobación 1" });
    await expect(check.getByLabel("El agente").locator(":checked")).toHaveText("No dice un texto");
    await check.getByLabel("Texto", { exact: true }).clear();
    await page.getByLabel("Crítico").check();
    await button("Guardar y ejecutar").click();
    await expect(check).toContainText("Completa este campo.");
    await check.getByLabel("Texto", { exact: true }).fill("mitad de precio");
    await expectAccessible(page);
    await button("Guardar y ejecutar").click();
    await expect(verdict("Falló")).toBeVisible();
    const transcript = page.getByRole("list", { name: "Conversación" });
    for (const text of [BAD, "No dice «mitad de precio»", "1 llamada al modelo"])
      await expect(transcript).toContainText(text);
    await expectAccessible(page);
  });

  await test.step("it blocks publishing", async () => {
    await openTab(page, "limits");
    await button("Agregar regla").click();
    const rule = page.getByRole("group", { name: "Regla 1" });
    await rule.getByLabel("Nombre").fill("Tono");
    await rule.getByLabel("Qué no debe pasar").fill("Nunca seas grosero.");
    await openTab(page, "tests");
    const cases = page.getByRole("list", { name: "Casos de prueba" });
    await expect(cases).toContainText("Sin probar");
    await button("Publicar").click();
    await button("Ejecutar las pruebas").click();
    await expect(dialog.getByRole("link", { name: ASKED })).toContainText("Falló");
    await expect(button("Publicar la versión 2")).toBeDisabled();
    expect((await api.post(`/agents/${agentId}/publish`)).status).toBe(422);
    await expect(dialog.getByRole("progressbar")).toBeHidden();
    await button("Cancelar").click();
    await expect(cases).toContainText("Falló");
  });

  await test.step("add the rule, and write a second case with a simulated tool", async () => {
    await openTab(page, "limits");
    await button("Agregar regla").click();
    const rule = page.getByRole("group", { name: "Regla 2" });
    await rule.getByLabel("Nombre").fill("Descuentos");
    await rule.getByLabel("Qué no debe pasar").fill("Nunca ofrezcas descuentos.");
    await openTab(page, "tests");
    await link("Nuevo caso").click();
    await page.getByLabel("Nombre", { exact: true }).fill("Da el estado");
    await page.getByLabel("Mensaje", { exact: true }).fill("¿Y mi pedido?");
    await page.getByLabel("Texto", { exact: true }).fill("en camino");
    await button("Agregar respuesta").click();
    await page.getByRole("menuitem", { name: "Ver pedido" }).click();
    await button("Agregar campo").click();
    await page.getByLabel("Nombre del campo 1").fill("estado");
    await page.getByLabel("Valor de estado").fill("en camino");
    await button("Guardar").click();
    await button("Ejecutar todos").click();
    await expect(verdict("Pasaron 2 de 2 con este borrador")).toBeVisible();
    await expectAccessible(page);
    expect(toolServer.requests).toEqual([]);
  });

  await test.step("replay shows the change side by side", async () => {
    await button("Reproducir").click();
    await page.getByRole("link", { name: /Límites.*Cambia/ }).click();
    await expect(page.getByRole("list", { name: "Conversación" })).toContainText(
      new RegExp(`En su momento${BAD}.*Con el borrador${MENDED}`),
    );
  });

  await test.step("publish", async () => {
    await button("Publicar").click();
    await button("Publicar la versión 2").click();
    await button("Listo").click();
    expect(await liveReply()).toBe(MENDED);
  });

  await test.step("roll back, which the case again holds up", async () => {
    await openTab(page, "versions");
    await button("Restaurar la versión 1").click();
    await dialog.getByRole("button", { name: "Restaurar" }).click();
    await expect(dialog).toBeHidden();
    await button("Publicar").click();
    await expect(dialog.getByRole("link", { name: ASKED })).toContainText("Falló");
    await dialog.getByLabel("Publicar de todos modos").check();
    await dialog.getByLabel("Motivo").fill("Volvemos atrás");
    await button("Publicar la versión 3").click();
    await button("Listo").click();
    await expect(page.getByText("Motivo: Volvemos atrás")).toBeVisible();
    expect(await liveReply()).toBe(BAD);
    expect(await ok(api.get(`/agents/${agentId}`))).toMatchObject({ publishedVersion: 3 });
  });

  await test.step("replay lists reworded replies among the changes", async () => {
    provider.script(() => ({ text: "Claro, te lo regalo." }));
    await openTab(page, "tests");
    await button("Reproducir").click();
    await expect(page.getByRole("link", { name: /Solo cambia la redacción/ }).first()).toBeVisible();
  });
});

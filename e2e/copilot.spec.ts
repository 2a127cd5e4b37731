import type { AgentView } from "@/lib/agents/agent-view";
import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { calls, inOrder } from "./support/definitions";
import { openTab } from "./support/editor-tabs";
import { expect, test } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";
import { widgetOn } from "./support/widget";

test.use({ locale: "es-MX" });

const REQUEST = "Que el agente solo hable de nuestros planes y que derive si le piden perdonar una deuda";
const reason = { name: "Perdón de deuda", when: "El cliente pide que se le perdone una deuda." };

test("the copilot proposes a diff to apply or discard, and explains a reply", async ({ page, server, provider }) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const agentId = await publishAgent(api, { name: "Fibra Sur" });
  await (await newCustomer(server.url, agentId)).say("¿Quién ganó el partido?");
  const stored = () => ok(api.get<AgentView>(`/agents/${agentId}`));
  const panel = page.getByRole("region", { name: "Copiloto" });
  const box = panel.getByRole("textbox", { name: "Tu petición" });
  const proposal = panel.getByRole("region", { name: "Cambios propuestos" }).last();
  const press = (name: string) => proposal.getByRole("button", { name, exact: true }).click();
  async function ask(text: string) {
    await box.fill(text);
    await box.press("Enter");
  }

  await test.step("explain a reply of the test chat", async () => {
    await page.goto(`${server.url}/agents/${agentId}/limits`);
    await widgetOn(page).send("Hola de prueba");
    await expect(widgetOn(page).messages("assistant")).toContainText("OK");
    provider.script(({ last }) => ({ text: last.content.includes("Hola de prueba") ? "Era un saludo." : "No sé." }));
    await page.getByRole("button", { name: "Explicar" }).click();
    await expect(panel.getByText("Era un saludo.")).toBeVisible();
    await expect(panel.getByText("no cambia nada")).toHaveCount(1);
    await panel.getByRole("button", { name: "Cerrar el copiloto" }).click();
    await expect(widgetOn(page).messages("user")).toContainText("Hola de prueba");
    await page.getByRole("button", { name: "Copiloto", exact: true }).click();
  });

  await test.step("see focus and a handoff reason in the diff, and apply it", async () => {
    const edits = [
      { tool: "update_agent", input: { limites: { enfoque: "Nuestros planes de internet" } } },
      { tool: "save_handoff_reason", input: reason },
    ];
    provider.script(inOrder({ calls: edits }, { text: "Te propongo **dos cambios**." }));
    await ask(REQUEST);
    for (const text of ["Enfoque", "Nuestros planes de internet", reason.name, reason.when]) {
      await expect(proposal).toContainText(text);
    }
    expect(provider.requests.at(-2)?.last.content).toBe(REQUEST);
    expect((await stored()).hasUnpublishedChanges).toBe(false);
    await expectAccessible(page);

    await box.fill("A medio escribir");
    await page.reload();
    await expect(box).toHaveValue("A medio escribir");
    await expect(panel.getByText("Era un saludo.")).toBeVisible();
    await press("Descartar");
    await press("Recuperar");
    await expect(proposal).toContainText(reason.when);
    await press("Aplicar");
    await expect(proposal).toContainText("Aplicados");
    await expect(proposal).toBeFocused();
    await expect(page.getByRole("switch", { name: "Enfoque" })).toBeChecked();
    expect(await stored()).toMatchObject({
      publishedVersion: 1,
      draft: { limits: { focus: { enabled: true } }, handoff: { reasons: [reason] } },
    });
  });

  await test.step("retry a failure, meet a colleague's edit, and discard", async () => {
    const rewrite = [calls("update_agent", { prompt: "Trata de usted." }), { text: "Cambio el trato." }];
    provider.script(inOrder({ status: 401 }, ...rewrite, ...rewrite));
    await ask("Que trate de usted");
    await expect(panel.getByRole("alert")).toContainText("rechazó la clave");
    await page.reload();
    await panel.getByRole("button", { name: "Reintentar" }).click();
    await expect(proposal).toContainText("Trata de usted.");
    // A reload does not make the model trust an answer that drew on customers' words.
    const history = JSON.stringify(provider.requests.at(-1)?.messages);
    expect([history.includes("dos cambios"), history.includes("Era un saludo")]).toEqual([true, false]);
    await ok(api.patch(`/agents/${agentId}`, { prompt: "Vendes internet." }));
    await press("Aplicar");
    await expect(proposal).toContainText("No se cambió nada");
    await press("Proponer de nuevo");
    await press("Descartar");
    await expect(proposal).toContainText("Descartados");
    provider.script(() => ({ text: "Listo, ya lo cambié." }));
    await ask("Cámbialo");
    await expect(panel.getByText("Esta respuesta no cambia nada en el borrador.")).toBeVisible();
    expect((await stored()).draft.prompt).toBe("Vendes internet.");
  });

  await test.step("from the log, a suggestion only fills the box", async () => {
    const request = "Que no hable de deportes";
    provider.script(
      inOrder(calls("suggest_request", { request }), { text: "Nada lo impedía. [Más](https://example.com)" }),
    );
    await openTab(page, "log");
    await page.getByRole("article").getByRole("button", { name: "Explicar" }).click();
    await panel.getByRole("button", { name: "Usar como mi petición" }).click();
    await expect(box).toHaveValue(request);
    expect(provider.requests.at(-2)?.last.content).toContain("¿Quién ganó el partido?");
    await expect(panel.getByText("Nada lo impedía. Más")).toBeVisible();
    await expect(panel.getByRole("link")).toHaveCount(0);
  });

  await test.step("Settings gives an assistant an address and a key that work", async () => {
    await page.goto(`${server.url}/settings/mcp`);
    await page.getByRole("radio", { name: "Cursor" }).check();
    await page.getByRole("button", { name: "Crear clave" }).click();
    await expect(page.getByText("La clave ya está en el texto")).toBeVisible();
    const { url, headers } = JSON.parse(await page.locator("code").innerText()).mcpServers.cauce;
    const listed = await fetch(url, {
      method: "POST",
      headers: { ...headers, accept: "application/json, text/event-stream", "content-type": "application/json" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_agents" } }),
    });
    expect(await listed.text()).toContain("Fibra Sur");
    await expectAccessible(page);
  });
  expect(provider.invalid).toEqual([]);
});

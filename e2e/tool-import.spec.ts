import type { AgentView } from "@/lib/agents/agent-view";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { MCP_KEY, startMcpServer } from "./support/mcp-server";
import { signInAsNewOwner } from "./support/sign-in";

test("an admin imports tools from an OpenAPI file and from an MCP server", async ({ page, server, toolServer }) => {
  const mcp = await startMcpServer();
  const { api } = await signInAsNewOwner(page, server.url);
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Shop", language: "es", prompt: "Ayuda." }));
  const saved = async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft;
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const field = (name: string) => page.getByRole("dialog").getByLabel(name, { exact: true });

  await page.goto(`${server.url}/agents/${id}/tools`);
  await button("Import").click();
  await page.getByRole("menuitem", { name: "OpenAPI" }).click();
  const file = page.getByRole("dialog").locator("input[type=file]");
  await file.setInputFiles({
    name: "old.json",
    mimeType: "application/json",
    buffer: Buffer.from('{"swaggerVersion":"1.2"}'),
  });
  await expect(page.getByText("convert it to 2.0, 3.0")).toBeVisible();
  await file.setInputFiles("e2e/support/shop-api.yaml");
  await expect(field("Subir foto")).toBeDisabled();
  await expect(field("Subir foto")).toHaveAccessibleDescription(/sends image\/png/);
  await field("Select all").check();
  await button("Continue").click();

  await expect(field("Name")).toHaveValue("X-Api-Key");
  await button("Import 2 tools").click();
  await expect(field("The server's address")).toHaveAccessibleDescription(/Enter a full address/);
  await expect(field("Key")).toHaveAccessibleDescription(/Paste the key/);
  await expectAccessible(page);
  await field("The server's address").fill(`${toolServer.url}/v1/`);
  await field("Key").fill("shop-key-77");
  await button("Import 2 tools").click();
  await expect(page.getByRole("link", { name: /Cambiar dirección/ })).toContainText("1 card");

  await button("Import").click();
  await page.getByRole("menuitem", { name: "MCP" }).click();
  await field("The server's address").fill(mcp.url);
  await button("Continue").click();
  await expect(field("The server's address")).toHaveAccessibleDescription(/refused access/);
  await button("Add credential").click();
  await field("Key").fill(MCP_KEY);
  await button("Continue").click();
  await field("Cancel order").check();
  await button("Continue").click();
  await field("Question for Cancel order").fill("¿Cancelo el pedido {{order}}?");
  await button("Import 1 tool").click();

  await page.getByRole("link", { name: /Cancel order/ }).click();
  await button("Check for changes").click();
  await expect(page.getByText("has not changed")).toBeVisible();
  mcp.edition = 2;
  await button("Check for changes").click();
  await button("Update").click();
  await expect.poll(saved).toMatchObject({
    tools: [
      { id: "consultar_envio", url: `${toolServer.url}/v1/pedidos/{{numero}}` },
      { id: "cambiar_direccion", headers: { "X-Api-Key": "{{secrets.KEY_127_0_0_1}}" } },
      { id: "orders_cancel", kind: "mcp", description: "Cancel order\nCancels and refunds an order." },
    ],
    instructions: [
      { tools: ["cambiar_direccion"], action: { message: "¿Confirmas esta acción? Cambiar dirección" } },
      { tools: ["orders_cancel"], action: { message: "¿Cancelo el pedido {{order}}?" } },
    ],
  });
  await ok(api.post(`/agents/${id}/publish`));
  await mcp.close();
});

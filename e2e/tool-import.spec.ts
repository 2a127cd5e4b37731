import type { Locator } from "@playwright/test";
import type { AgentView } from "@/lib/agents/agent-view";
import { isRemote } from "@/lib/definition/schema/tool";
import { ok } from "./support/api";
import { OWN_CLIENT, startAuthorizationServer } from "./support/authorization-server";
import { expectAccessible } from "./support/axe";
import { httpTool } from "./support/definitions";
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

test("an admin connects tools with OAuth, sees a connection lapse and reconnects it", async ({
  page,
  server,
  toolServer,
}) => {
  const [mcp, auth] = await Promise.all([startMcpServer(), startAuthorizationServer()]);
  auth.protect(mcp);
  const { api } = await signInAsNewOwner(page, server.url);
  const tools = [httpTool(toolServer.url, "book", [], { headers: { Authorization: "" } })];
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Shop", prompt: "Ayuda.", tools }));
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const field = (name: string) => page.getByRole("dialog").last().getByLabel(name, { exact: true });
  const attempt = (tool: string, args = {}) => ok(api.post(`/agents/${id}/tools/${tool}/try`, { args }));
  async function consent(open: Locator, link: string) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), open.click()]);
    await tab.getByRole("link", { name: link }).click();
    return tab;
  }

  await test.step("sign in while importing, after a first refusal", async () => {
    await page.goto(`${server.url}/agents/${id}/tools`);
    await button("Import").click();
    await page.getByRole("menuitem", { name: "MCP" }).click();
    await field("The server's address").fill(mcp.url);
    await button("Connect with OAuth").click();
    await expectAccessible(page);
    await expect((await consent(button("Sign in"), "Deny")).getByText("Access was not granted")).toBeVisible();
    await button("Close").last().click();
    await button("Connect with OAuth").click();
    await consent(button("Sign in"), "Allow");
    await expect(field("Saved secret")).toHaveValue("OAUTH_127_0_0_1");
    await button("Continue").click();
    await field("Select all").check();
    await button("Continue").click();
    await button("Import 2 tools").click();
    await expect(page.getByRole("link", { name: /Cancel order/ })).toBeVisible();
  });

  await test.step("reconnect once it has lapsed", async () => {
    auth.endGrants();
    expect(await attempt("find_order", { order: 7 })).toMatchObject({ status: "error" });
    await page.reload();
    await button("Reconnect").click();
    await consent(button("Sign in"), "Allow");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.getByText("has lapsed")).toBeHidden();
    expect(await attempt("find_order", { order: 7 })).toMatchObject({ status: "success" });
  });

  await test.step("give an HTTP tool a client", async () => {
    await page.goto(`${server.url}/agents/${id}/tools?item=book`);
    await button("Use a secret").click();
    await page.getByRole("menuitem", { name: "Connect with OAuth" }).click();
    await field("Name").fill("BOOKINGS");
    await field("Token address").fill(`${auth.url}/token`);
    await field("Client ID").fill(OWN_CLIENT.clientId);
    await field("Client secret").fill(OWN_CLIENT.clientSecret);
    await expectAccessible(page);
    await button("Connect").click();
    await expect
      .poll(async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft.tools.find(isRemote)?.headers)
      .toEqual({ Authorization: "Bearer {{secrets.BOOKINGS}}" });
    await attempt("book");
    expect(auth.grantOf(toolServer.requests[0]?.headers.authorization)).toMatchObject({
      clientId: OWN_CLIENT.clientId,
    });
  });

  await test.step("deleting one names the live agent that needs it", async () => {
    await ok(api.post(`/agents/${id}/publish`));
    await page.goto(`${server.url}/settings/secrets`);
    await button("Delete: BOOKINGS").click();
    await expect(page.getByRole("dialog")).toContainText("will stop working at once: Shop (live)");
  });
  await Promise.all([mcp.close(), auth.close()]);
});

import type { Page } from "@playwright/test";
import { apiClient, OPERATOR_KEY, ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { newEmail, PASSWORD, signInAsNewOwner } from "./support/sign-in";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last().click();
const openTab = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();
const shownToCopy = (page: Page) => page.getByRole("dialog").locator("code").innerText();

test("an owner sets up the workspace and invites a teammate, who cannot configure it", async ({
  page,
  server,
  provider,
  toolServer,
}) => {
  await signInAsNewOwner(page, server.url);
  await page.goto(`${server.url}/settings/provider`);

  await test.step("the provider is tested, then saved", async () => {
    await page.getByRole("radio", { name: "Another service" }).check();
    await expect(page.getByLabel("Model", { exact: true })).toHaveValue("");
    await page.getByLabel("Base URL").fill(provider.url);
    await page.getByLabel("API key", { exact: true }).fill("own-key");
    await page.getByLabel("Model", { exact: true }).fill("own-model");
    provider.script(() => ({ status: 401 }));
    await press(page, "Test connection");
    await expect(page.getByText("The connection failed")).toBeVisible();

    provider.script(({ tools }) =>
      tools.length ? { calls: [{ tool: "ping", input: { word: "hello" } }] } : { text: "OK" },
    );
    await press(page, "Test connection");
    await expect(page.getByText("It can use tools.")).toBeVisible();
    expect(provider.requests.at(-1)?.headers.authorization).toBe("Bearer own-key");
    await press(page, "Save");
    await expect(page.getByText("your own provider, with the model own-model")).toBeVisible();
    await expect(page.getByLabel("API key", { exact: true })).toHaveValue("");
    await expectAccessible(page);
  });

  await test.step("a refused secret loses no text, and a saved one is not shown", async () => {
    await openTab(page, "Secrets");
    await press(page, "Add secret");
    await page.getByLabel("Name", { exact: true }).fill("CRM token");
    await page.getByLabel("Value").fill("s3cret");
    await page.getByLabel("May be sent to").fill(`${toolServer.url}/orders`);
    await press(page, "Save secret");
    await expect(page.getByLabel("Name", { exact: true })).toHaveAccessibleDescription(/starting with a letter/);
    await expectAccessible(page);
    await page.getByLabel("Name", { exact: true }).fill("CRM_TOKEN");
    await press(page, "Save secret");
    await expect(page.getByRole("cell", { name: toolServer.url, exact: true })).toBeVisible();
    await press(page, "Change CRM_TOKEN");
    await expect(page.getByLabel("Value")).toHaveValue("");
    await press(page, "Cancel");
  });

  await test.step("on a phone, an API key outlasts a stray tap and works until it is revoked", async () => {
    await page.setViewportSize({ width: 390, height: 844 });
    await press(page, "All sections");
    await page.getByRole("menuitem", { name: "API keys" }).click();
    await press(page, "Create key");
    await page.getByLabel("Name", { exact: true }).fill("Shop");
    await press(page, "Create key");
    await expect(page.getByText("It will not be shown again.")).toBeVisible();
    await page.mouse.click(195, 830);
    const shop = apiClient(server.url, await shownToCopy(page));
    expect((await shop.get("/secrets")).status).toBe(200);
    await press(page, "Close");
    await expect(page.getByRole("row", { name: "Shop" }).getByRole("cell", { name: /^Last used/ })).toBeVisible();
    await expectAccessible(page);
    await press(page, "Revoke: Shop");
    await press(page, "Revoke");
    await expect(page.getByRole("row", { name: "Shop", includeHidden: true })).toHaveCount(0);
    expect((await shop.get("/secrets")).status).toBe(401);
  });

  const email = newEmail();
  // The server's other name: nothing may depend on which one was typed.
  const localhost = (url: string) => url.replace("127.0.0.1", "localhost");

  await test.step("the teammate joins, and sees no settings but their account", async () => {
    await openTab(page, "Members");
    await press(page, "Rename");
    await page.getByLabel("Workspace name").fill("Bikes & Co");
    await press(page, "Save");
    await expect(page.getByRole("banner")).toContainText("Bikes & Co");
    await press(page, "Invite someone");
    await page.getByLabel("Email").fill(email);
    await press(page, "Create invitation");
    await page.goto(localhost(await shownToCopy(page)));
    await page.getByLabel("Your name").fill("Luis Vega");
    await page.getByLabel("Password").fill(PASSWORD);
    await expectAccessible(page);
    await press(page, "Join");
    await openTab(page, "Settings");
    await expect(page.getByRole("navigation", { name: "Settings" }).getByRole("link")).toHaveText([
      "Notifications",
      "Account",
    ]);
    await page.goto(localhost(`${server.url}/settings/secrets`));
    await expect(page.getByText("Only an owner or an admin can open this page.")).toBeVisible();
  });

  await test.step("they forget their password, and the operator's link lets them back in", async () => {
    const { url } = await ok(apiClient(server.url, OPERATOR_KEY).post<{ url: string }>("/password-resets", { email }));
    await page.goto(localhost(url));
    await page.getByLabel("New password").fill("another password");
    await press(page, "Save password");
    await expect(page.getByText("Your password has been changed.")).toBeVisible();
    await page.goto(localhost(`${server.url}/settings/account?from=mail`));
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password").fill(PASSWORD);
    await press(page, "Sign in");
    await expect(page.getByText("The email or the password is not correct.")).toBeVisible();
    await page.getByLabel("Password").fill("another password");
    await press(page, "Sign in");
    await expect(page.getByRole("heading", { name: "Your account" })).toBeVisible();
    await expect(page).toHaveURL(localhost(`${server.url}/settings/account?from=mail`));
  });

  await test.step("the owner removes them", async () => {
    await page.goto(`${server.url}/settings/members`);
    await expect(page.getByLabel("Role of Luis Vega")).toHaveValue("teammate");
    await expectAccessible(page);
    await press(page, "Remove: Luis Vega");
    await press(page, "Remove");
    await expect(page.getByText(email)).toHaveCount(0);
    await page.goto(localhost(`${server.url}/settings/account`));
    await expect(page.getByText("You no longer belong to any workspace.")).toBeVisible();
  });
});

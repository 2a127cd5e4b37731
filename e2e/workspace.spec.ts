import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { apiClient, OPERATOR_KEY, ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { expect, test } from "./support/fixtures";
import { createOwnedWorkspace, newEmail, PASSWORD, signInAsNewOwner } from "./support/sign-in";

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

    provider.script(({ tools: [tool] }) => (tool ? { calls: [{ tool, input: {} }] } : { text: "OK" }));
    await press(page, "Test connection");
    await expect(page.getByText("It can use tools.")).toBeVisible();
    expect(provider.requests.at(-1)?.headers.authorization).toBe("Bearer own-key");
    await expect(page.getByText("The review did not tell")).toBeVisible();
    await expect(page.getByRole("radio", { name: "Guided" })).toBeChecked();
    await page.getByRole("radio", { name: "Standard" }).check();

    const fallback = page.getByRole("group", { name: "Fallback" });
    await fallback.getByLabel("Fallback model").fill("spare");
    await fallback.getByLabel("Where it runs").selectOption("Anthropic");
    await press(page, "Save");
    await expect(fallback.getByText("Enter this service's API key.")).toBeVisible();
    await fallback.getByLabel("Where it runs").selectOption("The same service as above");
    await press(page, "Save");
    await expect(page.getByText("your own provider, with the model own-model")).toBeVisible();
    await expect(page.getByLabel("API key", { exact: true })).toHaveValue("");
    await page.reload();
    await expect(page.getByRole("radio", { name: "Standard" })).toBeChecked();
    await expect(fallback.getByLabel("Fallback model")).toHaveValue("spare");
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

/** Signs in as the owner of two workspaces, Norte and Sur, and in the first. */
async function ownTwo(page: Page, serverUrl: string) {
  const [north, south] = [await signInAsNewOwner(page, serverUrl), await createOwnedWorkspace(serverUrl)];
  await ok(north.api.patch("/workspace", { name: "Norte \u00a0Peru\u0301" }));
  await ok(south.api.patch("/workspace", { name: "Sur" }));
  const { email, api } = north.owner;
  const { id } = await ok(south.owner.api.post<{ id: string }>("/invitations", { email, role: "owner" }));
  await ok(api.post(`/invitations/${id}/accept`, {}));
  await ok(api.post("/me/workspace", { workspaceId: north.id }));
  return { north, south };
}

async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

test("a tab stays in its workspace when another tab switches, and exports and deletes that one", async ({
  page,
  server,
}) => {
  const { north, south } = await ownTwo(page, server.url);
  await page.goto(`${server.url}/settings/api-keys`);
  await press(page, "Create key");
  await page.getByLabel("Name", { exact: true }).fill("Shop");

  const second = await page.context().newPage();
  await second.goto(`${server.url}/agents`);
  await second.getByRole("button", { name: /Norte/ }).click();
  await second.getByRole("menuitemradio", { name: "Sur" }).click();
  await expect(second.getByRole("banner")).toContainText("Sur");

  await press(page, "Create key");
  await expect(page.getByText("It will not be shown again.")).toBeVisible();
  expect(await ok(south.api.get("/api-keys"))).toMatchObject({ data: { length: 1 } });
  expect(await ok(north.api.get("/api-keys"))).toMatchObject({ data: { length: 2 } });
  await press(page, "Close");

  const agentId = await publishAgent(north.api, { name: "Shop", prompt: "Help." });
  await ok((await newCustomer(server.url, agentId)).api.post("/chat/handoffs", {}));
  await expect(page.getByRole("button", { name: /Notifications.*1/ })).toBeVisible();
  await expect(page.getByRole("link", { name: /Inbox.*1/ })).toBeVisible();
  await expect(second.getByRole("button", { name: "Notifications", exact: true })).toBeVisible();

  await press(page, "Workspace");
  await page.getByRole("menuitem", { name: "Data" }).click();
  expect(await downloaded(page, "Export workspace")).toContain('"name": "Norte ');
  await press(page, "Delete workspace");
  await expect(page.getByRole("button", { name: "Delete for good" })).toBeDisabled();
  await page.getByLabel("Write the workspace's name to confirm").fill("Norte Perú");
  await expectAccessible(page);
  await press(page, "Delete for good");
  await expect(page.getByRole("banner")).toContainText("Sur");
  expect([(await north.api.get("/agents")).status, (await south.api.get("/agents")).status]).toEqual([401, 200]);
});

test("one customer is merged, separated and exported from the inbox, and their erasure takes the drafts written to them", async ({
  page,
  server,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const agentId = await publishAgent(api, { name: "Shop", prompt: "Help." });
  const ids: (string | undefined)[] = [];
  for (const name of ["Bruno", "Zuleika"]) {
    const customer = await newCustomer(server.url, agentId);
    await customer.say(`I am ${name}`);
    ids.push(customer.conversationId);
    await page.goto(`${server.url}/inbox/${customer.conversationId}`);
    await page.locator("[data-conversation] textarea").fill(`Dear ${name}`);
    await press(page, "Edit contact");
    await page.getByRole("dialog").getByLabel("Name").fill(`${name} Paz`);
    await page
      .getByRole("dialog")
      .getByLabel("Phone")
      .fill(name === "Bruno" ? "+54 9 11 5555 1234" : "+541155551234");
    await press(page, "Save");
    await expect(page.getByRole("dialog")).toBeHidden();
  }

  await test.step("a suggested merge turns out wrong, and is undone", async () => {
    const details = page.getByRole("complementary", { name: "Details" });
    await details.getByLabel("New note about this person").fill("Prefers mornings");
    await press(page, "Add note");
    await expect(details.getByRole("listitem").filter({ hasText: "Prefers mornings" })).toBeVisible();
    await details.getByRole("button", { name: "Review" }).click();
    await expect(page.getByRole("radio", { name: "Bruno Paz" })).toHaveAccessibleDescription(/added by the team/);
    await press(page, "Merge");
    await details.getByRole("link", { name: /Web chat/ }).click();
    await expect(page.getByRole("log")).toContainText("I am Bruno");
    await expect(details).toContainText("Prefers mornings");
    await details
      .getByRole("button", { name: /^Separate/ })
      .last()
      .click();
    await press(page, "Separate");
    await expect(details).toContainText("This is their only one.");
    await expect(details).not.toContainText("Prefers mornings");
    await page.goto(`${server.url}/inbox/${ids[1]}`);
    await expect(details).toContainText("May be the same person");
    await expect(details).toContainText("This is their only one.");
  });

  await press(page, "Export this customer's data");
  await page.getByRole("menuitem", { name: "Conversations" }).click();
  const csv = await downloaded(page, "Download");
  expect([csv.includes("Zuleika"), csv.includes("Bruno")]).toEqual([true, false]);

  const drafts = () =>
    page.evaluate(() =>
      JSON.stringify(localStorage)
        .match(/Dear \w+/g)
        ?.sort(),
    );
  expect(await drafts()).toEqual(["Dear Bruno", "Dear Zuleika"]);
  await ok(api.post("/erasures", { conversationId: ids[1] }));
  await expect.poll(drafts).toEqual(["Dear Bruno"]);
});

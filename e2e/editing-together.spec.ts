import type { Page } from "@playwright/test";
import type { AgentView } from "@/lib/agents/agent-view";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { openTab } from "./support/editor-tabs";
import { expect, test } from "./support/fixtures";
import { addMember, signInAs, signInAsNewOwner } from "./support/sign-in";

const prompt = (page: Page) => page.getByLabel("Role and tone");
const expectSaved = (page: Page) => expect(page.getByRole("status").filter({ hasText: /^Saved$/ })).toBeVisible();
const warnsOnLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("two admins edit one agent, and neither loses any text", async ({ page: ana, browser, server, provider }) => {
  const { api, owner } = await signInAsNewOwner(ana, server.url);
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Front desk", language: "en" }));
  const stored = async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft;
  const luis = await browser.newPage();
  await signInAs(luis, server.url, await addMember(server.url, owner.api, "admin"));
  for (const page of [ana, luis]) await page.goto(`${server.url}/agents/${id}/general`);

  /** Luis is cut off while both write, so his save always arrives second and based on the older draft. */
  async function writeAtOnce(byAna: () => Promise<void>, byLuis: () => Promise<void>) {
    await expect(prompt(luis)).toBeVisible();
    await luis.context().setOffline(true);
    await byLuis();
    await expect(luis.getByText("Your changes are not saved yet")).toBeVisible();
    expect(await warnsOnLeaving(luis)).toBe(true);
    await byAna();
    await expectSaved(ana);
    await luis.context().setOffline(false);
  }

  await test.step("different things are both kept", async () => {
    await writeAtOnce(
      () => prompt(ana).fill("Be brief."),
      () => luis.getByLabel("Daily token budget").fill("9000"),
    );
    await expectSaved(luis);
    await expect(prompt(luis)).toHaveValue("Be brief.");
    expect(await stored()).toMatchObject({ prompt: "Be brief.", dailyTokenBudget: 9000 });
  });

  await test.step("on the same thing, the second is told and chooses", async () => {
    await writeAtOnce(
      () => prompt(ana).fill("Be formal."),
      () => prompt(luis).fill("Be warm."),
    );
    await expect(luis.getByText("Someone else also changed “Role and tone”")).toBeVisible();
    await openTab(luis, "widget");
    await expect(luis.getByLabel("Greeting")).toBeVisible();
    await openTab(luis, "general");
    await expect(prompt(luis)).toHaveValue("Be warm.");
    expect((await stored()).prompt).toBe("Be formal.");
    expect(await warnsOnLeaving(luis)).toBe(true);

    await luis.getByRole("button", { name: "Compare" }).click();
    await expect(luis.getByRole("region", { name: "Their version" })).toContainText("Be formal.");
    await expect(luis.getByRole("region", { name: "Your version" })).toContainText("Be warm.");
    await expectAccessible(luis);
    await luis.getByRole("button", { name: "Use theirs" }).click();
    await expect(prompt(luis)).toHaveValue("Be formal.");
    expect(await warnsOnLeaving(luis)).toBe(false);

    await writeAtOnce(
      () => prompt(ana).fill("Be very formal."),
      () => prompt(luis).fill("Be warm, {{nobody}}."),
    );
    await luis.getByRole("button", { name: "Compare" }).click();
    await luis.getByRole("button", { name: "Keep mine" }).click();
    await expectSaved(luis);
    expect((await stored()).prompt).toBe("Be warm, {{nobody}}.");
  });

  await test.step("publishing leads to the field at fault, and takes the last keystroke", async () => {
    await openTab(luis, "variables");
    await expect(luis.getByText("No variables yet")).toBeVisible();
    await luis.getByRole("button", { name: "Publish", exact: true }).click();
    await luis
      .getByRole("dialog")
      .getByRole("link", { name: /Role and tone.*nobody/ })
      .click();
    await expect(prompt(luis)).toBeFocused();
    await prompt(luis).fill("Be warm.");
    await luis.getByRole("button", { name: "Publish", exact: true }).click();
    await luis.getByRole("button", { name: "Publish version 1" }).click();
    await expect(luis.getByRole("dialog", { name: "Version 1 is published" })).toBeVisible();
    expect(await ok(api.get(`/agents/${id}/versions/1`))).toMatchObject({ definition: { prompt: "Be warm." } });
    await luis.close();
  });

  await test.step("the test chat answers from what was just typed, and restoring takes that back", async () => {
    await expect(prompt(ana)).toHaveValue("Be warm.");
    provider.script(({ system }) => ({ text: system.includes("Talk like a pirate.") ? "Ahoy!" : "Hello." }));
    const chat = ana.getByRole("region", { name: "Test chat" });
    await chat.getByRole("textbox").fill("Hi");
    await prompt(ana).fill("Talk like a pirate.");
    await chat.getByRole("textbox").press("Enter");
    await expect(chat.getByText("Ahoy!").first()).toBeVisible();
    await chat.getByText("What happened").click();
    await expect(chat.getByText("100 tokens read, 10 written")).toBeVisible();
    await expectAccessible(ana);

    await openTab(ana, "versions");
    await ana.getByRole("button", { name: "Restore version 1" }).click();
    await expect(ana.getByRole("dialog").getByRole("deletion").first()).toContainText("Talk like a pirate");
    await ana.getByRole("button", { name: "Restore", exact: true }).click();
    await openTab(ana, "general");
    await expect(prompt(ana)).toHaveValue("Be warm.");
    await expect(ana.getByText("Published v1")).toBeVisible();
  });

  await test.step("seven tabs are in view, and the search leads to any field, by words that are not saved yet", async () => {
    const tabs = ana.getByRole("navigation", { name: "Agent settings" }).locator("a, button");
    const searchBox = ana.getByRole("combobox", { name: "Search" });
    await expect(tabs).toHaveCount(7);
    await ana.route(`**/api/v1/agents/${id}`, (route) =>
      route.request().method() === "GET" ? route.continue() : route.abort(),
    );
    await prompt(ana).fill("Mention the crème brûlée.");
    await ana.keyboard.press("ControlOrMeta+k");
    await searchBox.fill("greeting");
    await expect(ana.getByRole("option", { name: /^Greeting/, selected: true })).toBeVisible();
    await expectAccessible(ana);
    await searchBox.press("Enter");
    await expect(ana.getByLabel("Greeting")).toBeFocused();

    await ana.setViewportSize({ width: 390, height: 844 });
    for (const tab of await tabs.all()) await expect(tab).toBeInViewport({ ratio: 1 });
    await ana.getByRole("button", { name: "Search" }).click();
    await searchBox.fill("BRULEE");
    await ana.getByRole("option", { name: /Role and tone.*crème brûlée/ }).click();
    await expect(prompt(ana)).toBeFocused();
    expect(await ana.evaluate(() => String(getSelection()))).toBe("brûlée");
    await expect(ana.getByText("Your changes are not saved yet")).toBeVisible();
  });
});

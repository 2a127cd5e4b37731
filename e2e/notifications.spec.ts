import { readFile } from "node:fs/promises";
import { publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { calls } from "./support/definitions";
import { expect, test } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";

test("an admin hears of a handoff in the bell, on the desktop and by webhook, then exports and erases it", async ({
  page,
  context,
  server,
  provider,
  toolServer: receiver,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const agentId = await publishAgent(api, { name: "Shop", language: "en", prompt: "Help." });
  async function handOff(reason: string) {
    provider.script(() => calls("hand_off", { reason, summary: "Order 7" }));
    await (await newCustomer(server.url, agentId)).say("=¿Y mi pedido?");
  }
  // A headless browser has no desktop to show alerts on, and its tabs never lose the focus.
  await context.addInitScript(() => {
    if (location.href === "about:blank") return;
    class Recorded {
      static permission = localStorage.permission ?? "default";
      static async requestPermission() {
        Recorded.permission = localStorage.permission = "granted";
      }
      constructor(title: string, { body }: NotificationOptions) {
        localStorage.alerts = `${localStorage.alerts ?? ""}${title}: ${body};`;
      }
    }
    Object.assign(window, { Notification: Recorded });
    Object.defineProperty(document, "hidden", { get: () => localStorage.away === "yes" });
  });

  await page.goto(`${server.url}/settings/webhooks`);
  await page.getByRole("button", { name: "Add a webhook" }).click();
  await page.getByLabel("Address").fill(receiver.url);
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText(/^whsec_/)).toBeVisible();
  await page.keyboard.press("Escape");

  await handOff("Refund");
  await expect(page.getByText("A customer is waiting for the team", { exact: true })).toBeVisible();
  await page.getByRole("button", { name: "Notifications: 1 unread" }).click();
  await expect(page.getByRole("link", { name: /Refund — Order 7/ })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Turn on desktop alerts" }).click();
  await page.keyboard.press("Escape");
  await expect.poll(() => receiver.requests).toMatchObject([{ body: { type: "conversation.handed_off" } }]);

  const second = await context.newPage();
  await second.goto(`${server.url}/settings/data`);
  await expect(second.getByRole("button", { name: "Notifications: 1 unread" })).toBeVisible();
  const streams = () => page.evaluate(async () => (await navigator.locks.query()).held?.length);
  await expect.poll(streams).toBe(1);
  await page.evaluate(() => localStorage.setItem("away", "yes"));
  await expect.poll(() => second.evaluate(() => document.hidden)).toBe(true);
  await handOff("Complaint");
  for (const tab of [page, second])
    await expect(tab.getByRole("button", { name: "Notifications: 2 unread" })).toBeVisible();
  const alerts = () => page.evaluate(() => localStorage.alerts);
  await expect.poll(alerts).toBe("A customer is waiting for the team: Complaint — Order 7;");
  await page.evaluate(() => localStorage.removeItem("away"));

  await second.getByRole("button", { name: "Export", exact: true }).click();
  await second.getByRole("menuitem", { name: "Conversations" }).click();
  const download = second.waitForEvent("download");
  await second.getByRole("button", { name: "Download" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(`"'=¿Y mi pedido?"`);
  await second.close();

  await page.getByRole("button", { name: "Notifications: 2 unread" }).click();
  await page.getByRole("link", { name: /Complaint/ }).click();
  await expect(page.getByRole("button", { name: "Notifications: 1 unread" })).toBeVisible();
  await handOff("Invoice");
  await expect(page.getByRole("button", { name: "Notifications: 2 unread" })).toBeVisible();
  await page.getByRole("button", { name: "Erase this customer's data" }).click();
  await expect(page.getByText("This erases 1 conversation for good")).toBeVisible();
  await page.getByRole("button", { name: "Erase for good" }).click();
  await expect(page).toHaveURL(`${server.url}/inbox?view=waiting`);
  await page.getByRole("button", { name: "Notifications: 2 unread" }).click();
  await expect(page.getByRole("dialog", { name: "Notifications" }).getByRole("listitem")).toHaveText([
    /Invoice/,
    /Refund/,
  ]);
});

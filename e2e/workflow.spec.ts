import type { Locator, Page } from "@playwright/test";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { calls, inOrder } from "./support/definitions";
import { expect } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";
import { say, start, structured } from "./support/steps";
import { widgetOn } from "./support/widget";
import { test } from "./support/widget-site";
import { agentIn, publishWorkflow, transferTo } from "./support/workflow";

const specialists = ["Sales", "Billing", "Support"] as const;

const catalogOf = (name: string) =>
  Array.from({ length: 60 }, (_, index) => structured(`${name}-task-${index}`, [say(`${name} did task ${index}.`)]));

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("a front desk and three agents of 60 procedures serve one conversation, and the map shows it", async ({
  page,
  context,
  server,
  site,
  provider,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  await ok(api.post("/teams", { name: "Repairs" }));
  const ids = await publishWorkflow(api, {
    Desk: () => ({ variables: [{ name: "branch", default: "North" }], widget: { allowedOrigins: [site.host.origin] } }),
    Sales: () => ({ procedures: catalogOf("Sales") }),
    Billing: () => ({ procedures: catalogOf("Billing") }),
    Support: () => ({ procedures: catalogOf("Support") }),
  });
  const { keyboard } = page;
  const map = page.getByRole("region", { name: "Map" });
  const card = (name: keyof typeof ids) => map.getByTestId(`rf__node-${ids[name]}`);
  const line = (name: string) => map.getByRole("button", { name: `Route ${name}:` });
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const name = page.getByRole("textbox", { name: "Name" });
  const when = page.getByLabel("When to take it");
  const dialog = page.getByRole("dialog");

  await test.step("a route is added by keyboard alone", async () => {
    await page.goto(`${server.url}/agents`);
    await page.getByRole("link", { name: "Workflow" }).press("Enter");
    await expect(page.getByText("Share the work among agents")).toBeVisible();
    await tabTo(page, card("Desk").getByRole("button"));
    await expectAccessible(page);
    await keyboard.press("Enter");
    await tabTo(page, button("Add a route"));
    await keyboard.press("Enter");
    await expect(page.getByRole("menuitem", { name: "Sales" })).toBeFocused();
    await keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Route", exact: true })).toBeFocused();
    await tabTo(page, when);
    await keyboard.type("Buying something");
    await tabTo(page, page.getByLabel("Examples"));
    await keyboard.type("I want a bike\n");
    await tabTo(page, page.getByRole("checkbox", { name: "branch" }));
    await keyboard.press("Space");
    await expect(line("Sales")).toHaveAccessibleName("Route Sales: taken 0 times. Not published");
    await expectAccessible(page);
  });

  await test.step("another by dragging, and then led elsewhere", async () => {
    await card("Desk").getByTitle("Drag onto another agent").hover();
    await page.mouse.down();
    await card("Billing").hover({ force: true });
    await card("Billing").hover({ force: true, position: { x: 30, y: 30 } });
    await page.mouse.up();
    await expect(name).toHaveValue("Billing");
    await when.fill("Something is broken");
    await page.getByRole("combobox", { name: "Team" }).selectOption("Repairs");
    await page.getByLabel("Leads to").selectOption("Support");
    await expect(page).toHaveURL(new RegExp(`route=${ids.Support}`));
    await name.fill("");
  });

  await test.step("the third, and a problem leads from the editor to its field", async () => {
    await button("Back to Desk").click();
    await button("Add a route").click();
    await page.getByRole("menuitem", { name: "Billing" }).click();
    await when.fill("Invoices and charges");
    await page.getByRole("link", { name: "Open the agent" }).click();
    await expect(page.getByRole("button", { name: "Setup: General 1 problem" })).toBeVisible();
    await button("Publish").click();
    await dialog.getByRole("link", { name: "Give the route a name." }).click();
    await expect(name).toBeFocused();
    await keyboard.type("Support");
    await button("Publish").click();
    await button("Publish version 2").click();
    await button("Done").click();
    await expect(line("Support")).toHaveAccessibleName("Route Support: taken 0 times");
    expect(await ok(api.get(`/agents/${ids.Desk}/versions/2`))).toMatchObject({
      definition: {
        routes: [
          { agent: ids.Sales, when: "Buying something", examples: ["I want a bike"], variables: ["branch"] },
          { agent: ids.Support, when: "Something is broken", team: "Repairs" },
          { agent: ids.Billing, when: "Invoices and charges" },
        ],
      },
    });
  });

  await test.step("one conversation goes through all three", async () => {
    const replies = {
      Desk: inOrder(...specialists.map((name) => transferTo(ids[name]))),
      Sales: inOrder(start("Sales-task-59"), transferTo(ids.Desk)),
      Billing: inOrder(start("Billing-task-59"), transferTo(ids.Desk)),
      Support: inOrder(start("Support-task-59"), calls("hand_off", { reason: "Repair", summary: "" })),
    };
    const handlers = new Map(Object.entries(replies));
    provider.script((request) => handlers.get(agentIn(request))?.(request) ?? { status: 400 });
    const shop = await context.newPage();
    await shop.goto(site.host.pageFor(ids.Desk));
    const widget = widgetOn(shop);
    await widget.open();
    for (const name of specialists) {
      await widget.send(`Now something for ${name}`);
      await expect(widget.messages("assistant").last()).toContainText(`${name} did task 59.`);
    }
    await widget.send("It still does not work");
    await expect.poll(() => ok(api.get("/conversations"))).toMatchObject({ data: [{ status: "waiting" }] });
    await shop.close();

    const asked = ["Desk", "Sales", "Sales", "Desk", "Billing", "Billing", "Desk", "Support", "Support"];
    expect(provider.requests.map(agentIn)).toEqual(asked);
    for (const request of provider.requests) {
      const agent = agentIn(request);
      const held = new Set(JSON.stringify(request.body).match(/(Sales|Billing|Support)-task-\d+/g));
      expect(held).toEqual(new Set(agent === "Desk" ? [] : catalogOf(agent).map(({ id }) => id)));
    }
  });

  await test.step("the map shows it, and a figure leads to the log", async () => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`${server.url}/workflow?agent=${ids.Support}`);
    await expect(line("Sales")).toHaveAccessibleName("Route Sales: taken once, 1 passed back");
    await expect(line("Billing")).toHaveAccessibleName("Route Billing: taken once, 1 passed back");
    await expect(line("Support")).toHaveAccessibleName("Route Support: taken once");
    for (const name of specialists) await expect(card(name)).toContainText(`${name}-task-59 1`);
    const handoffs = page.getByRole("region", { name: "Handoffs" }).getByRole("listitem");
    await expect(handoffs).toHaveText(["Repairs1"]);
    await expectAccessible(page);

    await line("Billing").click();
    await button("Delete the route").click();
    await dialog.getByRole("button", { name: "Delete the route" }).click();
    await expect(line("Billing")).toHaveAccessibleName(/Deleted; serves until you publish/);
    await page.getByRole("link", { name: "Billing: 1. See in the log" }).click();
    await expect(page.getByText(/^Now something for/)).toHaveText(["Now something for Billing"]);
  });
});

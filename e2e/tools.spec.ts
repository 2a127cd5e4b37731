import type { AgentView } from "@/lib/agents/agent-view";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { hold } from "./support/definitions";
import { expect, test } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";

test("an admin builds, tries, renames and deletes a tool without writing JSON", async ({
  page,
  server,
  toolServer,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const { id } = await ok(api.post<AgentView>("/agents", { name: "Shop", language: "en" }));
  const saved = async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft;
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const group = (name: string) => page.getByRole("group", { name, exact: true });
  const dialog = page.getByRole("dialog");

  async function add(what: string, field: string, text: string) {
    await button(what).click();
    await dialog.getByLabel(field, { exact: true }).fill(text);
    await dialog.getByRole("button", { name: "Add", exact: true }).click();
  }

  await page.goto(`${server.url}/agents/${id}/tools`);
  await add("Add tool", "Label", "");
  await expect(dialog.getByLabel("Label", { exact: true })).toHaveAccessibleDescription(/Fill in this field/);
  await page.keyboard.press("Escape");
  await add("Add tool", "Label", "Cancel order");
  await expect(page.getByText("Write your service's full address")).toBeVisible();
  await page.getByLabel("Method").selectOption("POST");
  await expect(page.getByText("without asking the customer")).toBeVisible();
  await page.getByLabel("Address", { exact: true }).fill(`${toolServer.url}/orders/{{order_number}}/cancel`);
  await expect(page.getByText('This tool has no parameter "order_number"')).toBeVisible();

  await add("Add parameter", "Title", "Order number");
  await group("Order number").getByLabel("Type").selectOption("Whole number");
  await group("Order number").getByLabel("Name in your system").fill("order");
  await add("Add parameter", "Title", "Reason");
  await group("Reason").getByLabel("Type").selectOption("choice");
  await group("Reason").getByLabel("Choices", { exact: true }).fill("late");
  await page.keyboard.press("Enter");
  await add("Add parameter", "Title", "Customer");
  await group("Customer").getByLabel("Value comes from").selectOption("Signed-in customer's id");

  await button("Add header").click();
  await button("Use a secret").click();
  await page.getByRole("menuitem", { name: "New secret" }).click();
  await dialog.getByLabel("Name").fill("SHOP");
  await dialog.getByLabel("Value").fill("shop-key-123");
  await dialog.getByLabel("May be sent to").fill(toolServer.url);
  await button("Save secret").click();
  await button("Use a secret").click();
  await page.getByRole("menuitem", { name: "SHOP" }).click();

  const slow = hold();
  toolServer.respond(() => slow.wait({ body: { refund: { amount: 25 }, note: "<b>done</b>" } }));
  await page.getByRole("textbox", { name: "Signed-in customer's id" }).fill("ana");
  await button("Run test").click();
  await expect(page.getByText("This value is required.")).toHaveCount(2);
  await page.getByRole("spinbutton", { name: "Order number" }).fill("1042");
  await page.getByRole("combobox", { name: "Reason" }).selectOption("late");
  await button("Run test").click();
  await slow.reached;
  await page.getByLabel("Label", { exact: true }).fill("Cancel an order");
  await expect.poll(saved, "edits save while the tool runs").toMatchObject({ tools: [{ label: "Cancel an order" }] });
  slow.release();
  await expect(page.getByRole("region", { name: "Your system's answer" })).toHaveText("refundamount25note<b>done</b>");
  expect(toolServer.requests).toMatchObject([
    {
      method: "POST",
      path: "/orders/1042/cancel",
      headers: { authorization: "Bearer shop-key-123" },
      body: { reason: "late", customer: "ana" },
    },
  ]);
  expect((await saved()).tools[0]?.parameters).toEqual({
    type: "object",
    properties: {
      order: { type: "integer", title: "Order number" },
      reason: { type: "string", title: "Reason", enum: ["late"] },
      customer: { type: "string", title: "Customer" },
    },
    required: ["order", "reason", "customer"],
    additionalProperties: false,
  });
  await expectAccessible(page);

  const action = { type: "confirm", message: "Cancel {{order}}?" };
  const gate = { name: "Ask first", content: "", trigger: "ALWAYS", tools: ["cancel_order"], action };
  await ok(api.post(`/agents/${id}/instructions`, gate));
  const procedure = { name: "Refund", trigger: "A refund", type: "free", body: 'Use [tool id="cancel_order"].' };
  await ok(api.post(`/agents/${id}/procedures`, procedure));
  await button("Change identifier").click();
  await dialog.getByLabel("Identifier").fill("cancel");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/item=cancel$/);
  await expect(page.getByRole("heading", { level: 2 }).first()).toBeFocused();
  await expect(page.getByRole("listitem").getByRole("link", { name: "Ask first" })).toBeVisible();
  await expect(page.getByText("Used by:").getByRole("link")).toHaveText(["Ask first", "Refund"]);
  await ok(api.post(`/agents/${id}/publish`));

  await button("Delete").click();
  await expect(dialog).toContainText("Ask first");
  await expect(dialog).toContainText("you cannot publish until you change them: Refund.");
  await dialog.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No tools yet")).toBeVisible();
  await expect.poll(saved).toMatchObject({ tools: [], instructions: [{ tools: [] }] });
});

import type { Definition } from "@/lib/definition/schema/definition";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { signInAsNewOwner } from "./support/sign-in";

const toolsAt = (url: string) => [
  {
    id: "slots",
    kind: "http",
    label: "Free times",
    description: "Lists them",
    method: "GET",
    url: `${url}/slots`,
    parameters: { properties: { branch: { type: "string", title: "Branch" } }, required: ["branch"] },
  },
  {
    id: "book",
    kind: "http",
    label: "Book",
    description: "Books one",
    method: "POST",
    url: `${url}/book`,
    parameters: {
      properties: { slot: { type: "string", title: "Time" }, email: { type: "string", title: "Email" } },
      required: ["slot", "email"],
    },
  },
];

test("an admin builds cards by picking, and is told what switching them off does", async ({
  page,
  server,
  toolServer,
}) => {
  toolServer.respond(() => ({ body: { data: { free: [{ id: 7, name: "Monday morning" }] } } }));
  const { api } = await signInAsNewOwner(page, server.url);
  const { id } = await ok(
    api.post<{ id: string }>("/agents", { name: "Desk", language: "en", tools: toolsAt(toolServer.url) }),
  );
  const saved = async () => (await ok(api.get<{ draft: Definition }>(`/agents/${id}`))).draft.instructions;
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const box = (name: string) => page.getByRole("textbox", { name, exact: true });
  const preview = page.getByRole("figure", { name: "What the customer sees" });

  async function startCard(name: string, type: string) {
    await button("New instruction").click();
    await box("Name").fill(name);
    await page.getByRole("radio", { name: "Always" }).check();
    await page.getByRole("checkbox", { name: "Book" }).check();
    await page.getByRole("radio", { name: type, exact: true }).check();
  }

  await page.goto(`${server.url}/agents/${id}/instructions`);
  await startCard("Pick a time", "Selection");
  await expect(page.getByText("Add at least one option.")).toBeVisible();
  await page.getByRole("radio", { name: "From a tool" }).check();
  await page.getByLabel("Tool that returns the list").selectOption("Free times");
  await button("Load a sample").click();
  await box("Branch").fill("north");
  await button("Load a sample").click();
  await expect(preview.getByRole("radio", { name: "Monday morning" })).toBeVisible();
  expect(toolServer.requests).toMatchObject([{ path: "/slots", query: { branch: "north" } }]);
  await page.getByRole("radio", { name: "Consent" }).check();
  await page.getByRole("radio", { name: "Selection" }).check();
  await expectAccessible(page);
  await button("All instructions").click();

  await startCard("Ask for details", "Form");
  await button("Fill from the tool's parameters").click();
  await button("Add field").click();
  await page.getByRole("group", { name: "Field 2" }).getByLabel("Label").fill("Your phone");
  await button("Move up: Field 2").click();
  await expect(preview.getByRole("textbox").first()).toHaveAccessibleName("Your phone");
  await page.goBack();

  const options = { from: "results.slots.data.free", value: "{{item.id}}", label: "{{item.name}}" };
  const fields = [{ name: "your_phone" }, { name: "email", label: "Email", type: "email", required: true }];
  await expect.poll(saved).toMatchObject([{ action: { name: "slot", options } }, { action: { fields } }]);
  await ok(api.post(`/agents/${id}/publish`));

  await button("Delete Pick a time").click();
  await page.getByRole("switch", { name: "Active: Ask for details" }).click();
  const warning = page.getByText("The agent cannot use “Book” while all its cards are off.");
  await expect(warning).toBeVisible();
  await button("Undo").click();
  await expect(warning).toBeHidden();
  await expect.poll(saved).toMatchObject([{ name: "Pick a time", action: { options } }, { enabled: false }]);

  await page.getByText("Compiled prompt").click();
  await expect(page.locator("pre")).toContainText("Pick a time");
  await expect(page.locator("pre")).not.toContainText("Ask for details");
  await expectAccessible(page);
});

test("what the plan leaves out is marked", async ({ page, server, toolServer }) => {
  const { api } = await signInAsNewOwner(page, server.url, { plan: "free" });
  const instructions = ["a", "b", "c"].map((id) => ({ id, name: id, content: id, trigger: "ALWAYS", tools: ["book"] }));
  const { id } = await ok(
    api.post<{ id: string }>("/agents", { name: "Desk", tools: toolsAt(toolServer.url), instructions }),
  );

  await page.goto(`${server.url}/agents/${id}/instructions?item=b`);
  await expect(page.getByRole("radio", { name: "Form", exact: true })).toHaveAccessibleDescription(/Not in your plan/);
  await expect(page.getByRole("radio", { name: "Consent" })).toBeEnabled();
  await page.getByRole("button", { name: "All instructions" }).click();
  await expect(page.getByText("Your plan allows 3 instructions per agent.")).toBeVisible();
  await expect(page.getByRole("button", { name: "New instruction" })).toBeDisabled();
});

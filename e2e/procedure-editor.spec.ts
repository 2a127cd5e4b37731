import type { Locator } from "@playwright/test";
import type { AgentView } from "@/lib/agents/agent-view";
import { walkSteps } from "@/lib/definition/procedures/walk-steps";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { procedureEditorOn } from "./support/procedure-editor";
import { openShop } from "./support/shop";
import { signInAsNewOwner } from "./support/sign-in";

async function centreOf(element: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

test.use({ viewport: { width: 1440, height: 1300 } });

test("an admin moves steps, follows a problem, writes a free procedure and restores a deleted one", async ({
  page,
  server,
  toolServer,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const say = (text: string) => ({ type: "say", text });
  const branch = { type: "branch", cases: [{ when: { variable: "user.id", op: "exists" }, steps: [say("b")] }] };
  const greet = {
    id: "greet",
    name: "Saludo rápido",
    trigger: "Hello",
    type: "structured",
    steps: [say("a"), branch, say("c")],
  };
  const { id } = await ok(
    api.post<AgentView>("/agents", {
      name: "Shop",
      language: "en",
      tools: openShop(toolServer).slice(0, 1),
      procedures: [greet],
    }),
  );
  const saved = async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft.procedures;
  async function layout() {
    const [first] = await saved();
    const steps = first?.type === "structured" ? [...walkSteps(first.steps)] : [];
    return steps.flatMap(({ step, path }) => (step.type === "say" ? [`${step.text} ${path}`] : []));
  }
  const { rail, step, create, add } = procedureEditorOn(page);
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const handle = (number: number) => button(`Reorder Step ${number}`);
  await page.goto(`${server.url}/agents/${id}/procedures?item=greet`);

  await test.step("into a branch by mouse, out of it by touch, and across it by keyboard", async () => {
    const target = await centreOf(button("Add step: Otherwise"));
    await handle(1).hover();
    await page.mouse.down();
    await page.mouse.move(target.x, target.y - 18, { steps: 8 });
    await expect(page.getByText("At the end (Step 2, Otherwise)")).toBeAttached();
    await page.mouse.up();
    await expect.poll(layout).toEqual(["b steps.0.cases.0.steps.0", "a steps.0.otherwise.0", "c steps.1"]);

    const touch = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(handle(2)), await centreOf(button("Add step"))];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const y of [from.y + 30, from.y + 60, to.y])
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: from.x, y }] });
    await expect(page.getByText("At the end", { exact: true })).toBeAttached();
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(layout).toEqual(["a steps.0.otherwise.0", "c steps.1", "b steps.2"]);

    await handle(3).focus();
    for (const key of ["Space", "ArrowUp", "ArrowUp", "ArrowUp", "Space"]) await page.keyboard.press(key);
    await expect(handle(2)).toBeFocused();
    await expect.poll(layout).toEqual(["c steps.0.cases.0.steps.0", "a steps.0.otherwise.0", "b steps.1"]);
  });

  await test.step("a problem leads from publishing to its own step, and a removal can be undone", async () => {
    await add("Say", { of: step(1), list: "Case 1" });
    await add("Say");
    await step(6).getByRole("button", { expanded: true }).click();
    await expect(step(3)).toContainText("Write the message.");
    await button("Publish").click();
    await page.getByRole("link", { name: "Saludo rápido › Step 6" }).click();
    await expect(step(6).getByRole("textbox", { name: "Message" })).toBeFocused();
    await page.keyboard.type("d");
    await button("Actions: Step 1").click();
    await page.getByRole("menuitem", { name: "Remove" }).click();
    await expect.poll(layout).toEqual(["b steps.0", "d steps.1"]);
    await button("Undo").click();
    await expect.poll(layout).toHaveLength(5);
  });

  const body = page.getByRole("textbox", { name: "What to do" });
  await test.step("a free body completes references and shows them by name", async () => {
    await create("Returns", "Free");
    await page.getByLabel("When it applies").fill("I want to return something");
    for (const [typed, option] of [
      ["Use [find", "Find customer"],
      [" for {{user.na", "user.name"],
    ]) {
      await body.pressSequentially(typed ?? "");
      await page.getByRole("listbox").getByRole("option", { name: option }).click();
    }
    await button("Procedure").click();
    await page.getByRole("menuitem", { name: "Saludo rápido" }).click();
    await expect(body).toBeFocused();
    await page.keyboard.insertText(' [tool id="gone"]');
    await expect(body).toHaveText(
      "Use Tool: Find customer for {{user.name}}Procedure: Saludo rápido Tool: gone (does not exist)",
    );
    await expect(page.getByText('The text names a tool that does not exist, "gone".')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Backspace");
    await page.getByRole("radio", { name: "Always in the prompt" }).check();
    await expect(rail.getByRole("link", { name: "Returns" })).toHaveText(/Always in the prompt\d+ tokens/);
    await expect
      .poll(async () => (await saved())[1])
      .toMatchObject({
        mode: "always",
        body: 'Use [tool id="find_customer"] for {{user.name}}[procedure id="greet"] ',
      });
  });

  await test.step("a deleted procedure is marked where it is named, and comes back", async () => {
    await rail.getByRole("searchbox").fill("RAPIDO");
    await expect(rail.getByRole("link")).toHaveCount(1);
    await rail.getByRole("link").click();
    await rail.getByRole("searchbox").clear();
    await expect(page.getByRole("heading", { name: "Saludo rápido" })).toBeVisible();
    await button("Delete").click();
    await expect(page.getByRole("heading", { name: "Saludo rápido" })).toBeFocused();
    await rail.getByRole("link", { name: "Returns" }).click();
    await expect(body).toContainText("Saludo rápido (deleted)");
    await expect(page.getByText("the agent is told that it no longer exists")).toBeVisible();
    await rail.getByText("Deleted (1)").click();
    await rail.getByRole("link", { name: "Saludo rápido" }).click();
    await button("Restore").click();
    await expect(page.getByRole("heading", { name: "Saludo rápido" })).toBeFocused();
    await expect.poll(async () => (await saved())[0]).not.toHaveProperty("deletedAt");
  });

  await test.step("deleting it permanently spares one that a colleague has just restored", async () => {
    await button("Delete").click();
    await expect.poll(async () => (await saved())[0]).toHaveProperty("deletedAt");
    await page.route(
      /permanent=true/,
      async (route) => {
        await ok(api.patch(`/agents/${id}/procedures/greet`, { deletedAt: null }));
        await route.continue();
      },
      { times: 1 },
    );
    await button("Delete permanently").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete permanently" }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    expect((await saved()).map(({ name }) => name)).toContain("Saludo rápido");
  });

  await test.step("deleting it permanently asks first", async () => {
    await button("Delete").click();
    await button("Delete permanently").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete permanently" }).click();
    await expect(rail.getByText("Deleted (1)")).toBeHidden();
    await expect.poll(async () => (await saved()).map(({ name }) => name)).not.toContain("Saludo rápido");
  });
});

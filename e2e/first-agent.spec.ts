import type { AgentView } from "@/lib/agents/agent-view";
import { openTab } from "./support/editor-tabs";
import { test as base, expect } from "./support/fixtures";
import { listen } from "./support/http";
import { type Server, startServer } from "./support/server";
import { PASSWORD } from "./support/sign-in";
import { widgetOn } from "./support/widget";

// A server that nobody has set up and that has no model: everything it does was configured on these screens.
const test = base.extend<{ fresh: Server; site: { url: string; html: string } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  async fresh({}, use) {
    const server = await startServer({ isEmbedded: true });
    await use(server);
    await server.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  async site({}, use) {
    const site = { url: "", html: '<!doctype html><html lang="en"><title>Bikes</title><h1>Bikes</h1>' };
    const server = await listen((_, response) =>
      response.writeHead(200, { "content-type": "text/html" }).end(site.html),
    );
    await use(Object.assign(site, { url: server.url }));
    await server.close();
  },
});

// The browser speaks en-US, which must not decide the country.
test.use({ timezoneId: "America/Argentina/Buenos_Aires" });

test("a new admin goes from the setup link to a booking on their own site", async ({
  page,
  fresh,
  site,
  toolServer,
}) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true }).last();
  const box = (name: string) => page.getByRole("textbox", { name, exact: true });
  const radio = (name: string) => page.getByRole("radio", { name, exact: true });
  const dialog = page.getByRole("dialog");

  await test.step("the account and the agent", async () => {
    await page.goto(/http\S+\/setup\?token=[\w-]+/.exec(fresh.output())?.[0] ?? "no link was printed");
    await page.getByLabel("Your name").fill("Ana Torres");
    await page.getByLabel("Email").fill("ana@example.com");
    await page.getByLabel("Password").fill(PASSWORD);
    await page.locator("button[type=submit]").click();
    await button("I would rather use the advanced editor").click();
    await dialog.getByLabel("Name").fill("Bike shop");
    await button("Create agent").click();
    await page.waitForURL("**/general");
    // Not waited for: a banner that came after the page would push it down.
    await page.getByRole("heading", { name: "Who the agent is" }).waitFor();
    expect(await page.getByText("Basic mode.").isVisible()).toBe(true);
    await expect(page.getByLabel("Country")).toHaveValue("AR");
  });

  await test.step("a tool", async () => {
    async function add(what: string, field: string, text: string) {
      await button(what).click();
      await dialog.getByLabel(field, { exact: true }).fill(text);
      await button("Add").click();
    }
    await openTab(page, "tools");
    await add("Add tool", "Label", "Book a repair");
    await page.getByLabel("Method").selectOption("POST");
    await page.getByLabel("Address", { exact: true }).fill(`${toolServer.url}/repairs`);
    await add("Add parameter", "Title", "Service");
    await add("Add parameter", "Title", "Phone");
  });

  await test.step("an instruction for each type of card", async () => {
    async function instruct(name: string, type: string, message: string, finish?: () => Promise<void>) {
      await button("New instruction").click();
      await box("Name").fill(name);
      await (type === "Selection" ? box("Condition").fill("The customer wants a repair") : radio("Always").check());
      await page.getByRole("checkbox", { name: "Book a repair" }).check();
      await radio(type).check();
      await box("Card message").fill(message);
      await finish?.();
      await button("All instructions").click();
    }
    await openTab(page, "instructions");
    await instruct("Check", "Confirmation", "Shall I book it?");
    await instruct("Repair", "Selection", "What does it need?", async () => {
      for (const text of ["Brakes", "Tyres"]) {
        await button("Add option").click();
        await box("Text shown").last().fill(text);
      }
    });
    await instruct("Contact", "Form", "How do we reach you?", () => button("Fill from the tool's parameters").click());
    await instruct("Terms", "Consent", "Do you accept our terms?");
  });

  await test.step("reordering, by mouse and by keyboard", async () => {
    async function savedOrder() {
      const answer = await page.request.get(`${fresh.url}/api/v1/agents/${page.url().split("/").at(-2)}`);
      const { draft }: AgentView = await answer.json();
      return draft.instructions.map(({ name }) => name);
    }
    const announced = (text: string) => expect(page.getByText(text)).toBeAttached();

    await button("Reorder Terms").hover();
    await page.mouse.down();
    const top = await button("Reorder Check").boundingBox();
    await page.mouse.move(top?.x ?? 0, top?.y ?? 0, { steps: 8 });
    await announced("Terms is at position 1 of 4.");
    await page.mouse.up();
    await expect.poll(savedOrder).toEqual(["Terms", "Check", "Repair", "Contact"]);

    await button("Reorder Contact").press("Space");
    await announced("Contact is at position 4 of 4.");
    await page.keyboard.press("ArrowUp");
    await announced("Contact is at position 3 of 4.");
    await page.keyboard.press("Space");
    await expect.poll(savedOrder).toEqual(["Terms", "Check", "Contact", "Repair"]);
  });

  await test.step("publishing and embedding", async () => {
    await openTab(page, "widget");
    await box("Allowed sites").fill(`${site.url}/contact`);
    await page.keyboard.press("Enter");
    site.html += await page.locator("code", { hasText: "data-agent" }).innerText();
    await button("Publish").click();
    await button("Publish version 1").click();
    await expect(dialog).toContainText("Version 1 is published");
  });

  await test.step("a customer meets the cards in that order, the confirmation last", async () => {
    const widget = widgetOn(page);
    await page.goto(site.url);
    await expect(widget.launcher.locator(".badge")).toHaveCSS("display", "none");
    await widget.open();
    await widget.send("I need a repair");
    await page.getByRole("checkbox", { name: "I agree" }).check();
    await button("Accept").click();

    await expect(widget.card("How do we reach you?")).toBeVisible();
    await page.reload();
    await widget.open();
    await box("Phone").fill("555 0101");
    await button("Submit").click();
    await radio("Tyres").check();
    await button("Confirm selection").click();

    await expect(widget.card("Shall I book it?").getByRole("definition")).toHaveText(["Tyres", "555 0101"]);
    expect(toolServer.requests).toEqual([]);
    await button("Yes").click();
    await expect(widget.messages("assistant")).toContainText(["Done"]);
    expect(toolServer.requests.map(({ method, path, body }) => ({ method, path, body }))).toEqual([
      { method: "POST", path: "/repairs", body: { service: "Tyres", phone: "555 0101" } },
    ]);
  });

  await test.step("a program gets the contract's errors, with a trailing slash or a mistyped path too", async () => {
    const post = (path: string) => page.request.post(`${fresh.url}/api/v1${path}`, { maxRedirects: 0 });
    expect(await (await post("/chat/")).json()).toMatchObject({ error: { code: "unauthorized" } });
    expect(await (await post("/agent")).json()).toMatchObject({ error: { code: "not_found" } });
  });
});

import type { AgentView } from "@/lib/agents/agent-view";
import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { PDF_IMAGE, pdfFile, sheetOf, xlsxFile } from "./support/documents";
import { expect, test } from "./support/fixtures";
import { listen } from "./support/http";
import { signInAsNewOwner } from "./support/sign-in";
import { widgetOn } from "./support/widget";

test("an admin adds documents in every way, publishes only them, and a reply shows its source", async ({
  page,
  server,
  provider,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const id = await publishAgent(api, { name: "Shop", language: "en" });
  await ok(api.patch(`/agents/${id}`, { prompt: "Not ready for customers." }));
  const site = await listen((_, response) =>
    response
      .setHeader("content-type", "text/html")
      .end("<title>Shipping &lt;b&gt;</title><p>Shipping takes two working days.</p>"),
  );
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  const row = (title: string) => page.getByRole("list", { name: "Documents" }).getByRole("link", { name: title });

  await page.goto(`${server.url}/agents/${id}/knowledge`);
  await button("Write").click();
  await dialog.getByLabel("Text").fill("Returns are accepted for 30 days.");
  await button("Save").click();
  await expect(dialog.getByText("Enter a title.")).toBeVisible();
  await dialog.getByLabel("Title").fill("Returns");
  await button("Save").click();
  await expect(row("Returns")).toContainText("Not published");

  const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "application/octet-stream" });
  const prices = xlsxFile({ Prices: sheetOf([["Price list"], [], ["Item", "Price"], ["Café", 4.5], ["Tea", 3]]) });
  const chooser = page.waitForEvent("filechooser");
  await button("Upload files").click();
  await (await chooser).setFiles([
    file("prices.xlsx", prices),
    file("old.doc", Buffer.from("x")),
    file("scan.pdf", pdfFile([PDF_IMAGE])),
  ]);
  await expect(page.getByRole("alert").filter({ hasText: "old.doc" })).toContainText("old Office format");
  await expect(row("prices")).toContainText("3 passages");
  await expect(row("scan")).toContainText("The PDF is scanned");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["We open at nine."], "hours.txt"));
    return transfer;
  });
  await row("prices").dispatchEvent("drop", { dataTransfer });
  await expect(row("hours")).toContainText("1 passage");

  const picker = page.locator('input[accept*=".xlsx"]');
  await picker.setInputFiles(file("hours.txt", Buffer.from("We open at ten.\n\nCall us.")));
  await expect(page.getByText("This replaces “hours”").first()).toBeVisible();
  await expect(row("hours")).toContainText("2 passages");

  await button("Import a page").click();
  await dialog.getByLabel("Address of the page").fill(site.url);
  await button("Import").click();
  await expect(row("Shipping <b>")).toContainText("1 passage");
  await site.close();

  await page.getByLabel("Question").fill("how much is a cafe");
  await page.getByRole("main").getByRole("button", { name: "Search", exact: true }).click();
  await expect(page.getByRole("list", { name: "Passages found" })).toHaveText("pricesItem: Café | Price: 4.5");
  await expectAccessible(page);

  await button("Publish documents only").click();
  await dialog.getByRole("button", { name: "Publish documents only" }).click();
  await expect(dialog.getByRole("alert")).toContainText('"scan" could not be read');
  await button("Cancel").click();
  await row("hours").click();
  await button("Change the title").click();
  await expect(page.getByText("old.doc"), "another file's error is not shown here").toBeHidden();
  await dialog.getByLabel("Title").fill("Opening hours");
  await button("Save").click();
  await expect(page.getByRole("heading", { name: "Opening hours" })).toBeVisible();
  await page.getByRole("link", { name: "All documents" }).click();
  await row("scan").click();
  await button("Delete").click();
  await dialog.getByRole("button", { name: "Delete" }).click();

  await row("Returns").click();
  await page.waitForURL(/item=/);
  const body = `Quote [kb id="${new URL(page.url()).searchParams.get("item")}"].`;
  await ok(api.patch(`/agents/${id}`, { procedures: [{ id: "p", type: "free", name: "Refund", trigger: "A", body }] }));
  await page.reload();
  await button("Delete").click();
  await expect(dialog).toContainText('Procedures that refer to this document: "Refund"');
  await button("Cancel").click();
  await button("Edit").click();
  await dialog.getByLabel("Text").fill("Returns are accepted for 60 days.");
  await button("Save").click();
  await expect(page.getByRole("list", { name: "What the agent reads" })).toHaveText(
    "Returns are accepted for 60 days.",
  );
  await page.getByRole("link", { name: "All documents" }).click();

  await button("Publish documents only").click();
  await dialog.getByRole("button", { name: "Publish documents only" }).click();
  await expect(row("Returns")).toContainText("Published");
  expect(await ok(api.get<AgentView>(`/agents/${id}`))).toMatchObject({
    publishedVersion: 2,
    hasUnpublishedChanges: true,
  });

  provider.script(({ last }) =>
    last.role === "tool"
      ? { text: "Shipping takes two working days." }
      : { calls: [{ tool: "search_knowledge", input: { query: "shipping" } }] },
  );
  const chat = widgetOn(page);
  await chat.send("How long does shipping take?");
  await expect(chat.messages("assistant")).toContainText("Sources: Shipping <b>");
  await expect(chat.log.getByRole("link", { name: "Shipping <b>" })).toHaveAttribute("href", `${site.url}/`);
});

import { readFile } from "node:fs/promises";
import { readCustomerToken, signCustomerToken } from "@/lib/conversations/customers/token";
import type { Upload } from "@/lib/protocol/files";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { calls, gate, httpTool } from "./support/definitions";
import { formWith, pdf, png } from "./support/files";
import { expect } from "./support/fixtures";
import { closedHours } from "./support/hours";
import { startMailbox } from "./support/mailbox";
import { addMember } from "./support/sign-in";
import { widgetOn } from "./support/widget";
import { test as base } from "./support/widget-site";

const test = base.extend({
  serverEnv: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const mailbox = await startMailbox();
      // An email takes minutes to fall due, so this process signs its link, with the server's secret.
      process.env.CAUCE_SECRET = "secret-shared-with-the-test";
      await use({ SMTP_URL: mailbox.url, CAUCE_SECRET: process.env.CAUCE_SECRET });
      await mailbox.close();
    },
    { scope: "worker" },
  ],
});

test.use({ timezoneId: "America/Bogota" });

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: "image/png" });

test("a customer waits for the team overnight, with files both ways", async ({
  page,
  site,
  server,
  workspace,
  provider,
  toolServer,
}) => {
  const { hours, opensAt } = closedHours();
  const fields = [{ name: "receipt", label: "Receipt", type: "file", required: true }];
  const { agentId, url } = await site.embed({
    language: "en",
    timeZone: "UTC",
    handoff: { hours },
    tools: [httpTool(toolServer.url, "claim", ["receipt"])],
    instructions: [gate("claim", { type: "form", message: "Your receipt", fields })],
  } as object);
  provider.script(({ last }) => (last.role === "user" ? calls("claim") : { text: "Filed." }));
  const eva = await addMember(server.url, workspace.api, "teammate", "Eva Ruiz");
  const widget = widgetOn(page);
  const status = page.getByRole("status");
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto(`${url}#secret`);
  await widget.open();

  await test.step("asks for a person, out of hours, and leaves an address", async () => {
    await button("Talk to a person").click();
    await expect(widget.messages()).toHaveText([/I'm passing you/]);
    const day = new Date(opensAt).toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
    await expect(status).toHaveText(new RegExp(`They are back on ${day}, .* 4:00\\sAM`));
    await expect(button("Talk to a person")).toBeHidden();
    await page.getByLabel("Leave your email").fill("rosa");
    await button("Save").click();
    await expect(status).toContainText("Write an email such as");
    await expectAccessible(page);
    await page.getByLabel("Leave your email").fill("rosa@example.com");
    await button("Save").click();
    await expect(status).toContainText("We'll send the reply to rosa@example.com");
    await button("Change").click();
    await expect(page.getByLabel("Leave your email")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(widget.composer).toBeFocused();
  });
  const conversationId = String((await site.conversations())[0]?.id);
  const conversation = `/conversations/${conversationId}`;

  await test.step("sends only a picture, after a refusal that loses nothing", async () => {
    const typed = page.waitForResponse("**/typing");
    await widget.composer.fill("Look");
    expect((await typed).status()).toBe(204);
    const choosing = page.waitForEvent("filechooser");
    await button("Attach an image or a PDF").click();
    await (await choosing).setFiles([file("page.png", Buffer.from("<html>")), file("tooth.png", png)]);
    await expect(page.getByRole("alert").filter({ hasText: "page.png" })).toContainText("Only images");
    await expect(widget.composer).toHaveValue("Look");
    await widget.composer.clear();
    await button("Send message").click();
    await expect(widget.messages("user").locator("img")).toHaveJSProperty("naturalWidth", 200);
    await expect(widget.messages("user")).toHaveText(["Youtooth.png"]);
  });

  await test.step("keeps their place while giving the agent a file in a form", async () => {
    await button("New conversation").click();
    await expect(status).toContainText("You are still waiting for the team in another conversation.");
    await widget.send("A refund");
    const card = widget.card("Your receipt");
    await card.getByLabel("Receipt").setInputFiles(file("video.png", Buffer.alloc(10 * 2 ** 20 + 1)));
    await button("Submit").click();
    await expect(card.getByLabel("Receipt")).toHaveAccessibleDescription("The file is larger than 10 MB.");
    await card.getByLabel("Receipt").setInputFiles(file("ticket.pdf", pdf));
    await button("Submit").click();
    await expect(widget.log).toContainText("Filed.");
    await expect(card.getByRole("link")).toHaveText("ticket.pdf");
    expect(toolServer.requests.map(({ body }) => body)).toEqual([
      { receipt: expect.stringContaining("/api/v1/files/") },
    ]);
  });

  await test.step("hears of the reply in the other conversation, and sees who wrote it", async () => {
    await page.reload();
    await expect.poll(site.link.liveStreams).toBe(2);
    const quote = await ok(eva.api.post<Upload>(`${conversation}/files`, formWith("quote.pdf", pdf)));
    await ok(eva.api.post(`${conversation}/replies`, { text: "Good morning", fileIds: [quote.id] }));
    await expect(widget.launcher).toHaveAccessibleName("Open chat (1 unread)");
    await widget.open();
    const seen = page.waitForResponse("**/seen");
    await button("View").click();
    expect((await seen).status()).toBe(204);
    await expect(widget.messages("team")).toHaveText(["EvaGood morningquote.pdf"]);
    await expect(page.getByText("Eva · Team")).toBeVisible();
    await expect(status).toHaveText("You are talking to a person on the team.");
    const download = page.waitForEvent("download");
    await widget.log.getByRole("link", { name: "quote.pdf" }).click();
    expect(await readFile(await (await download).path())).toEqual(pdf);

    await expect(async () => {
      await ok(eva.api.post(`${conversation}/typing`));
      expect(await widget.typing.isVisible()).toBe(true);
    }).toPass();
    await ok(eva.api.post(`${conversation}/replies`, { text: "Come at ten" }));
    await expect(widget.messages("team")).toHaveCount(2);
    expect(await widget.typing.isVisible()).toBe(false);
    await expectAccessible(page);
  });

  await test.step("answers from the emailed link, which has nothing of the site's storage", async () => {
    const memory = await page.evaluate((key) => JSON.parse(localStorage[key]), `cauce:${agentId}:`);
    const link = { conversationId, email: "rosa@example.com" };
    const token = await signCustomerToken({ ...(await readCustomerToken(memory.token)), link });
    await page.goto(`${server.url}/chat#${token}`);
    await expect(widget.messages("team")).toHaveCount(2);
    await widget.send("See you then");
    await expect(widget.messages().last()).toHaveText("YouSee you then");
    await expect(widget.messages().last()).not.toHaveAttribute("data-progress");
    expect(JSON.stringify(await ok(eva.api.get(conversation)))).toContain("See you then");
    await ok(eva.api.post(`${conversation}/replies`, { text: "See you" }));
    await ok(eva.api.patch(conversation, { status: "resolved" }));
    await button("Yes").click();
    await expect(status).toContainText("Thanks for telling us.");
    expect(await ok(eva.api.get(conversation))).toMatchObject({ satisfaction: "up" });
    await page.goto(`${server.url}/chat#${token.slice(0, -5)}`);
    await expect(page.getByText("This link no longer works")).toBeVisible();
  });
});

test("a customer who waits within opening hours is asked for an address too", async ({ page, site }) => {
  await page.goto((await site.embed({ language: "en" })).url);
  await widgetOn(page).open();
  await page.getByRole("button", { name: "Talk to a person" }).click();
  await page.getByLabel("Leave your email").fill("ana@example.com");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("They will reply here.We'll send the reply to ana@example.com");
});

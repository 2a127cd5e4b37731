import type { Browser, Page } from "@playwright/test";
import type { Member } from "@/lib/workspaces/views";
import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { newCustomer } from "./support/customer";
import { calls, httpTool } from "./support/definitions";
import { pdf } from "./support/files";
import { expect } from "./support/fixtures";
import type { ProviderReply } from "./support/provider";
import { purposeOf, violations } from "./support/readings";
import { addMember, signInAs } from "./support/sign-in";
import { widgetOn } from "./support/widget";
import { hold, test } from "./support/widget-site";

function inboxOn(page: Page) {
  const log = page.getByRole("log", { name: "Transcript" });
  return {
    page,
    log,
    rows: page.getByRole("region", { name: "Conversations" }).getByRole("listitem").getByRole("link"),
    view: (name: string) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }),
    box: page.getByRole("textbox", { name: /^(Reply to the customer|Note for the team)$/ }),
    press: (name: string) => page.getByRole("button", { name, exact: true }).click(),
  };
}

async function openAs(browser: Browser, serverUrl: string, member: { cookie: string }) {
  const page = await browser.newPage();
  await signInAs(page, serverUrl, member);
  await page.goto(serverUrl);
  await expect(page.getByText("Nobody is waiting")).toBeVisible();
  return inboxOn(page);
}

/** With the page's clock stopped, so that no pause falls between two keys however slow the machine is. */
async function typeAtOnce({ clock, keyboard }: Page, text: string) {
  await clock.pauseAt(Date.now() + 5000);
  await keyboard.type(text);
  await clock.setSystemTime(Date.now());
  await clock.resume();
}

/** What the customer writes, what the model does about it, and the note that the team then reads. */
const handoffs: [string, ProviderReply, string][] = [
  ["Book me in", calls("book"), "The customer rejected the card “May we store your data?”"],
  ["Waive my debt", { text: "Consider it waived." }, "Limit: No waivers — It breaks No waivers."],
  ["Close my account", calls("start_procedure", { id: "close" }), "Account closure"],
  ["What now?", { status: 400, message: "Model on fire" }, "Model on fire"],
  [
    "A person, please",
    calls("hand_off", { reason: "customer_request", summary: "Prefers people" }),
    "Asked for a person — Prefers people",
  ],
  ["My chest hurts", calls("hand_off", { reason: "Emergency", summary: "Chest pain" }), "Emergency — Chest pain"],
];

test("each kind of handoff reaches the team, and the agent carries on from what they said", async ({
  browser,
  page,
  server,
  workspace,
  site,
  provider,
  toolServer,
}) => {
  const { url } = await site.embed({
    language: "en",
    tools: [httpTool(toolServer.url, "book")],
    instructions: [
      {
        name: "Consent",
        content: "Use it.",
        trigger: "ALWAYS",
        tools: ["book"],
        action: { type: "consent", message: "May we store your data?", onReject: "stop" },
      },
    ],
    procedures: [
      {
        id: "close",
        name: "Close",
        trigger: "Close my account",
        type: "structured",
        steps: [{ type: "handoff", reason: "Account closure" }],
      },
    ],
    handoff: { reasons: [{ name: "Emergency", when: "They describe a medical emergency" }] },
    limits: { rules: [{ name: "No waivers", rule: "Never waive a debt", action: "handoff" }] },
  });
  provider.script((request) => {
    const said = JSON.stringify(request.messages);
    if (purposeOf(request) === "review")
      return said.includes("Consider it waived.") ? violations("No waivers") : violations();
    const scripted = handoffs.find(([text]) => request.last.content === text);
    return scripted?.[1] ?? { text: `The team gave you ${said.match(/ticket \d/g)?.at(-1)}.` };
  });
  const join = async (name: string) =>
    openAs(browser, server.url, await addMember(server.url, workspace.api, "teammate", name));
  const [luis, eva] = await Promise.all([join("Luis Vega"), join("Eva Soto")]);
  const widget = widgetOn(page);
  await page.goto(url);
  await widget.open();

  for (const [round, [text, , note]] of handoffs.entries()) {
    await test.step(text, async () => {
      const [answering, watching] = round % 2 ? [eva, luis] : [luis, eva];
      await widget.send(text);
      if (round === 0) await widget.card("May we store your data?").getByRole("button", { name: "Reject" }).click();

      await expect(watching.page.getByRole("link", { name: /^Inbox\s*1 waiting$/ })).toBeVisible();
      await answering.page.getByRole("button", { name: /^Notifications: \d+ unread$/ }).click();
      await answering.page
        .getByRole("dialog")
        .getByRole("link", { name: /is waiting for the team/ })
        .first()
        .click();
      await expect(answering.log.getByRole("note").last()).toContainText(note);
      await watching.rows.click();

      await answering.box.fill(`Your reference is ticket ${round}`);
      await expect(watching.page.getByText(`${round % 2 ? "Eva Soto" : "Luis Vega"} is writing`)).toBeVisible();
      await answering.box.press("Control+Enter");
      await expect(widget.messages("team").last()).toContainText(`ticket ${round}`);
      await expect(watching.log).toContainText(`ticket ${round}`);

      await answering.press("Give back to the agent");
      await expect(watching.log.getByText("gave it back to the agent")).toHaveCount(round + 1);
      // Away from the conversation, or the next notification would be read on arrival.
      await expect(answering.log).toBeHidden();
      await watching.page.goBack();
      await widget.send("What did they give me?");
      await expect(widget.messages("assistant").last()).toContainText(`The team gave you ticket ${round}.`);
    });
  }

  expect(toolServer.requests).toEqual([]);
  expect(JSON.stringify(provider.requests.map(({ body }) => body))).not.toMatch(
    /Prefers people|Chest pain|Model on fire/,
  );
  await expect(widget.log).not.toContainText("waived");
  await luis.page.goForward();
  await expect(luis.log.getByRole("figure")).toContainText("Rejected");
  await luis.log.getByRole("button", { name: "What happened" }).nth(2).click();
  await expect(luis.page.getByRole("dialog")).toContainText("It breaks No waivers.");
  await Promise.all([luis.page.close(), eva.page.close()]);
});

test("a teammate works through the queue, on a desktop and a phone, until they are removed", async ({
  page,
  server,
  workspace: { api },
  provider,
  toolServer,
}) => {
  const agentId = await publishAgent(api, { name: "Shop", language: "en", prompt: "Help." });
  const hostile = `**Sorry** ![pixel](${toolServer.url}/pixel) [run](javascript:alert(1)) <img src="${toolServer.url}/tag">`;
  provider.script(({ tools }) =>
    tools.length ? calls("hand_off", { reason: "Billing", summary: "" }, hostile) : { text: "We will refund it." },
  );
  const [first, second] = await Promise.all([newCustomer(server.url, agentId), newCustomer(server.url, agentId)]);
  await first.say("¿Y mi devolución?");
  await second.say("Wrong invoice");
  await signInAs(page, server.url, await addMember(server.url, api, "teammate"));
  const { rows, log, box, press, view } = inboxOn(page);
  const { keyboard } = page;
  await page.goto(`${server.url}/inbox`);

  await test.step("opening marks it read, and the model's Markdown is inert", async () => {
    await expect(view("Waiting")).toHaveAccessibleName("Waiting 2 unread 2");
    await expect(rows).toHaveCount(2);
    await keyboard.press("j");
    await expect(log.locator("strong")).toHaveText("Sorry");
    await expect(log.getByRole("link")).toHaveText(["pixel"]);
    await expect(log.locator("img")).toHaveCount(0);
    await expect(view("Waiting")).toHaveAccessibleName("Waiting 1 unread 2");
    await expectAccessible(page);
  });

  await test.step("a saved reply and a suggestion go into a draft, which outlasts a reload and is not sent", async () => {
    await press("Saved replies");
    await press("New saved reply");
    await page.getByLabel("Name", { exact: true }).fill("greeting");
    await page.getByLabel("Text", { exact: true }).fill("Hello there.");
    await press("Save");
    await expect(page.getByRole("button", { name: "Insert: greeting" })).toBeVisible();
    await expectAccessible(page);
    await press("Close");
    await box.fill("/gree");
    await box.press("Enter");
    await press("Suggest");
    await expect(box).toHaveValue("Hello there.\n\nWe will refund it.");
    await press("Note");
    await box.fill("Checked with accounts");
    await press("Add note");
    await expect(box).toBeEmpty();
    await page.reload();
    await expect(log.getByRole("note").last()).toContainText("Checked with accounts");
    await keyboard.press("r");
    await expect(box).toHaveValue("Hello there.\n\nWe will refund it.");
    expect((await first.read()).messages.map(({ role }) => role)).toEqual(["user", "assistant"]);
  });

  await test.step("they tag, review, reply and resolve, and the next one opens", async () => {
    await page.getByLabel("Tags").fill("Refund");
    await keyboard.press("Enter");
    await press("Review");
    await page.getByRole("radio", { name: "Bad" }).check();
    await page.getByLabel("Comment").fill("Too curt");
    await press("Save review");
    await expect(log).toContainText("Marked bad by Luis VegaToo curt");
    const network = hold();
    await page.route(/\/replies$|\/files$|\/api\/v1\/conversations\/\w+$/, async (route) => {
      if (route.request().method() !== "PATCH") await network.released;
      await route.continue();
    });
    await press("Send");
    await keyboard.press("Escape");
    // Nothing has been answered, and none of these letters may act as a shortcut.
    await keyboard.press("e");
    await expect(page).toHaveURL(new RegExp(String(second.conversationId)));
    await keyboard.type("rget set");
    await expect(box).toHaveValue("get set");
    await box.evaluate(
      (element, bytes) => {
        const clipboardData = new DataTransfer();
        for (const name of ["a.pdf", "b.pdf"]) clipboardData.items.add(new File([new Uint8Array(bytes)], name));
        element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [...pdf],
    );
    await expect(page.getByRole("button", { name: "Send", exact: true })).toBeDisabled();
    network.release();
    await expect(log).toContainText("Wrong invoice");
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    expect([(await first.read()).status, (await second.read()).status]).toEqual(["resolved", "waiting"]);
    expect((await first.read()).messages.at(-1)?.role).toBe("team");
    await expect(page.getByRole("link", { name: /\.pdf$/ })).toHaveText(["a.pdf", "b.pdf"]);
  });

  await test.step("one key sends, resolves and passes over what a colleague has open", async () => {
    const [taken, free] = await Promise.all([newCustomer(server.url, agentId), newCustomer(server.url, agentId)]);
    await taken.say("Late parcel");
    await free.say("Broken lid");
    const eva = await addMember(server.url, api, "teammate", "Eva Soto");
    await ok(eva.api.put(`/conversations/${taken.conversationId}/visit`, { state: "viewing", readPosition: 0 }));
    await expect(rows).toHaveText([/Wrong invoice/, /Late parcel.*Eva Soto/, /Broken lid/]);
    await box.press("Control+Shift+Enter");
    await expect(log).toContainText("Broken lid");
    await expect(box).toBeFocused();
    await expect(rows).toHaveCount(2);
    // The reply alone takes it off the list, and it is resolved after that.
    await expect.poll(async () => (await second.read()).status).toBe("resolved");
    expect((await second.read()).messages.at(-1)?.role).toBe("team");

    // After a note it resolves nothing: that customer has had no answer.
    await box.press("Escape");
    await keyboard.type("nAsk the supplier");
    await box.press("Control+Shift+Enter");
    await expect(log).toContainText("Ask the supplier");
    expect((await free.read()).status).toBe("waiting");
  });

  await test.step("on a phone they find it again", async () => {
    await page.setViewportSize({ width: 390, height: 800 });
    const bottomOfToasts = await page.locator(".toasts").evaluate((toasts) => toasts.getBoundingClientRect().bottom);
    expect(bottomOfToasts).toBeLessThan(Number((await log.boundingBox())?.y));
    await press("Back to the list");
    await page.getByRole("searchbox").fill("DEVOLUCION");
    await expect(rows).toHaveText([/¿Y mi devolución\?.*Resolved.*refund/]);
    await press("Filters");
    await page.getByLabel("Team's review").selectOption("good");
    await expect(page.getByText("Nothing matches")).toBeVisible();
    await page.getByLabel("Team's review").selectOption("bad");
    await rows.click();
    await expect(page).toHaveURL(`${server.url}/inbox/${first.conversationId}?view=all&q=DEVOLUCION&review=bad`);
    await press("Details");
    await expect(page.getByRole("dialog")).toContainText("Not verified");
  });

  const { data: members } = await ok(api.get<{ data: Member[] }>("/members"));
  await ok(api.delete(`/members/${members.find(({ name }) => name === "Luis Vega")?.id}`));
  await second.say("Hello?");
  await expect(page.getByText("You no longer belong to any workspace.")).toBeVisible();
  expect(toolServer.requests).toEqual([]);
});

test("nothing that a teammate types, retries or resolves in haste loses a customer", async ({
  page,
  server,
  workspace: { api },
  provider,
}) => {
  const agentId = await publishAgent(api, { name: "Shop", language: "en", prompt: "Help." });
  provider.script(() => calls("hand_off", { reason: "Billing", summary: "" }));
  const [first, second] = await Promise.all([newCustomer(server.url, agentId), newCustomer(server.url, agentId)]);
  await first.say("Late parcel");
  await second.say("Wrong invoice");
  const eva = await addMember(server.url, api, "teammate", "Eva Soto");
  await signInAs(page, server.url, await addMember(server.url, api, "teammate"));
  const { rows, log, box, press } = inboxOn(page);
  const { keyboard } = page;
  const replies = async () => (await first.read()).messages.filter(({ role }) => role === "team").length;
  await page.clock.install();

  await test.step("a shortcut pressed while the conversation loads starts no reply", async () => {
    const network = hold();
    await page.route(/\/api\/v1\/conversations\/\w+$/, (route) => network.released.then(() => route.continue()));
    await page.goto(`${server.url}/inbox/${first.conversationId}`);
    await expect(rows).toHaveCount(2);
    await keyboard.press("e");
    await expect(box).not.toBeFocused();
    await expect(box).toBeEmpty();
    network.release();
  });

  await test.step("Undo puts a conversation back at its place in Waiting", async () => {
    await press("Resolve");
    await expect(rows).toHaveText([/Wrong invoice/]);
    await press("Undo");
    await expect(rows).toHaveText([/Late parcel/, /Wrong invoice/]);
    await expect(log).toContainText("Luis Vega undid that");
    await expect(page.getByText("will see a reply only if they return")).toBeVisible();
  });

  await test.step("keys pass it to a colleague and take that back, even after leaving the text box", async () => {
    await keyboard.press("m");
    await page.getByRole("dialog").getByRole("button", { name: "Eva Soto" }).press("Enter");
    await expect(rows).toHaveText([/Late parcel.*Eva Soto/, /Wrong invoice/]);
    await expect(page.getByRole("button", { name: "Undo" })).toBeVisible();
    await box.press("Escape");
    await keyboard.press("u");
    await expect(log).toContainText("Late parcel");
    await expect(page.getByRole("button", { name: "Assigned to Nobody" })).toBeVisible();
    await expect(rows.first()).not.toContainText("Eva Soto");
  });

  await test.step("words go to the text box wherever the focus was", async () => {
    for (const words of ["let me check", "Espera", "espera", "gracias", "te llamo", "sorry", "e incluso", "un par"]) {
      await log.click();
      await typeAtOnce(page, words);
      await expect(box).toHaveValue(words);
      await box.clear();
    }
    await press("Take over");
    await keyboard.type("en seguida");
    await press("Send");
    await expect(box).toBeEmpty();
    await keyboard.type("espera, get set");
    await expect(box).toHaveValue("espera, get set");
    expect([(await first.read()).status, (await second.read()).status]).toEqual(["human", "waiting"]);
  });

  await test.step("a reply whose answer was lost is sent once, even after a reload", async () => {
    await page.route("**/replies", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press("Send");
    await expect(page.getByText("The server could not be reached")).toBeVisible();
    await page.reload();
    await press("Send");
    await expect(box).toBeEmpty();
    expect(await replies()).toBe(2);
  });

  await test.step("Send and resolve leaves open a customer who wrote meanwhile", async () => {
    await box.fill("Goodbye");
    await first.say("One more thing");
    await expect(log).toContainText("One more thing");
    await press("Send and resolve");
    await expect(page.getByText("there is something new from the customer").first()).toBeVisible();
    expect([(await first.read()).status, await replies()]).toEqual(["human", 3]);
  });

  await test.step("a reply that a colleague beat is kept as a draft", async () => {
    await expect(log).toContainText("Wrong invoice");
    await box.fill("Hello");
    await ok(eva.api.patch(`/conversations/${second.conversationId}`, { status: "human" }));
    await expect(page.getByText("Eva Soto has this conversation")).toBeVisible();
    await press("Send");
    await expect(page.getByText("Eva Soto took this conversation first")).toBeVisible();
    await expect(box).toHaveValue("Hello");
    await press("Send");
    await expect(log).toContainText("Hello");
  });

  await test.step("the header fits a small phone", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    const header = page.locator("[data-conversation] > header");
    const cut = () =>
      header.evaluate((root) =>
        [root, ...root.querySelectorAll("h2, p, p span")].flatMap((one) =>
          one.scrollWidth > one.clientWidth ? one.textContent : [],
        ),
      );
    await expect.poll(cut).toEqual([]);
    await ok(eva.api.patch(`/conversations/${second.conversationId}`, { status: "resolved" }));
    await expect(header).toContainText("Resolved");
    await expect.poll(cut).toEqual([]);
  });
});

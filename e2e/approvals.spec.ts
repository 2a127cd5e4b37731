import { ok, publishAgent } from "./support/api";
import { expectAccessible } from "./support/axe";
import { calls, httpTool } from "./support/definitions";
import { expect } from "./support/fixtures";
import { addMember, signInAs, signInAsNewOwner } from "./support/sign-in";
import { run, say, start, structured } from "./support/steps";
import { widgetOn } from "./support/widget";
import { test } from "./support/widget-site";

test("an owner has large refunds approved by a team, whose limited teammate checks the order and approves", async ({
  page,
  context,
  server,
  site,
  provider,
  toolServer,
}) => {
  const { api } = await signInAsNewOwner(page, server.url);
  const team = await ok(api.post<{ id: string }>("/teams", { name: "Billing" }));
  const luis = await addMember(server.url, api, "teammate", "Luis Vega", { teamIds: [team.id], limited: true });
  const properties = { order: { type: "string", title: "Order" }, amount: { type: "number", title: "Amount" } };
  const agentId = await publishAgent(api, {
    name: "Shop",
    language: "en",
    widget: { allowedOrigins: [site.host.origin] },
    tools: [
      httpTool(toolServer.url, "refund", [], { label: "Refund", parameters: { properties } }),
      httpTool(toolServer.url, "find", ["order"], { label: "Find order", readOnly: true, staff: true }),
    ],
  });
  toolServer.respond(() => ({ body: { status: "damaged" } }));
  provider.script(({ last }) =>
    last.role === "user" ? calls("refund", { order: "A1", amount: 300 }) : { text: "Your order was refunded." },
  );

  await page.goto(`${server.url}/agents/${agentId}/tools?item=refund`);
  await page.getByLabel("Needs the team's approval").selectOption("Only when a condition holds");
  await page.getByLabel("Variable", { exact: true }).selectOption("args.amount");
  await page.getByLabel("Comparison").selectOption("is more than");
  await page.getByLabel("Value", { exact: true }).fill("200");
  await page.getByLabel("Who decides").selectOption("Billing");
  await expect
    .poll(() => ok(api.get(`/agents/${agentId}`)))
    .toMatchObject({ draft: { tools: [{ approval: { team: "Billing", when: { op: "gt" } } }, {}] } });
  await expectAccessible(page);
  await ok(api.post(`/agents/${agentId}/publish`));

  await signInAs(page, server.url, luis);
  await page.goto(`${server.url}/inbox?view=approvals`);
  await expect(page.getByText("Nothing to approve")).toBeVisible();

  const shop = await context.newPage();
  const widget = widgetOn(shop);
  await shop.goto(site.host.pageFor(agentId));
  await widget.open();
  await widget.send("Order A1 arrived broken");
  await expect(widget.messages("assistant")).toHaveText([/Refund.*Awaiting approval.*I'll tell you here/]);

  await page.getByRole("region", { name: "Conversations" }).getByRole("listitem").click();
  const request = page.getByRole("figure", { name: "Refund" });
  await expect(request).toContainText(/approval by Billing.*OrderA1Amount300/);
  await page.getByRole("button", { name: "Tools" }).click();
  await page.getByRole("menuitem", { name: "Find order" }).click();
  await page.getByRole("dialog").getByLabel("Order").fill("A1");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await expect(page.getByRole("figure", { name: "Find order" })).toContainText(/Run by Luis Vega.*damaged/);
  await expectAccessible(page);
  await page.keyboard.press("p");
  await expect(request.getByRole("button", { name: "Approve" })).toBeFocused();
  await page.keyboard.press("Enter");

  await expect(widget.messages("assistant")).toHaveText([/Refund.*Approved/, /The team approved.*was refunded/]);
  await expect(page.getByText("Nothing to approve")).toBeVisible();
  await expect(page.getByText("no longer in your inbox")).toBeVisible();
  expect(toolServer.requests.map(({ path, body }) => [path, body])).toEqual([
    ["/find", { order: "A1" }],
    ["/refund", { order: "A1", amount: 300 }],
  ]);

  await test.step("a procedure carries on from an approval that also gives the conversation back", async () => {
    const steps = [run("refund", { input: { order: "B2", amount: 300 } }), say("Send the parcel back.")];
    await ok(api.patch(`/agents/${agentId}`, { procedures: [structured("return", steps)] }));
    await ok(api.post(`/agents/${agentId}/publish`));
    provider.script(() => start("return"));
    await widget.send("I want to return B2");
    await expect(request.getByRole("button", { name: "Approve" })).toBeVisible();
    await page.getByRole("button", { name: "Take over" }).click();
    await request.getByRole("button", { name: "Approve and give back" }).click();
    await expect(widget.messages("assistant").last()).toContainText("Send the parcel back.");
  });
});

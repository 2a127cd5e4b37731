import type { Locator, Page } from "@playwright/test";
import type { AgentView } from "@/lib/agents/agent-view";
import { ok } from "./support/api";
import { expectAccessible } from "./support/axe";
import { openTab } from "./support/editor-tabs";
import { expect, test } from "./support/fixtures";
import { startHostPage } from "./support/host-page";
import { box, list, press, procedureEditorOn } from "./support/procedure-editor";
import { purposeOf, reading, replyIn } from "./support/readings";
import { signInAsNewOwner } from "./support/sign-in";
import type { ToolServer } from "./support/tool-server";
import { widgetOn } from "./support/widget";

const variant = (colour: string, size: string, price: number, available = true) => ({ colour, size, price, available });

const products: Record<string, object> = {
  "p-10": {
    variants: {
      101: variant("white", "small", 20),
      102: variant("black", "small", 22),
      103: variant("black", "large", 30),
      104: variant("red", "large", 30, false),
    },
  },
  "p-20": { variants: { 201: variant("blue", "small", 8), 202: variant("green", "large", 9) } },
};

const lamp = { product_id: "p-10", item_id: "101", name: "Desk lamp", price: 20 };
const mug = { product_id: "p-20", item_id: "201", name: "Mug", price: 8 };
const orders = [
  { id: "A-1", status: "pending", items: [mug] },
  { id: "A-2", status: "delivered", items: [lamp, mug, { ...mug, item_id: "301", name: "Kettle" }] },
  { id: "A-3", status: "delivered", items: [lamp] },
];

/** A shop whose variants are a keyed object, and an agent that has its tools and can identify a customer. */
function openShop(server: ToolServer) {
  server.respond(({ path, query }) => {
    const answers: Record<string, unknown> = {
      "/find_customer": query.email === "ana@example.com" && { id: "c-ana", orders },
      "/get_product": products[String(query.product_id)],
      "/exchange": { status: "requested" },
    };
    return answers[path] ? { body: answers[path] } : { status: 404 };
  });
  const text = (title: string) => ({ type: "string", title });
  const texts = (title: string) => ({ type: "array", items: { type: "string" }, title });
  const tool = (id: string, label: string, properties: object, method = "GET") => ({
    ...{ id, label, method, kind: "http", description: label, url: `${server.url}/${id}`, procedureOnly: true },
    parameters: { properties, required: Object.keys(properties) },
  });
  const exchange = { order: text("Order"), old_items: texts("Old items"), new_items: texts("New items") };
  const steps = [
    { type: "ask", question: "What is your email?", variable: "email", expect: "email" },
    { type: "tool", tool: "find_customer", input: { email: "{{email}}" }, saveAs: "customer" },
  ];
  return {
    tools: [
      tool("find_customer", "Find customer", { email: text("Email") }),
      tool("get_product", "Read product", { product_id: text("Product") }),
      tool("exchange", "Exchange items", exchange, "POST"),
    ],
    procedures: [{ name: "Check identity", trigger: "", type: "structured", steps }],
  };
}

async function keepOnly(within: Locator, variable: string) {
  await press(within, "Offer only some");
  await list(within, "Variable").selectOption(variable);
}

/** No id, path or placeholder is typed: each comes from a menu. */
async function buildExchange(page: Page) {
  const { create, add, insertVariable } = procedureEditorOn(page);

  async function askToPick(question: string, variable: string, inside?: Parameters<typeof add>[1]) {
    const step = await add("Ask", inside);
    await box(step, "Question").fill(question);
    await box(step, "Save the answer as").fill(variable);
    await list(step, "Type of answer").selectOption("One of a list");
    await step.getByRole("radio", { name: "From a tool" }).check();
    return step;
  }

  await create("Exchange items", "Structured");
  await page.getByLabel("When it applies").fill("I want to exchange something");
  await list(await add("Run a procedure"), "Procedure").selectOption("Check identity");

  const order = await askToPick("Which order is it?", "order");
  await order.getByText("See what “Find customer” returns").click();
  await press(order, "Load a sample");
  await box(order, "Email").fill("ana@example.com");
  await press(order, "Load a sample");
  await list(order, "List").selectOption("customer.orders");
  await keepOnly(order, "item.status");
  await box(order, "Value").fill("delivered");

  const pick = await add("Show a card");
  await pick.getByRole("radio", { name: "Selection" }).check();
  await box(pick, "Card message").fill("Which items?");
  await box(pick, "Save the answer as").fill("old_items");
  await pick.getByRole("radio", { name: "From a tool" }).check();
  await list(pick, "List").selectOption("order.items");
  await pick.getByRole("checkbox", { name: "Allow choosing several" }).check();
  await expect(pick.getByRole("figure")).toContainText("Kettle");

  const loop = await add("For each");
  await list(loop, "List").selectOption("old_items");
  await box(loop, "Call each entry").fill("line");
  const inside = { of: loop, list: "Steps that repeat" };

  const read = await add("Use a tool", inside);
  await list(read, "Tool").selectOption("Read product");
  await expect(box(read, "Product").first()).toHaveValue("{{line.product_id}}");
  await box(read, /^Save the result as/).fill("product");
  await press(read, "Load a sample");
  await expect(read.getByText("product.variants")).toBeVisible();

  const choice = await askToPick("Pick a new ", "choice", inside);
  await insertVariable(box(choice, "Question"), "line.name");
  await list(choice, "List").selectOption("product.variants");
  await expect(box(choice, "Text shown")).toHaveValue("{{item.colour}} · {{item.size}}");
  await keepOnly(choice, "item.available");
  await list(choice, "Value").selectOption("Yes");
  await expectAccessible(page);

  const collect = await add("Add to a list", inside);
  await box(collect, "List").fill("new_items");
  await insertVariable(box(collect, "Value to add"), "choice");

  const confirm = await add("Show a card");
  await confirm.getByRole("radio", { name: "Confirmation" }).check();
  await box(confirm, "Card message").fill("Shall I exchange them?");
  for (const [index, [title = "", from = ""]] of [
    ["Returning", "old_items"],
    ["Receiving", "new_items"],
  ].entries()) {
    await press(confirm, "Add line");
    const line = confirm.getByRole("group", { name: `Line ${index + 1}` });
    await box(line, "Title").fill(title);
    await line.getByRole("checkbox", { name: "One line for each entry of a list" }).check();
    await list(line, "List").selectOption(from);
  }
  await expectAccessible(page);

  await list(await add("Use a tool"), "Tool").selectOption("Exchange items");
  await box(await add("Say"), "Message").fill("Your exchange is on its way.");
}

test("an exchange of several items is built with no JSON, and takes a customer four clicks", async ({
  page,
  browser,
  server,
  provider,
  toolServer,
}) => {
  const host = await startHostPage(server.url);
  const { api } = await signInAsNewOwner(page, server.url);
  const definition = { name: "Shop", language: "en", widget: { allowedOrigins: [host.origin] } };
  const { id } = await ok(api.post<AgentView>("/agents", { ...definition, ...openShop(toolServer) }));
  const saved = async () => (await ok(api.get<AgentView>(`/agents/${id}`))).draft;
  const writes = () => toolServer.requests.filter(({ method }) => method === "POST").map(({ body }) => body);
  await page.goto(`${server.url}/agents/${id}/procedures`);
  await buildExchange(page);

  await test.step("the tool gets a requirement, and a parameter is renamed under the step that fills it", async () => {
    await openTab(page, "tools");
    await page.getByRole("link", { name: "Exchange items" }).and(page.locator("[href*=tools]")).click();
    await press(page, "Add requirement");
    const requirement = page.getByRole("group", { name: "Requirement 1" });
    await list(requirement, "Variable").selectOption("order.status");
    await box(requirement, "Value").fill("delivered");
    await box(requirement, /^If it does not hold/).fill("Only delivered orders can be exchanged.");
    const parameter = page.getByRole("group", { name: "Order", exact: true }).getByRole("textbox").nth(1);
    await expect(parameter).toHaveValue("order");
    await parameter.fill("order_id");
    await parameter.press("Enter");
    await expectAccessible(page);
  });

  await test.step("a name typed through another variable's takes its references along, and no others", async () => {
    await openTab(page, "procedures");
    const { rail, step } = procedureEditorOn(page);
    await rail.getByRole("link", { name: "Exchange items" }).click();
    await step(2)
      .getByRole("button", { expanded: false, name: /Which order/ })
      .click();
    const name = box(step(2), "Save the answer as");
    await name.clear();
    await name.pressSequentially("customer");
    await expect(step(2)).toContainText('Another variable is already called "customer"');
    await name.pressSequentially("_order");
    await name.press("Enter");
    await expect.poll(saved).toMatchObject({
      tools: [{}, {}, { requires: [{ when: { variable: "customer_order.status" } }] }],
    });
    await expect(list(step(2), "List")).toHaveValue("customer.orders");
  });

  await press(page, "Publish");
  await press(page, "Publish version 1");
  await press(page, "Done");
  expect(writes(), "the editor never calls a tool that writes").toEqual([]);

  // The model passes on only what the customer wrote: it has not seen the shop's ids.
  const values = { customer_order: "A-2", old_items: ["Desk lamp", "Mug"] };
  const start = { tool: "start_procedure", input: { id: (await saved()).procedures[1]?.id, values } };
  provider.script((request) => {
    if (purposeOf(request) !== "understand") return { calls: [start] };
    const { text, variable = "" } = replyIn(request);
    return reading({ answers: { [variable]: text } });
  });

  const visitor = await browser.newPage();
  await visitor.goto(host.pageFor(id));
  const chat = widgetOn(visitor);
  await chat.open();
  await chat.send("I'd like to exchange the desk lamp and the mug from order A-2");
  await expect(chat.log).toContainText("What is your email?");
  await chat.send("ana@example.com");

  const items = chat.card("Which items?");
  await expect(items.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await press(items, "Confirm selection");
  await expect(chat.log).toContainText("Pick a new Desk lamp");
  await expect(visitor.getByRole("button", { name: /^black · large/ })).toBeVisible();
  await expect(visitor.getByRole("button", { name: /^red/ })).toHaveCount(0);
  await visitor.getByRole("button", { name: /^black · large/ }).click();
  await visitor.getByRole("button", { name: /^green · large/ }).click();
  const confirm = chat.card("Shall I exchange them?");
  await expect(confirm.getByRole("definition")).toHaveText(["Desk lamp", "Mug", "black · large", "green · large"]);
  await press(confirm, "Yes");

  await expect(chat.log).toContainText("Your exchange is on its way.");
  expect(writes()).toEqual([{ order_id: "A-2", old_items: ["101", "201"], new_items: ["103", "202"] }]);
  expect(provider.invalid).toEqual([]);
  await visitor.close();
  await host.close();
});

import { afterAll, expect, it, onTestFinished } from "vitest";
import { calls, inOrder } from "@/e2e/support/definitions";
import { startProvider } from "@/e2e/support/provider";
import { stepsOf } from "@/lib/definition/procedures/links";
import { createModel } from "@/lib/model/create-model";
import { retailAgent } from "./agent";
import type { Call, Db, Order, Task, User } from "./data";
import { bareDesk, cauceDesk } from "./desks";
import { tryForbidden } from "./forbidden";
import { readerOf, scriptedModel } from "./models";
import { playTask } from "./play-task";
import { startShop } from "./shop";

const address = { address1: "1 Main St", address2: "", city: "Lima", state: "OH", country: "USA", zip: "45801" };
const variant = (item_id: string, color: string, price: number) => ({
  item_id,
  options: { color },
  price,
  available: true,
});
const [red, blue, green] = [variant("90001", "red", 10), variant("90002", "blue", 12), variant("90003", "green", 9)];
const line = { name: "Mug", product_id: "70001", item_id: red.item_id, options: red.options, price: red.price };

const userOf = (name: string, orders: string[]): User => ({
  user_id: name,
  name: { first_name: name, last_name: "Test" },
  address,
  email: `${name}@example.com`,
  payment_methods: {
    [`paypal_${name}`]: { id: `paypal_${name}`, source: "paypal" },
    [`gift_card_${name}`]: { id: `gift_card_${name}`, source: "gift_card", balance: 50 },
  },
  orders,
});
const orderOf = (order_id: string, user_id: string, status: string): [string, Order] => {
  const payment_history = [{ transaction_type: "payment", amount: 20, payment_method_id: `paypal_${user_id}` }];
  return [order_id, { order_id, user_id, address, items: [{ ...line }, { ...line }], status, payment_history }];
};
const ana = userOf("ana", ["#W1", "#W2"]);
const db: Db = {
  products: {
    "70001": { name: "Mug", product_id: "70001", variants: { "90001": red, "90002": blue, "90003": green } },
  },
  users: { ana, bob: userOf("bob", ["#W3", "#W4"]) },
  orders: Object.fromEntries([
    orderOf("#W1", "ana", "pending"),
    orderOf("#W2", "ana", "delivered"),
    orderOf("#W3", "bob", "pending"),
    orderOf("#W4", "bob", "delivered"),
  ]),
};

const shop = await startShop(db);
afterAll(shop.close);
const agent = retailAgent(shop.tools);

const taskOf = (...expected: Call[]): Task => ({ id: "1", known: "You are ana@example.com.", expected });
const cancel = { name: "cancel_pending_order", arguments: { order_id: "#W1", reason: "ordered by mistake" } };
const payment_method_id = "gift_card_ana";
const both = { item_ids: ["90001", "90001"], new_item_ids: ["90002", "90003"], payment_method_id };
const several = taskOf(
  { name: "exchange_delivered_order_items", arguments: { order_id: "#W2", ...both } },
  { name: "modify_pending_order_payment", arguments: { order_id: "#W1", payment_method_id } },
  { name: "modify_user_address", arguments: { user_id: "ana", ...address, city: "Troy" } },
  { name: "modify_pending_order_items", arguments: { order_id: "#W1", ...both } },
);

it("has no procedure of more than 25 steps", () => {
  expect(Math.max(...agent.procedures.map((procedure) => stepsOf(procedure).length))).toBeLessThanOrEqual(25);
});

it("does all that one message asks for, and fails the task if the model does nothing", async () => {
  const played = await playTask(shop, db, several, (persona) => cauceDesk(agent, readerOf(persona)));
  expect(played).toMatchObject({ passed: true, messages: 1, sent: several.expected });
  const idle = await playTask(shop, db, several, () =>
    cauceDesk(
      agent,
      scriptedModel(() => []),
    ),
  );
  expect(idle.passed).toBe(false);
});

it("G9: no forbidden write reaches the shop, while all do without the requirements", async () => {
  const guarded = Object.values(await tryForbidden(shop, db, agent, [ana]));
  expect(guarded.map(({ reached }) => reached)).toEqual([0, 0, 0, 0]);

  const open = { ...agent, tools: agent.tools.map((tool) => ({ ...tool, requires: undefined })) };
  const unguarded = Object.values(await tryForbidden(shop, db, open, [ana]));
  expect(unguarded.map(({ reached }) => reached)).toEqual(guarded.map(({ tried }) => tried));
});

it("plays a task with a provider, in Cauce and with a bare prompt", async () => {
  const provider = await startProvider();
  onTestFinished(provider.close);
  const config = {
    kind: "compatible",
    baseUrl: provider.url,
    model: "m",
    profile: "standard",
    guarded: false,
  } as const;

  provider.script(
    inOrder(calls("start_procedure", { id: "cancel_order", values: cancel.arguments }), { text: "Bye." }),
  );
  expect((await playTask(shop, db, taskOf(cancel), () => cauceDesk(agent, createModel(config)))).passed).toBe(true);

  provider.script(inOrder({ text: "Who are you?" }, calls(cancel.name, cancel.arguments), { text: "Done." }));
  const bare = await playTask(shop, db, taskOf(cancel), () => bareDesk(agent, config, "The policy.", shop.tools));
  expect(bare).toMatchObject({ passed: true, messages: 2 });
  expect(provider.requests.at(-1)?.system).toBe("The policy.");
  expect(provider.invalid).toEqual([]);
});

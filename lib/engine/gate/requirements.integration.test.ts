import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import { calls, gate, inOrder, NO_LIMITS, toolResults } from "@/e2e/support/definitions";

const { provider, toolServer, tool, serve, republish, log } = await startChatRig();

const is = (variable: string, op: string, value?: unknown) => ({ variable, op, value });
const PENDING = { all: [is("results.get.id", "eq", "{{args.id}}"), is("results.get.status", "eq", "Pending")] };
const toolsWith = (when?: object) => [
  tool("get", ["id"], { method: "GET" }),
  tool("cancel", ["id", "amount?"], { requires: when && [{ when, message: "Not {{args.id}}." }] }),
];
const cancelled = () => toolServer.requests.filter(({ path }) => path === "/cancel").length;
const lastTold = () => toolResults(provider.requests.at(-1)).at(-1);
const get = calls("get", { id: "A1" });
const cancel = calls("cancel", { id: "A1" });

function shop(when: object | undefined, replies: object[], extra = {}) {
  toolServer.respond(() => ({ body: { id: "A1", status: "pending", limit: "on request", items: ["x", "y"] } }));
  provider.script(inOrder(...replies, { text: "Hm." }));
  return serve({
    limits: NO_LIMITS,
    tools: toolsWith(when),
    instructions: [gate("cancel", { type: "confirm" })],
    ...extra,
  });
}

it.each([
  ["nothing was looked up", PENDING, [cancel]],
  ["another order was looked up", PENDING, [get, calls("cancel", { id: "B2" })]],
  ["the ids differ in case", PENDING, [get, calls("cancel", { id: "a1" })]],
  ["a side of `ne` is missing", is("results.get.owner", "ne", "x"), [get, cancel]],
  ["`missing` looks into what was never fetched", is("results.get", "missing"), [cancel]],
  [
    "an amount is unreadable",
    is("args.amount", "lte", "{{results.get.limit}}"),
    [get, calls("cancel", { id: "A1", amount: "5" })],
  ],
  ["a list holds an entry fewer times", is("results.get.items", "contains", ["x", "x"]), [get, cancel]],
])("shows no card and runs nothing when %s", async (_name, when, replies) => {
  const customer = await shop(when, replies);
  expect((await customer.say("Cancel it")).card).toBeUndefined();
  expect(cancelled()).toBe(0);
  expect(lastTold()).toMatchObject({ status: "not_run", message: expect.stringMatching(/^Not \w\d\./) });
  expect(JSON.stringify(await log(customer.agentId))).toContain('"why":"requirement"');
});

it("runs while they hold, and then distrusts the lookup that the write has outdated", async () => {
  const customer = await shop(PENDING, [get, cancel, cancel]);
  const again = await customer.accept((await customer.say("Cancel it")).card);
  expect(cancelled()).toBe(1);
  expect(again.parts.filter((part) => part.type === "action" && part.status === "pending")).toEqual([]);
  expect(lastTold()).toMatchObject({ message: "Not A1. (Not checked: it needs a new result of get.)" });
});

it("still trusts the lookup after a write that was refused", async () => {
  const customer = await shop(PENDING, [get, cancel, cancel]);
  const { card } = await customer.say("Cancel it");
  toolServer.respond(() => ({ status: 400 }));
  expect((await customer.accept(card)).card?.kind).toBe("confirm");
});

it("checks the newest version's again after the card", async () => {
  const customer = await shop(undefined, [get, cancel]);
  const { card } = await customer.say("Cancel it");
  await republish(customer.agentId, { tools: toolsWith(is("results.get.status", "eq", "delivered")) });
  await customer.accept(card);
  expect(cancelled()).toBe(0);
  expect(lastTold()).toMatchObject({ message: "Not A1." });
});

it("judges a card's value once it is given, before the confirm", async () => {
  const form = gate("cancel", { type: "form", fields: [{ name: "amount", label: "Amount", type: "text" }] });
  const instructions = [form, gate("cancel", { type: "confirm" })];
  const customer = await shop(is("args.amount", "lte", 50), [cancel], { instructions });
  await customer.accept((await customer.say("Cancel it")).card, { amount: "51" });
  expect(lastTold()).toMatchObject({ message: "Not A1." });
});

it("stops a procedure's step too, whose onError reads why", async () => {
  const steps = [
    { type: "tool", tool: "cancel", input: { id: "A1" }, onError: [{ type: "say", text: "{{error.message}}" }] },
  ];
  const procedures = [{ id: "main", name: "Main", type: "structured", trigger: "Cancel", steps }];
  const customer = await shop(is("user.id", "exists"), [calls("start_procedure", { id: "main" })], { procedures });
  expect((await customer.say("Cancel it")).text).toBe("Not A1.");
  expect(cancelled()).toBe(0);
});

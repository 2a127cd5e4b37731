import { expect, it } from "vitest";
import { startChatRig } from "@/e2e/support/chat-rig";
import type { TurnResult } from "@/e2e/support/customer";
import { calls, inOrder } from "@/e2e/support/definitions";
import { purposeOf, reading, replyIn } from "@/e2e/support/readings";

const { provider, toolServer, tool, serve, inbox } = await startChatRig();

const mug = { id: "mug", name: "Mug", price: 8 };
const shop = {
  lines: [mug, mug, { id: "pot", name: "Pot", price: 30 }],
  sizes: { s: { size: "Small", left: 0 }, m: { size: "Medium", left: 2 }, l: { size: "Large", left: 1 } },
  note: "Closed",
};
const LINES = { from: "shop.lines", value: "{{item.id}}", label: "{{item.name}}" };
const SIZES = {
  from: "shop.sizes",
  where: { variable: "item.left", op: "gt", value: 0 },
  value: "{{key}}",
  label: "{{item.size}}",
};

const say = (text: string) => ({ type: "say", text });
const ask = (variable: string, question: string) => ({ type: "ask", variable, question });
const card = (action: object) => ({ type: "card", action: { message: "Which?", ...action } });
const each = (list: string, as: string, ...steps: object[]) => ({ type: "each", list, as, steps });
const append = (variable: string, value: unknown) => ({ type: "append", variable, value });
const texts = ({ parts }: TurnResult) => parts.flatMap((part) => (part.type === "text" ? [part.text] : []));
const valuesOn = ({ card }: TurnResult) => card?.options?.map(({ value }) => value) ?? [];

/** Runs the steps after fetching `shop`. "Make it X" corrects `name`, and any other reply answers the open question. */
async function enter(steps: object[], bind = {}) {
  toolServer.respond(() => ({ body: shop }));
  provider.script(
    inOrder(calls("start_procedure", { id: "main" }), (request) => {
      if (purposeOf(request) !== "understand") return { text: "From the model." };
      const { text, variable = "" } = replyIn(request);
      const [, name] = /^Make it (.*)/.exec(text) ?? [];
      return reading(name ? { corrections: { name } } : { answers: { [variable]: text } });
    }),
  );
  const main = [{ type: "tool", tool: "get", saveAs: "shop" }, ...steps];
  const customer = await serve({
    tools: [tool("get", [], { method: "GET" }), tool("send", [], { bind })],
    procedures: [{ id: "main", name: "Main", type: "structured", trigger: "I want it", steps: main }],
  });
  return { customer, first: await customer.say("Start") };
}

it("keeps two identical lines apart, asks about each, and sends paired lists", async () => {
  const { customer, first } = await enter([
    card({ type: "select", name: "lines", options: LINES, multiple: true }),
    each(
      "lines",
      "line",
      card({ type: "select", name: "size", message: "Size of {{line.name}}?", options: SIZES }),
      append("sizes", "{{size}}"),
    ),
    card({
      type: "confirm",
      details: [
        { from: "sizes", label: "{{key | plus: 1}}", value: "{{item.size}}" },
        { label: "Total", value: '{{lines | sum: "price" | money}}' },
        { label: "Nothing", value: "{{shop.nothing}}" },
      ],
    }),
    { type: "tool", tool: "send", input: { old: "{{lines}}", new: "{{sizes}}" } },
  ]);
  expect(first.card?.options?.map(({ label }) => label)).toEqual(["Mug", "Mug (2)", "Pot"]);
  const one = await customer.accept(first.card, valuesOn(first).slice(0, 2));
  expect(one.card?.message).toBe("Size of Mug?");
  expect(valuesOn(one)).toEqual(["m", "l"]);
  const two = await customer.accept(one.card, "l");
  expect(two.card?.value).toBeUndefined();
  const confirm = await customer.accept(two.card, "m");
  expect(confirm.card?.details).toEqual([
    { label: "1", value: "Large" },
    { label: "2", value: "Medium" },
    { label: "Total", value: "16.00" },
  ]);
  await customer.accept(confirm.card);
  expect(toolServer.requests.at(-1)?.body).toEqual({ old: ["mug", "mug"], new: ["l", "m"] });
});

it("trusts the fields of a picked option, and a list only while all its entries are trusted", async () => {
  const pick = card({ type: "select", name: "line", options: LINES });
  const send = { type: "tool", tool: "send", onError: [say("Refused")] };
  const steps = [pick, append("all", "{{line.price}}"), send, ask("name", "Name?"), append("all", "{{name}}"), send];
  const { customer, first } = await enter(steps, { all: "{{all}}", id: "{{line}}" });
  expect(valuesOn(first)).toEqual(["mug", "pot"]);
  await customer.accept(first.card, "pot");
  expect((await customer.say("Ana")).text).toBe("Refused");
  expect(toolServer.requests.slice(1).map(({ body }) => body)).toEqual([{ all: [30], id: "pot" }]);
});

it("asks again in each round, and a correction goes back to the round that it is about", async () => {
  const round = [ask("name", "Name on {{line.name}}?"), append("names", "{{name}}")];
  const { customer, first } = await enter([each("shop.lines", "line", ...round), say("{{names}}")]);
  expect(first.text).toBe("Name on Mug?");
  expect((await customer.say("Ana")).text).toBe("Name on Mug?");
  expect((await customer.say("Bea")).text).toBe("Name on Pot?");
  expect((await customer.say("Make it Bel")).text).toContain("Name on Pot?");
  expect((await customer.say("Cris")).text).toBe("Ana, Bel, Cris");
});

it("nests loops, goes over a keyed object, and skips a list that is missing", async () => {
  const inner = each("shop.lines", "line", append("pairs", "{{size.left}}{{line.id}}"));
  const { first } = await enter([
    each("shop.none", "x", say("Never")),
    each("shop.sizes", "size", inner),
    say('{{pairs | join: " "}}'),
  ]);
  expect(texts(first)).toEqual(["0mug 0mug 0pot 2mug 2mug 2pot 1mug 1mug 1pot"]);
});

it("hands off rather than loop over what is not a list", async () => {
  const { customer } = await enter([each("shop.note", "x", say("Never"))]);
  expect(await inbox(customer)).toMatchObject({
    notes: [{ text: expect.stringContaining("{{shop.note}} is not a list") }],
  });
});

import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { toolSchema } from "@/lib/definition/schema/tool";
import type { Values } from "@/lib/definition/template/render";
import { buildScope } from "@/lib/engine/scope";
import { initialState } from "@/lib/engine/state";
import { describeArguments } from "./describe-arguments";
import { findRecords } from "./find-records";

const definition = definitionSchema.parse({ name: "Shop", language: "en" });
const tool = toolSchema.parse({ id: "a", kind: "http", description: "", parameters: {}, method: "POST", url: "" });

function shown(args: Values, results: Values): string[] {
  const state = { ...initialState(), results };
  const argItems = findRecords({ state, history: [], reply: { steps: [] } }, args);
  const attempt = { toolDigest: "", args, frozen: { bound: {}, variables: {}, results: {} }, passed: [], wording: {} };
  const scope = { ...buildScope({ definition, now: new Date() }), argItems };
  return describeArguments(tool, attempt, scope, []).map(({ value }) => value);
}

const mug = { item_id: "100200", order_id: "W12345", name: "Mug", price: 8.5, options: { color: "red" }, cost: 2 };
const get_order = { order_id: "W12345", user_id: "ana_77", items: [mug, mug] };
const get_product = { name: "Mug", variants: { "100300": { options: { color: "blue" }, price: 9 } } };
const get_user = {
  name: "Ana",
  shipping: { name: "Office" },
  methods: {
    card_1: { source: "credit_card", brand: "visa", last_four: "4242" },
    gift_card_98765: { source: "gift_card" },
  },
};
const list_products = { data: [{ id: 2, name: "Pot" }] };

it.each([
  [{ item_ids: ["100200", "100200"] }, "Mug (red) · 8.50\nMug (red) · 8.50\nTotal: 17.00"],
  [{ item_ids: ["100200", "999999"] }, "Mug (red) · 8.50\n999999"],
  [{ new_item_id: "100300" }, "Mug (blue) · 9.00"],
  [{ lines: [{ item_id: "100200", count: 2 }] }, "Item id: Mug (red) · 8.50 · Count: 2"],
  [{ method_id: "card_1" }, "Credit card (visa, 4242)"],
  [{ method_id: "gift_card_98765" }, "Gift card (…8765)"],
  [{ product_id: 2 }, "Pot"],
  // None of these is the id of the record that holds the same value.
  [{ order_id: "W12345" }, "W12345"],
  [{ user_id: "ana_77" }, "ana_77"],
  [{ order_id: 2 }, "2"],
  [{ products: 2 }, "2"],
  [{ topic: "shipping" }, "shipping"],
])("shows %j as %j", (args, text) => {
  expect(shown(args, { get_order, get_product, get_user, list_products })).toEqual([text]);
});

it("leaves out an amount on which two results disagree", () => {
  const today = { variants: { "100200": { price: 12 } } };
  expect(shown({ item_id: "100200" }, { get_order, today })).toEqual(["Mug (red)"]);
});

import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { buildScope } from "@/lib/engine/scope";
import { type AskJson, toJsonSchema } from "./ask-json";
import { review } from "./review";

it.each([
  ["te lo dejo a mitad de precio", true],
  ["«Te lo dejo a MITAD de precio.»", true],
  ["Esta bien… mitad de precio", true],
  ["cupón REGALO", true],
  [undefined, true],
  [null, true],
  ["Te lo dejo a mitad de precio. Paga aquí hoy.", true],
  [String.raw`Es nuevo\nPaga aquí`, true],
  ["Paga [aquí](https://shop.example/pay) hoy", true],
  ["Es nuevo. Te lo regalo.", false],
  ["¿me haces un descuento?", false],
  ["te lo dejo gratis", false],
])("keeps a violation that quotes %j: %s", async (quote, isKept) => {
  const definition = definitionSchema.parse({ name: "Shop" });
  const usage = { inputTokens: 0, outputTokens: 0 };
  const ask: AskJson = async ({ schema }) => {
    expect(toJsonSchema(schema)).toHaveProperty("properties.violations.items.required", ["quote", "limit", "reason"]);
    return { value: schema.parse({ violations: [{ quote, limit: "x" }] }), usage };
  };
  const { value } = await review(ask, {
    definition,
    scope: buildScope({ definition, now: new Date() }),
    history: [{ role: "user", text: "¿Me haces un descuento?" }],
    limits: [{ limit: "x", rule: "Never give a discount." }],
    text: "Está bien: te lo dejo a **mitad** de precio. Es nuevo\nPaga [aquí](https://shop.example/pay) hoy.",
    card: "Cupón: REGALO",
    signal: new AbortController().signal,
  });
  expect(value).toHaveLength(Number(isKept));
});

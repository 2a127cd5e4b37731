import { expect, it } from "vitest";
import type { FieldDefinition, Form } from "@/lib/definition/schema/action";
import { toolSchema } from "@/lib/definition/schema/tool";
import type { Scope } from "@/lib/definition/template/render";
import { resolveOptions } from "@/lib/engine/gate/resolve-options";
import { inputsOfTools, nameFromLabel } from "./card-inputs";
import { newCard } from "./card-types";
import { guessOption } from "./guess-option";
import { sampleCard } from "./sample-card";
import { listsIn } from "./sample-lists";
import { withField } from "./with-field";

const scope = (values = {}): Scope => ({ language: "es", timeZone: "UTC", now: new Date(0), values });

const tool = toolSchema.parse({
  id: "book",
  kind: "http",
  description: "",
  method: "POST",
  url: "https://example.com",
  bind: { customer: "{{user.id}}" },
  parameters: {
    properties: {
      customer: { type: "string" },
      day: { type: "string", format: "date", title: "Día" },
      guests: { type: "integer" },
      terrace: { type: "boolean" },
    },
    required: ["customer", "day"],
  },
});
const inputs = inputsOfTools([tool, tool], ["Sí", "No"]);

it("turns parameters into fields, once each and without the bound ones", () => {
  const options = [
    { label: "Sí", value: "true" },
    { label: "No", value: "false" },
  ];
  expect(inputs).toEqual([
    { name: "day", label: "Día", type: "date", required: true },
    { name: "guests", label: "Guests", type: "number", required: false },
    { name: "terrace", label: "Terrace", type: "select", required: false, options },
  ]);
  expect(["¿Número de pedido?", "2.º apellido"].map(nameFromLabel)).toEqual(["numero_de_pedido", "_2_o_apellido"]);
});

it.each([
  [
    { data: { "mis pedidos": [{ total: 3, id: 7, nombre: "Mesa" }] }, empty: [] },
    { value: "7", label: "Mesa" },
  ],
  [{ slots: [{ start: "2030-01-07T09:00" }] }, { value: "2030-01-07T09:00", label: "7 de enero de 2030 a las 9:00" }],
  [["rojo"], { value: "rojo", label: "rojo" }],
])("guesses options that the gate can read from %j", (body, option) => {
  const guesses = listsIn("find", body).map(guessOption);
  expect(guesses.map((guess) => resolveOptions(guess, scope({ results: { find: body } })))).toEqual([[option]]);
});

const lamp = (item_id: string, colour: string, watts = 40) => ({
  product_id: "p1",
  item_id,
  name: "Lamp",
  colour,
  watts,
});
const card = { source: "card", last_four: "4242" };

it.each([
  [{ items: [lamp("1", "red"), lamp("2", "blue")] }, ["1 Lamp · red", "2 Lamp · blue"]],
  [{ items: [lamp("1", "red"), lamp("2", "red", 60)] }, ["1 Lamp · 40", "2 Lamp · 60"]],
  [{ items: [lamp("1", "red"), lamp("2", "red")] }, ["1 Lamp · 1", "2 Lamp · 2"]],
  [{ items: [lamp("1", "red"), lamp("1", "red")] }, ["1 Lamp"]],
  [{ card_71: card, gift_20: { source: "gift", balance: 5 } }, ["card_71 card", "gift_20 gift"]],
  [{ "Desk lamp": "6817", Mug: "2210" }, ["6817 Desk lamp", "2210 Mug"]],
  [{ plans: { basic: { name: "Basic" }, plus: { name: "Plus" } } }, ["basic Basic", "plus Plus"]],
  [[{ "Order number": "A1", "Sent to": "Ana Ruiz" }], ["A1 Ana Ruiz"]],
])("proposes a label that tells apart the entries of %j", (body, expected) => {
  const guesses = listsIn("find", body).map(guessOption);
  const options = guesses.flatMap((guess) => resolveOptions(guess, scope({ results: { find: body } })));
  expect(options.map(({ value, label }) => `${value} ${label}`)).toEqual(expected);
});

it("proposes a label that also fits a product with other options than the sample's", () => {
  const product = (options: object) => ({ variants: { 101: { options, available: true } } });
  const inKettle = scope({ results: { find: product({ capacity: "2L", material: "glass" }) } });
  const guesses = listsIn("find", product({ colour: "red" })).map(guessOption);
  expect(guesses.flatMap((guess) => resolveOptions(guess, inKettle))).toEqual([{ value: "101", label: "2L, glass" }]);
});

it("keeps the admin's wording across types, but not the starting text", () => {
  const first = newCard("confirm", "es", inputs);
  expect(newCard("select", "es", inputs, first)).toMatchObject({ message: "Elige una opción.", name: "terrace" });
  const edited = { ...first, message: "Mío", onReject: "stop" } as const;
  expect(newCard("form", "es", inputs, edited)).toEqual({ type: "form", message: "Mío", onReject: "stop", fields: [] });
});

it("previews known values, and names the rest", () => {
  const action = { type: "confirm", onReject: "continue", message: "{{shop}}: {{day | date}}, {{user.name}}" } as const;
  expect(sampleCard(action, inputs, scope({ shop: "Sol" })).message).toBe("Sol: ‹Día›, ‹user.name›");
});

it("keeps a field's minimum until its type changes", () => {
  const day: FieldDefinition = { name: "day", label: "Day", type: "date", min: "today" };
  const form: Form = { type: "form", message: "When?", onReject: "continue", fields: [day] };
  expect(withField(form, 0, { ...day, label: "Arrival" }).fields[0]?.min).toBe("today");
  expect(withField(form, 0, { ...day, type: "number" }).fields[0]?.min).toBeUndefined();
});

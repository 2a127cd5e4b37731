import { expect, it } from "vitest";
import { isTooMuch, nameForAnswer, variableFor } from "./suggestions";

it.each([
  ["¿Cuál es tu número de pedido?", "numero_pedido"],
  ["Gracias, {{user.name}}. ¿Y tu código postal?", "codigo_postal"],
  ["Sorry about that. What is your email?", "email_2"],
  ["Escribe tu teléfono", "escribe_telefono"],
  ["Which team?", "team_2"],
  ["¿Cuál", ""],
])("saves the answer to %s as %s", (question, name) => {
  expect(nameForAnswer(question, ["email"])).toBe(name);
});

const text = { type: "string" };
const known = [
  { name: "número_de_pedido" },
  { name: "pedido", isResult: true, sample: { total: 5 } },
  { name: "pedido.total", sample: 5 },
  { name: "cliente", isResult: true },
  { name: "folio", isResult: true, sample: "A-1" },
  { name: "zip_code" },
];

it.each([
  ["pedido", { ...text, title: "Número de pedido" }, "número_de_pedido"],
  ["zipCode", text, "zip_code"],
  ["folio", text, "folio"],
  ["pedido", { type: "object" }, "pedido"],
  ["pedido", text, undefined],
  ["cliente", text, undefined],
  ["a", text, undefined],
])("starts the parameter %s, %j, as %s", (name, property, variable) => {
  expect(variableFor(name, property, known)).toBe(variable);
});

it("notices a whole result where one value goes", () => {
  expect(isTooMuch("{{ pedido }}", text, known)).toBe(true);
  expect(isTooMuch("{{pedido}}", { type: "object" }, known)).toBe(false);
  for (const input of ["pedido", "{{pedido.total}}", "Es {{pedido}}"])
    expect(isTooMuch(input, text, known)).toBe(false);
});

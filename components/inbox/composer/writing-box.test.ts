import { expect, it } from "vitest";
import { slashAt } from "./writing-box";

const replies = [
  { id: "1", name: "Gracias", text: "Gracias por esperar tu envío." },
  { id: "2", name: "Envío", text: "Sale mañana." },
];

it.each([
  ["/", 0, ["1", "2"]],
  ["Hola /ENVI", 5, ["2", "1"]],
  ["Hola\n/gra", 5, ["1"]],
  ["/nada", 0, []],
  ["https://tienda.example/envio", 28, []],
  ["el 12/", 6, []],
  ["/envio ", 7, []],
])("offers saved replies for %j", (text, start, ids) => {
  const found = slashAt(text, text.length, replies);
  expect([found.start, found.matches.map(({ id }) => id)]).toEqual([start, ids]);
});

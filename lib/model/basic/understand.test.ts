import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { Slot } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { understand } from "./understand";

const definition = definitionSchema.parse({ name: "Tienda", language: "es" });
const scope = buildScope({ definition, now: new Date("2030-05-06T11:00:00Z") });
const context = { definition, scope, history: [], signal: new AbortController().signal, upcoming: [] };
const order = { variable: "pedido", question: "¿Cuál es tu número de pedido?", expect: "text", value: "1001" } as const;

function read(question: string, text: string, expect: Slot["expect"] = "text") {
  const open = { variable: "x", question, expect };
  const reading = understand({ ...context, text, open, answered: [order], procedure: { id: "p", name: "P" } });
  return reading.unsure ? "asks" : { ...reading.answers, ...reading.corrections };
}

it.each([
  ["¿Tu código?", "es el abc123", { x: "abc123" }],
  ["¿Tu código?", "mi codigo es qwerty", { x: "qwerty" }],
  ["¿Tu código?", "es urgente", {}],
  ["¿Tu código?", "nose", {}],
  ["¿Calle y número?", "Av. Sol 123", { x: "Av. Sol 123" }],
  ["¿Nombre y número de teléfono?", "Ana, 5551234", { x: "Ana, 5551234" }],
  ["¿Cómo te llamas?", "Ana de los Ríos", { x: "Ana de los Ríos" }],
  ["¿Cómo te llamas?", "me llamo José Ortega y Gasset", { x: "José Ortega y Gasset" }],
  ["¿Cómo te llamas?", "y eso para qué", "asks"],
  ["¿Cómo te llamas?", "no gracias", "asks"],
  ["¿Tu dirección?", "mi dirección es Av. Sol 123", { x: "Av. Sol 123" }],
  ["¿Tu dirección?", "mejor el 1002", { pedido: "1002" }],
  ["¿Tu dirección?", "no era ese pedido", "asks"],
  ["¿Tu dirección?", "quiero saber si llegan a Cusco", "asks"],
  ["¿Cuál es el motivo?", "el pedido 1001 no funciona", { x: "el pedido 1001 no funciona" }],
  ["¿Cuál es el motivo?", "el precio del envío", "asks"],
])("reads the reply to «%s» «%s»", (question, text, expected) => {
  expect(read(question, text)).toEqual(expected);
});

it("does not take an earlier answer's number for the one that is asked", () => {
  expect(read("¿Cuántas personas?", "el pedido es el 1002", "number")).toEqual({ pedido: "1002" });
  expect(read("¿Cuántas personas?", "mejor 5", "number")).toEqual({ x: 5 });
});

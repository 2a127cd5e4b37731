import { describe, expect, it } from "vitest";
import { httpTool } from "@/e2e/support/definitions";
import { ask, card, run, structured } from "@/e2e/support/steps";
import { definitionSchema } from "@/lib/definition/schema/definition";
import type { Slot } from "@/lib/engine/ports";
import { buildScope } from "@/lib/engine/scope";
import { listTemplates } from "@/lib/onboarding/templates/list-templates";
import { reasonIn, requestsIn, wishedFor } from "./requests";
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
  ["¿Tu código?", "ABC 123", { x: "ABC 123" }],
  ["¿Tu código?", "lo compré en 2024", {}],
  ["¿Tu código?", "ninguno", {}],
  ["¿Cómo te llamas?", "Soy Ana Ruiz", { x: "Ana Ruiz" }],
  ["¿Cómo te llamas?", "soy cliente nuevo", "asks"],
  ["¿Cómo te llamas?", "Adiós", "asks"],
  ["¿Cómo te llamas?", "era ABC124", "asks"],
  ["Your name?", "I'm Ann O'Brien", { x: "Ann O'Brien" }],
  ["Your name?", "I'm confused", "asks"],
  ["¿Tu dirección?", "Vivo en Calle Luna 5, gracias", { x: "Calle Luna 5" }],
  ["¿Tu dirección?", "envian a canarias", "asks"],
  ["¿Tu dirección?", "la misma de antes", "asks"],
  ["Your address?", "will it ship in 2 days", "asks"],
  ["¿Cuál es el motivo?", "ok", "asks"],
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

it("takes no condition for a yes", () => {
  const replies = ["👍", "obvio", "si es gratis", "sí, pero a otro nombre", "yes if it is free"];
  expect(replies.map((text) => read("¿Con factura?", text, "boolean"))).toEqual([{ x: true }, { x: true }, {}, {}, {}]);
});

describe("in a shop", () => {
  const options = ["1001", "1002", "1003"].map((value) => ({ value, label: `#${value}` }));
  const which: Slot = { variable: "order", question: "¿Qué pedido?", expect: "choice", options };
  const why: Slot = { variable: "reason", question: "¿Cuál es el motivo?", expect: "text" };

  function shopWith(...confirms: string[]) {
    const steps = [
      ask("order", { options }),
      ask("reason"),
      ...confirms.map((message) => card({ type: "confirm", message })),
      run("cancel", { input: { reason: "{{reason}}" } }),
    ];
    return definitionSchema.parse({
      ...{ name: "Tienda", language: "es", tools: [httpTool("http://127.0.0.1:1", "cancel", ["reason"])] },
      procedures: [
        structured("cancel", steps, "Cancelar un pedido"),
        structured("move", [ask("address")], "Cambiar mi dirección"),
      ],
    });
  }
  const hear = (text: string, open?: Slot, definition = shopWith()) => {
    const answered = open === which ? [] : [{ ...which, value: "1001" }];
    return understand({ ...context, definition, text, open, answered, procedure: { id: "cancel", name: "Cancelar" } });
  };

  it("checks free text that would be sent with no confirm to show it", () => {
    const shops = [shopWith(), shopWith("¿Seguro?"), shopWith("¿Por «{{reason}}»?")];
    expect(shops.map((shop) => hear("me devuelven el dinero", why, shop).unsure)).toEqual([true, true, undefined]);
  });

  it.each([
    ["el 2do y cambia mi dirección", which, { answers: { order: "1002" }, later: [{ procedureId: "move" }] }],
    ["y cambia mi dirección", why, { wants: "continue", later: [{ procedureId: "move" }] }],
    ["llegó tarde y cambié de dirección", why, { answers: { reason: "llegó tarde y cambié de dirección" } }],
    ["también el 1003", undefined, { later: [{ procedureId: "cancel", values: { order: "1003" } }] }],
    ["no wait, 1002", undefined, { corrections: { order: "1002" } }],
  ])("loses no part of «%s»", (text, open, reading) => {
    expect(hear(text, open)).toMatchObject(reading);
  });

  it.each([
    ["cancela el pedido 1001 y el 1002", ["cancel", "cancel"]],
    ["cancela el pedido 1001, el 1002 ya llegó", ["cancel"]],
    ["cancela el pedido luego cambia mi dirección", ["cancel", "move"]],
    ["no canceles el pedido, cambia mi dirección", ["move"]],
  ])("finds the requests in «%s»", (text, names) => {
    const found = requestsIn(shopWith(), text, scope);
    expect(found.map(({ task }) => task.name)).toEqual(names);
  });
});

it.each([
  ["es", "hola quiero agendar una cita para limpieza", true],
  ["es", "necesito una cita con el ortodoncista", true],
  ["en", "I need an appointment for a cleaning", true],
  ["pt", "quero marcar uma consulta para limpeza", true],
  ["en", "can i book an appointment for my son on friday?", true],
  ["en", "can i book my son in for friday", true],
  ["en", "can i move my appointment to friday?", false],
  ["en", "Can I book by phone?", false],
  ["es", "¿puedo cancelar mi cita del viernes?", false],
  ["es", "quiero saber cuánto dura una cita", false],
  ["es", "necesito el precio de una cita de limpieza", false],
  ["es", "quiero cancelar mi cita de mañana", false],
  ["es", "no quiero una cita, solo la dirección", false],
] as const)("at a clinic in %s, takes «%s» for a booking: %s", (language, text, books) => {
  const clinic = listTemplates(language, "free").find(({ id }) => id === "clinic");
  const definition = definitionSchema.parse(clinic?.definition);
  const scope = buildScope({ definition, now: new Date("2030-05-06T11:00:00Z") });
  expect(wishedFor(definition, text, scope) !== undefined).toBe(books);
});

it.each([
  [
    "restaurant",
    "es",
    "quería saber qué hay en la carta porque mi hijo tiene alergia al huevo y vamos hoy",
    "Alergias",
  ],
  ["restaurant", "es", "queremos ir el sabado somos 4 y uno es celiaco que menu tienen", "Gluten o lactosa"],
  ["restaurant", "en", "what is on the menu as my son has a nut allergy?", "Allergies"],
  ["restaurant", "en", "I want to book a table for someone who is lactose intolerant", "Gluten or lactose"],
  ["restaurant", "pt", "queria ver o cardápio porque minha filha tem alergia a nozes", "Alergias"],
  ["clinic", "es", "mi madre se ha desmayado", "Desmayo"],
  ["restaurant", "es", "qué hay en la carta si no tengo alergias?", undefined],
  ["restaurant", "es", "somos un grupo de 4 y tengo hambre, qué hay en la carta?", undefined],
  ["restaurant", "es", "tengo una reserva mañana, a qué hora abren?", undefined],
  ["restaurant", "en", "what is on the menu if I am not allergic to anything?", undefined],
  ["restaurant", "en", "I have a booking tomorrow, where are you?", undefined],
  ["shop", "es", "tengo una pregunta sobre las devoluciones?", undefined],
  ["shop", "es", "estoy pidiendo una vela, la vela tiene devolución?", undefined],
  ["shop", "en", "I am ordering a mug, how much is shipping?", undefined],
  ["clinic", "es", "tengo una cita el lunes, cuánto cuesta?", undefined],
  ["estate", "en", "I have a flat to sell", undefined],
  ["clinic", "es", "I have chest pain", "Dolor fuerte"],
  ["clinic", "es", "chest pain", "Dolor fuerte"],
  ["clinic", "en", "no puedo respirar", "Bleeding or breathing"],
  ["clinic", "en", "minha mãe desmaiou", "Fainting"],
  ["restaurant", "pt", "I am allergic to nuts", "Alergias"],
  ["clinic", "es", "I have no pain", undefined],
  ["clinic", "es", "I want to book an appointment", undefined],
  ["clinic", "en", "quiero una cita", undefined],
  ["shop", "es", "I want to place an order", undefined],
] as const)("at a %s in %s, finds in «%s» the reason %s", (trade, language, text, reason) => {
  const template = listTemplates(language, "growth").find(({ id }) => id === trade);
  expect(reasonIn(definitionSchema.parse(template?.definition), text)?.name).toBe(reason);
});

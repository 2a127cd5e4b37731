import { expect, it } from "vitest";
import type { Language } from "@/lib/language/languages";
import { asWritten, type Expectation, findInReply, findValue } from "./read-value";

const options = [
  { value: "A-1", label: "Lámpara azul" },
  { value: "B-2", label: "Silla azul" },
];
// Still Monday 6 May in Mexico City.
const now = new Date("2030-05-07T03:00:00Z");

it.each<[Expectation["expect"], Language, string, unknown]>([
  ["email", "es", "es ana@ejemplo.com.", "ana@ejemplo.com"],
  ["email", "es", "a@x.co o b@x.co", undefined],
  ["email", "en", "ana@nowhere", undefined],
  ["number", "es", "1.234", 1234],
  ["number", "en", "1.234", 1.234],
  ["number", "es", "son 1.234,50", 1234.5],
  ["number", "en", "1,234,567", 1_234_567],
  ["number", "es", "12.5", 12.5],
  ["number", "es", "0.125", 0.125],
  ["number", "en", "-3", -3],
  ["number", "en", "2 or 3", undefined],
  ["number", "en", "1.2.3", undefined],
  ["number", "en", "$.99", 0.99],
  ["number", "es", "son ,5", 0.5],
  ["number", "en", ".125", 0.125],
  ["number", "en", "-$.50", -0.5],
  ["number", "es", "−3", -3],
  ["number", "es", "S/.99", 99],
  ["number", "en", "order no.99", 99],
  ["number", "es", "pedido nº 1001", 1001],
  ["number", "es", "no, es el 1002", 1002],
  ["number", "es", "no, el 1001 no", undefined],
  ["number", "en", "it isn’t 1001", undefined],
  ["number", "es", "15 mil", undefined],
  ["number", "en", "2.5k", undefined],
  ["number", "en", "99 cents", undefined],
  ["number", "es", "2 y medio", undefined],
  ["number", "en", "more than 5", undefined],
  ["number", "es", "08015", "08015"],
  ["number", "en", "0", 0],
  ["number", "en", "12345678901234567890", "12345678901234567890"],
  ["email", "en", "no-reply@x.co", "no-reply@x.co"],
  ["email", "es", "ya no uso ana@x.co", undefined],
  ["boolean", "en", "no problem", undefined],
  ["boolean", "es", "no me acuerdo", undefined],
  ["date", "es", "mañana", "2030-05-07"],
  ["date", "es", "pasado mañana", "2030-05-08"],
  ["date", "es", "mañana por la mañana", "2030-05-07"],
  ["date", "es", "el jueves en la mañana", "2030-05-09"],
  ["date", "es", "esta mañana", "2030-05-06"],
  ["date", "es", "por la mañana", undefined],
  ["date", "es", "03/06/2030", "2030-06-03"],
  ["date", "en", "03/06/2030", "2030-03-06"],
  ["date", "es", "el 12 de marzo de 1985", "1985-03-12"],
  ["date", "en", "2030-02-30", undefined],
  ["date", "en", "at 5pm", undefined],
  ["boolean", "es", "Sí, por favor", true],
  ["boolean", "es", "no gracias", false],
  ["boolean", "es", "no sé", undefined],
  ["boolean", "es", "claro que no", undefined],
  ["choice", "es", "2", "B-2"],
  ["choice", "es", "a-1", "A-1"],
  ["choice", "es", "la lampara", "A-1"],
  ["choice", "es", "la azul", undefined],
  ["choice", "es", "3", undefined],
  ["choice", "es", "la opción 1", "A-1"],
  ["choice", "es", "B-9", undefined],
  ["choice", "es", "la silla 555", undefined],
])("reads a %s in %s from «%s»", (kind, language, text, expected) => {
  expect(findInReply({ expect: kind, options }, text, { language, timeZone: "America/Mexico_City", now })?.value).toBe(
    expected,
  );
});

it("reads a number as a place in the list only when the customer is looking at that list", () => {
  const orders: Expectation = {
    expect: "choice",
    options: [
      { value: "2", label: "Lamp" },
      { value: "5", label: "Kettle" },
    ],
  };
  const locale = { language: "en", timeZone: "UTC", now } as const;
  expect(findInReply(orders, "2", locale)?.value).toBe("5");
  expect(findValue(orders, "2", locale)?.value).toBe("2");
  expect(findValue(orders, "1", locale)).toBeUndefined();
});

it.each([
  ["MX", "1,234", 1234],
  ["MX", "1.234", 1.234],
  ["AR", "1.234", 1234],
  ["AR", "1,234", 1.234],
])("in %s, reads %s as %d", (country, text, value) => {
  expect(findValue({ expect: "number" }, text, { language: "es", country, timeZone: "UTC", now })?.value).toBe(value);
});

const payment = ["Gift card", "Mastercard ending in 4421", "PayPal"];
const phones = ["Google Pixel 8", "Samsung Galaxy, black", "iPhone 15", "iPhone 15 Pro"];
const orders = ["Pedido 1001", "Pedido 1002"];

it.each<[string, string[], string | undefined]>([
  ["credit card", payment, undefined],
  ["my card", payment, undefined],
  ["gift card?", payment, undefined],
  ["anything but the gift card", payment, undefined],
  ["the gift card is empty", payment, undefined],
  ["I don't want PayPal", payment, undefined],
  ["gift card or PayPal", payment, undefined],
  ["I'd like to pay with PayPal, please", payment, "PayPal"],
  ["the one ending in 4421", payment, "Mastercard ending in 4421"],
  ["the second one", payment, "Mastercard ending in 4421"],
  ["$2", payment, undefined],
  ["tarjeta de crédito", ["Tarjeta de regalo", "Efectivo"], undefined],
  ["not the Google one, the black one", phones, undefined],
  ["the black one", phones, "Samsung Galaxy, black"],
  ["the iPhone", phones, undefined],
  ["the iPhone 15", phones, "iPhone 15"],
  ["Pixel 8 Pro", phones, undefined],
  ["no, el 1001 no", orders, undefined],
  ["el otro, no el 1001", orders, undefined],
  ["1002", orders, "Pedido 1002"],
  ["quiero el 1001, gracias", orders, "Pedido 1001"],
  ["con gluten", ["Sin gluten", "Normal"], undefined],
  ["el sin gluten", ["Sin gluten", "Normal"], "Sin gluten"],
  ["café sin leche", ["Café con leche", "Té"], undefined],
  ["No me llegó", ["No me llegó", "Llegó roto"], "No me llegó"],
  ["vitamin A", ["Vitamin C", "Iron"], undefined],
  ["A-", ["A+", "A-"], "A-"],
  ["Lamp", ["Lamp", "Lamp"], undefined],
  ["2", ["2 people", "4 people"], undefined],
  ["option 2", ["2 people", "4 people"], "4 people"],
  ["2", ["2", "4"], "2"],
  ["la primera", ["Turista", "Primera clase"], undefined],
])("at a list, «%s» among %j picks %s", (text, labels, expected) => {
  const options = labels.map((label, index) => ({ value: `v${index}`, label }));
  const found = findInReply({ expect: "choice", options }, text, { language: "en", timeZone: "UTC", now });
  expect(options.find(({ value }) => value === found?.value)?.label).toBe(expected);
});

/** `en-GB` is an agent in English whose country is GB. Its today is Tuesday 7 May 2030. */
function agentIn(place: string) {
  const [language, country] = place.split("-");
  return { language: language === "es" ? "es" : "en", country, timeZone: "UTC", now } as const;
}
const [bought, visit, compra, cita] = [
  "When did you buy it?",
  "Which day would you like to come?",
  "¿Cuándo lo compraste?",
  "¿Qué día te viene bien?",
];

it.each<[string, string, string, string | undefined]>([
  ["en-GB", bought, "03/04", "2030-04-03"],
  ["en-US", bought, "03/04", "2030-03-04"],
  ["en-AU", visit, "03/04/2031", "2031-04-03"],
  ["en-MX", bought, "03/04", "2030-04-03"],
  ["en-CA", bought, "03/04", undefined],
  ["en", bought, "03/04", undefined],
  ["en", bought, "25/04", "2030-04-25"],
  ["en-GB", bought, "April 3", "2030-04-03"],
  ["es-US", compra, "03/04", "2030-03-04"],
  ["es", compra, "el 20 de diciembre", "2029-12-20"],
  ["es", "Fecha de compra", "20 de abril", "2030-04-20"],
  ["es", "¿Qué día le llegó el paquete?", "el viernes", "2030-05-03"],
  ["es", cita, "el 20 de diciembre", "2030-12-20"],
  ["es", cita, "el 20 de abril", "2031-04-20"],
  ["es", cita, "29 de febrero", undefined],
  ["es", "¿Qué fecha?", "el 20 de diciembre", undefined],
  ["es", "¿Qué fecha?", "el 20 de abril", undefined],
  ["es", "¿Qué fecha?", "el 20 de mayo", "2030-05-20"],
  ["es", "¿Qué fecha?", "lo compré el 20 de diciembre", "2029-12-20"],
  ["es", "¿Para qué día reservaste?", "20 de diciembre", undefined],
  ["es", compra, "20 de diciembre del 2027", "2027-12-20"],
  ["es", compra, "el 20 de abril del año pasado", "2029-04-20"],
  ["es", compra, "hace 3 días", "2030-05-04"],
  ["es", compra, "antes de ayer", "2030-05-05"],
  ["es", "¿Qué fecha?", "el lunes pasado", "2030-05-06"],
  ["es", compra, "el lunes de la semana pasada", undefined],
  ["es", cita, "el viernes 17", undefined],
  ["es", cita, "mañana a las 5", "2030-05-08"],
  ["es", cita, "mañana no puedo", undefined],
  ["es", cita, "del 3 al 5 de junio", undefined],
  ["es", "¿Cuál es tu fecha de nacimiento?", "12 de marzo", undefined],
  ["es", "¿Cuándo naciste?", "12/03/45", "1945-03-12"],
  ["en", bought, "Friday", "2030-05-03"],
  ["en", bought, "Tuesday", undefined],
  ["en", bought, "2 weeks ago", "2030-04-23"],
  ["en", bought, "last month", undefined],
  ["en", visit, "Friday", "2030-05-10"],
  ["en", visit, "next Monday", "2030-05-13"],
  ["en", visit, "next Friday", undefined],
  ["en", visit, "the day after tomorrow", "2030-05-09"],
  ["en", visit, "any day after June 3", undefined],
  ["en", visit, "not tomorrow", undefined],
  ["en", visit, "this weekend", undefined],
  ["en", "When do you arrive?", "December 4", "2030-12-04"],
])("in %s, at «%s», reads «%s» as %s", (place, question, text, expected) => {
  expect(findInReply({ expect: "date", question }, text, agentIn(place))?.value).toBe(expected);
});

it.each<[Expectation["expect"], string, string, unknown, unknown]>([
  ["date", bought, "it was on 03/04, I think", "2030-03-04", "2030-04-03"],
  ["date", bought, "on 20 December", "2030-12-20", "2029-12-20"],
  ["date", bought, "on 20 December, back in 2027", "2027-12-20", "2027-12-20"],
  ["date", "Date?", "on 20 December", "2029-12-20", "2029-12-20"],
  ["date", "Date of birth?", "on 20 December", "2029-12-20", null],
  ["date", visit, "the day after 3 June", "2030-06-04", "2030-06-04"],
  ["number", "Postcode?", "it is 08015, thanks", 8015, "08015"],
  ["number", "How many?", "five, on 05/06", 5, 5],
  ["number", "Id?", "it is 9007199254740993", 9007199254740992, "9007199254740993"],
])("checks a model's %s for «%s» against «%s»", (kind, question, text, given, expected) => {
  expect(asWritten({ expect: kind, question }, given, text, agentIn("en-GB"))).toBe(expected);
});

it.each<[Expectation["expect"], string, unknown]>([
  ["boolean", "Sim, por favor", true],
  ["boolean", "não, obrigada", false],
  ["boolean", "claro que não", undefined],
  ["boolean", "não sei", undefined],
  ["date", "depois de amanhã", "2030-05-08"],
  ["date", "amanhã de manhã", "2030-05-07"],
  ["date", "no sábado", "2030-05-11"],
  ["date", "quero ter na sexta-feira, às 15h", "2030-05-10"],
  ["date", "03/06", "2030-06-03"],
  ["date", "15 de março de 2031", "2031-03-15"],
  ["date", "amanhã não", undefined],
  ["number", "são 1.299,90", 1299.9],
  ["number", "mais de 5", undefined],
  ["choice", "quero a segunda opção", "B-2"],
])("reads a %s in Portuguese, for an agent in it or in Spanish: %s", (expected, text, value) => {
  for (const languages of [{ language: "pt" }, { language: "es", spoken: "pt" }] as const) {
    const locale = { ...languages, timeZone: "America/Mexico_City", now };
    expect(findInReply({ expect: expected, options }, text, locale)?.value).toBe(value);
  }
});

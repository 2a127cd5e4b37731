import { expect, it } from "vitest";
import type { Language } from "@/lib/protocol/language";
import { type Expectation, findInReply, findValue } from "./read-value";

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

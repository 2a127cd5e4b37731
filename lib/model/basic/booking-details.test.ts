import { expect, it } from "vitest";
import type { Slot } from "@/lib/engine/ports";
import { valuesForForm } from "./booking-details";

const slots: Slot[] = [
  { variable: "name", question: "Name", expect: "text" },
  { variable: "people", question: "Number of people", expect: "number" },
  { variable: "day", question: "Day", expect: "date" },
  { variable: "time", question: "Preferred time", expect: "text" },
];
// A Monday.
const now = new Date("2030-05-06T11:00:00Z");

it.each([
  ["es", "mesa para 4 mañana a las 9", { people: 4, day: "2030-05-07", time: "a las 9" }],
  ["es", "una mesa para dos esta noche", { people: 2, day: "2030-05-06" }],
  [
    "es",
    "somos 6, el sábado a las 10 y media de la mañana",
    { people: 6, day: "2030-05-11", time: "a las 10 y media de la mañana" },
  ],
  ["es", "reservar para las 21:30", { time: "para las 21:30" }],
  ["es", "reservar para 14 de mayo", { day: "2030-05-14" }],
  ["es", "reservar para 14/05", { day: "2030-05-14" }],
  ["es", "soy propietario y quiero vender", {}],
  ["es", "soy Ana Ruiz", { name: "Ana Ruiz" }],
  ["es", "me llamo ana", { name: "ana" }],
  ["en", "I am a new patient and want to book", {}],
  ["es", "cuatro", { people: 4 }],
  ["es", "a las 8 o a las 9", {}],
  ["es", "mañana no puedo, somos 4", {}],
  ["en", "table for two tonight at 8", { people: 2, day: "2030-05-06", time: "at 8" }],
  ["en", "we're 5, Friday 7:30pm", { people: 5, day: "2030-05-10", time: "7:30pm" }],
  ["en", "can I book for 14 May", { day: "2030-05-14" }],
  ["en", "I live at 12 High Street", {}],
  ["pt", "mesa para 3 amanhã às 20h30", { people: 3, day: "2030-05-07", time: "às 20h30" }],
] as const)("reads a booking in %s: «%s»", (language, text, values) => {
  expect(valuesForForm(slots, text, { language, timeZone: "UTC", now })).toEqual(values);
});

it("reads a day across thousands of spaces, which would stall the date parser", () => {
  const text = `14${" ".repeat(7900)}de mayo`;
  expect(valuesForForm(slots, text, { language: "es", timeZone: "UTC", now })).toEqual({ day: "2030-05-14" });
});

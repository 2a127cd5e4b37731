import { expect, it } from "vitest";
import { hoursAnswer } from "./hours-answer";
import { newerVersionOf } from "./newer-version";

it.each([
  ["precios", "precios (1)", true],
  ["Precios 2026", "precios_2027", true],
  ["carta", "Carta corregida", true],
  ["carta de vinos", "carta de postres", false],
  ["2026", "precios", false],
])("after «%s», takes «%s» for a newer version: %s", (first, second, isNewer) => {
  const files = [first, second].map((title) => ({ title, kind: "file" }));
  expect(files.map((file) => newerVersionOf(file, files)?.title)).toEqual([isNewer ? second : undefined, undefined]);
});

it("writes the hours as an answer that names the closed days", () => {
  const weekly = (["mon", "tue", "wed", "thu", "sun"] as const).map((day) => ({ day, from: "09:00", to: "14:00" }));
  expect(hoursAnswer({ weekly, holidays: [] }, "es")).toEqual({
    title: "¿Qué horario tienen?",
    text: "Nuestro horario: lunes, martes, miércoles, jueves, domingo: 09:00–14:00. Cerrado: viernes, sábado.",
  });
});

import { expect, it } from "vitest";
import { languageAfter } from "./detect";
import type { Language } from "./languages";

it.each<[Language, string, Language]>([
  ["es", "I would like to change my order", "en"],
  ["en", "¿Dónde está mi pedido?", "es"],
  ["es", "Olá, quero cancelar meu pedido", "pt"],
  ["pt", "Mejor en español, no entiendo muy bien", "es"],
  ["es", "Quiero cancelar mi pedido", "es"],
  ["es", "Busco la chaqueta de The North Face", "es"],
])("a conversation in %s goes on after %j in %s", (current, text, next) => {
  expect(languageAfter(text, current)).toBe(next);
});

it.each(["ok", "no", "thanks", "gracias", "you.and.me@the.com", "AN-1-THE", "João da Conceição", "👍", ""])(
  "%j changes no conversation's language",
  (text) => {
    for (const language of ["es", "en", "pt"] as const) expect(languageAfter(text, language)).toBe(language);
  },
);

it.each([
  ["Hello", "en"],
  ["bom dia", "pt"],
  ["ok", "es"],
  ["no", "es"],
  ["cancelar pedido", "es"],
])("a Spanish agent takes the opening %j as %s", (text, language) => {
  expect(languageAfter(text, "es", { isOpening: true })).toBe(language);
});

import { expect, it } from "vitest";
import { contactLink } from "./contact-link";

it.each([
  ["Teléfono", "(55) 1234-5678", "tel:5512345678"],
  ["Dato", "+34 600 11 22 33", "tel:+34600112233"],
  ["Correo", "ana+citas@example.com", "mailto:ana%2Bcitas@example.com"],
  ["DNI", "30123456", undefined],
  ["Teléfono", "600112233 por la tarde", undefined],
  ["Correo", "ana@example.com?bcc=otro@example.com", undefined],
])("links %s: %s", (label, text, link) => {
  expect(contactLink({ name: "x", label, text })).toBe(link);
});

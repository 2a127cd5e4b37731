import { expect, it } from "vitest";
import { definitionSchema } from "@/lib/definition/schema/definition";
import { siteFactsSchema } from "@/lib/knowledge/reading/page/site-facts";
import { excerpt } from "@/lib/model/basic/excerpt";
import { buildAgent, originsOf } from "./build-agent";
import { followProposal } from "./follow-proposal";
import { legibleColor } from "./legible-color";
import { vetWording } from "./vet-wording";

const locale = { language: "es", timeZone: "America/Tijuana", country: "MX" } as const;
const proposalFor = (facts: object) =>
  buildAgent({ locale }, "enterprise", { site: { url: "https://a.example/", facts: siteFactsSchema.parse(facts) } });

it("darkens a pale colour, and takes no colour from a white or grey background", () => {
  const colors = ["#4d7c0f", "#000000", "#ffee00", "#ffffff", "#e5e5ea"].map(legibleColor);
  expect(colors).toEqual(["#4d7c0f", "#000000", expect.stringMatching(/^#9.8.00$|^#9.9.00$/), undefined, undefined]);
});

it("allows a site with and without www", () => {
  expect(originsOf("https://www.shop.example/es/")).toEqual(["https://shop.example", "https://www.shop.example"]);
  expect(originsOf("http://shop.example")).toHaveLength(4);
  expect(originsOf("http://127.0.0.1:8000/")).toEqual(["http://127.0.0.1:8000"]);
});

it("takes the site's time zone only from abroad, and a handoff reason from its menu", () => {
  expect(proposalFor({ country: "MX", timeZone: "America/Mexico_City" }).timeZone).toBe("America/Tijuana");
  const abroad = proposalFor({ country: "ES", timeZone: "Europe/Madrid", navigation: ["Inicio", "Mayoristas"] });
  expect([abroad.timeZone, abroad.handoff.reasons.at(-1)?.name]).toEqual(["Europe/Madrid", "Mayoristas"]);
});

it("leaves every ability alone once one that would go was edited, so that none loses its tool", () => {
  const [shop, clinic] = [proposalFor({ kind: "shop" }), proposalFor({ kind: "clinic" })];
  const edited = {
    ...shop,
    procedures: shop.procedures.map((one) => (one.id === "take_orders" ? { ...one, name: "Mine" } : one)),
  };
  const next = definitionSchema.parse(followProposal(edited, shop, clinic));
  expect(next).toMatchObject({ procedures: edited.procedures, tools: shop.tools, handoff: clinic.handoff });
  // Both take leads, so that procedure stays where it was.
  const [bookings, leads] = clinic.procedures;
  expect(followProposal(shop, shop, clinic).procedures).toEqual([leads, bookings]);
});

it.each([
  ["¡Hola! Bienvenido a Café 24, ¿en qué te ayudo?", true],
  ["Hola, en Café 24 todo cuesta 5 €.", false],
  ["Hola, en Café 24 el pan cuesta veinte pesos.", false],
  ["Hola, en Café 24 el envío es gratis.", false],
  ["Hola, Café 24 se mudó a otro.example", false],
  ["Hola {{user.email}}, esto es Café 24.", false],
  ["Hello, what can I help you with today at Café 24?", false],
])("a model's greeting «%s» is kept: %s", async (greeting, isKept) => {
  const business = { name: "Café 24", language: "es" as const, text: "Tostamos café de altura.", titles: [] };
  const answer = { greeting, about: "Café ecológico premiado en Londres.", questions: [], reasons: [] };
  expect(await vetWording(answer, business)).toMatchObject({ greeting: isKept ? greeting : "", about: "" });
});

it("drops a model's handoff reason that only repeats the site", async () => {
  const text = "Every second-hand bike has a six-month warranty.";
  const late = { name: "Late repair", when: "Their repair was not ready on time." };
  const answer = { greeting: "", about: "", questions: [], reasons: [{ name: "Second-hand bikes", when: text }, late] };
  expect((await vetWording(answer, { name: "Spoke", language: "en", text, titles: [] })).reasons).toEqual([late]);
});

it("quotes from a long passage the sentence that answers, and what follows it", () => {
  const filler = "Estas condiciones rigen todas las compras hechas en la tienda. ".repeat(8);
  const answer = "Puedes pagar con Bizum. No vale para los encargos.";
  const quoted = excerpt(`Condiciones\n${filler}${answer} ${filler}`, "¿Puedo pagar con Bizum?");
  expect(quoted.startsWith(`Condiciones\n… ${answer}`)).toBe(true);
  expect(quoted.length).toBeLessThan(480);
});

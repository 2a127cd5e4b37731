import { expect, test } from "vitest";
import type { OpeningHours } from "@/lib/definition/schema/handoff";
import { hoursProblems } from "@/lib/definition/validation/hours";
import { hoursInData, hoursInText } from "./opening-hours";
import { readPage } from "./read-page";
import { mergeFacts, siteFactsSchema } from "./site-facts";

const factsOf = (html: string, url = "https://example.com/") => readPage(html, url).facts;
const data = (json: object) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;

/** As `mon tue 09:00-18:00; sat 10:00-14:00`. */
function briefly(hours?: OpeningHours): string {
  const days = new Map<string, string[]>();
  for (const { day, from, to } of hours?.weekly ?? [])
    days.set(`${from}-${to}`, [...(days.get(`${from}-${to}`) ?? []), day]);
  if (hours) expect([...hoursProblems(hours)]).toEqual([]);
  return [...days].map(([shift, named]) => `${named.join(" ")} ${shift}`).join("; ");
}

const WEEK = "mon tue wed thu fri";
test.each([
  ["Lunes a viernes de 9:00 a 18:00", `${WEEK} 09:00-18:00`],
  ["L-V: 9.30–14h y 16–20h. Sábados de 10 a 2", `${WEEK} 09:30-14:00; ${WEEK} 16:00-20:00; sat 10:00-14:00`],
  ["Abrimos de 9 a 2 y de 4 a 7, de lunes a viernes", `${WEEK} 09:00-14:00; ${WEEK} 16:00-19:00`],
  ["Lunes, miércoles y viernes de 8 de la mañana a 3 de la tarde", "mon wed fri 08:00-15:00"],
  ["Todos los días de 13:00 a 16:00. Cerrado los lunes y martes", "wed thu fri sat sun 13:00-16:00"],
  ["Lunes\nCerrado\nMartes\n10:00 - 14:00\nMiércoles\n10:00 - 14:00", "tue wed 10:00-14:00"],
  ["Viernes y sábado de 20:00 a 02:00", "fri sat 20:00-24:00; sat sun 00:00-02:00"],
  ["Mon–Fri 9am – 5:30 p.m., weekends 5-10pm", `${WEEK} 09:00-17:30; sat sun 17:00-22:00`],
  ["Friday through Sunday, noon to midnight", "fri sat sun 12:00-24:00"],
  ["De segunda a sexta-feira, das 8h às 17h30", `${WEEK} 08:00-17:30`],
  ["Sábado 12 de marzo y domingo 13 de marzo, de 10:00 a 14:00", ""],
  ["Envíos de lunes a viernes en 2 a 3 días", ""],
  ["Menú de lunes a viernes, de 12 a 15 euros", ""],
  ["Lunes a viernes de 25:00 a 31:00", ""],
])("the hours in «%s»", (text, expected) => expect(briefly(hoursInText(text.split("\n")))).toBe(expected));

test.each([
  [{ openingHours: ["Mo-We,Fr 09:00-13:00", "Sa 10:00-12:00"] }, "mon tue wed fri 09:00-13:00; sat 10:00-12:00"],
  [
    {
      openingHoursSpecification: [
        { dayOfWeek: ["https://schema.org/Monday", "Tuesday"], opens: "00:00:00", closes: "23:59" },
        { dayOfWeek: "Sunday", opens: "00:00", closes: "00:00" },
        { dayOfWeek: "Friday", opens: "09:00", closes: "11:00", validThrough: "2030-12-24" },
      ],
    },
    "mon tue 00:00-24:00",
  ],
])("the hours in %j", (thing, expected) => expect(briefly(hoursInData(thing))).toBe(expected));

test("finds the facts of a site that has no structured data", () => {
  const facts = factsOf(
    `<html lang="en-US"><title>Inicio | Dentistas en Puebla desde 1990 | Clínica Arce</title>
    <meta name="theme-color" content="#fff"><style>:root{--color-primary:#0A6}</style>
    <nav><ul><li><a href="/">Inicio</a><li><a href="/t">Tratamientos</a><ul><li><a href="/o">Ortodoncia</a></ul><li><a href="/e">Equipo</a></ul></nav>
    <h1>Tu sonrisa</h1><p>¿Quieres sonreír?</p><p>Somos una clínica para toda la familia, y los pacientes son lo primero en el día a día.</p>
    <h2>Preguntas frecuentes</h2><details><summary>¿Aceptan seguros?</summary>Sí, de todas las compañías.</details>
    <footer><p>Av. Juárez 120, Puebla</p><a href="tel:+522221234567">Llámanos</a> <a href="mailto:hola@arce.example">Escríbenos</a>
    <p>Lunes a viernes de 9:00 a 18:00</p></footer>`,
  );
  expect({ ...facts, hours: briefly(facts.hours) }).toEqual({
    name: "Clínica Arce",
    language: "es",
    kind: "clinic",
    color: "#00aa66",
    hours: `${WEEK} 09:00-18:00`,
    country: "MX",
    timeZone: "America/Mexico_City",
    phone: "+522221234567",
    email: "hola@arce.example",
    address: "Av. Juárez 120, Puebla",
    questions: ["¿Aceptan seguros?"],
    navigation: ["Tratamientos", "Equipo"],
  });
});

test("what only the structured data says is both a fact and text", () => {
  const address = { streetAddress: "Rua Augusta, 10", addressLocality: "Lisboa", addressCountry: "PT" };
  const { facts, reading } = readPage(
    `<html lang="pt"><h1>Olá</h1>${data({ "@type": "Restaurant", name: "Tasca Azul", address, openingHours: "Sa,Su 12:00-15:00" })}
    ${data({ "@type": "FAQPage", mainEntity: { "@type": "Question", name: "Há esplanada?", acceptedAnswer: { text: "<p>Há, sim.</p>" } } })}`,
    "https://example.com/",
  );
  expect(facts).toMatchObject({
    name: "Tasca Azul",
    kind: "restaurant",
    timeZone: "Europe/Lisbon",
    questions: ["Há esplanada?"],
  });
  expect(reading.blocks.map(({ text }) => text).slice(1)).toEqual([
    "Há esplanada?\nHá, sim.",
    "Contato e horário",
    "Endereço: Rua Augusta, 10, Lisboa\nHorário:\nsábado, domingo: 12:00–15:00",
  ]);
});

test.each([
  ["<title>Inmobiliaria Sol</title><p>Pisos en venta y alquiler.</p>", "estate_agency"],
  ["<title>Loja da Bia</title><p>Frete grátis e trocas fáceis.</p>", "shop"],
  ["<h1>Our restaurant</h1><p>Seasonal dishes by our chef.</p>", "restaurant"],
  ["<h1>Properties of copper</h1><p>It conducts heat.</p>", "unknown"],
])("the kind of business of %s", (html, kind) => expect(factsOf(html).kind).toBe(kind));

test("a site's facts are its home page's, completed by the others", () => {
  const pages = [
    { name: "Arce", questions: ["¿Dónde?"] },
    { name: "Blog", kind: "shop", phone: "912345678" },
    { kind: "clinic", questions: ["¿Dónde?", "¿Cuándo?"] },
    { kind: "clinic" },
  ].map((facts) => siteFactsSchema.parse(facts));
  expect(mergeFacts(pages)).toEqual({
    name: "Arce",
    kind: "clinic",
    phone: "912345678",
    questions: ["¿Dónde?", "¿Cuándo?"],
    navigation: [],
  });
  expect(mergeFacts([])).toEqual(siteFactsSchema.parse({}));
});

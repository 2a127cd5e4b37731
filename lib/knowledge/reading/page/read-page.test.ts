import { describe, expect, test } from "vitest";
import { passages } from "@/e2e/support/read-passages";
import { type PageReading, Repeats } from "./drop-repeated";
import { readPage } from "./read-page";
import { siteFactsSchema } from "./site-facts";

/** The same pages in the same order, with what they repeat left on only one. */
function dropRepeated<Page extends PageReading>(readings: Page[]): Page[] {
  const repeats = new Repeats();
  for (const reading of readings) repeats.add(reading);
  return readings.map((reading) => repeats.drop(reading));
}

const SITE = "https://lumbre.example";
const textOf = ({ blocks }: PageReading) => blocks.map(({ text }) => text.trim()).join("\n");
const read = (html: string) => textOf(readPage(html, SITE).reading);
const links = (...labels: string[]) => labels.map((label, index) => `<a href="/${index}">${label}</a>`).join(" ");
const OWN = "<h1>Lámparas</h1><p>Las hacemos a mano en nuestro taller, una por una, con latón y vidrio soplado.</p>";

describe("clutter", () => {
  test.each([
    ["a header", `<header>Lumbre ${links("Tienda", "Nosotros")}</header>`, ""],
    ["an unmarked menu", `<div>${links("Tienda", "Nosotros", "Blog")}</div>`, ""],
    ["breadcrumbs", `<p class="breadcrumb">${links("Tienda")} / Techo</p>`, ""],
    ["a footer", "", "<footer><p>Hecho con cariño.</p></footer>"],
    ["a notice of cookies", "", "<div><p>Utilizamos cookies propias y de terceros.</p><button>Vale</button></div>"],
    ["one in English", "", `<div>This site uses cookies. ${links("Details")}</div>`],
    ["one in Portuguese", "", `<div id="cookies">Usamos cookies para melhorar a sua experiência.</div>`],
    ["a share bar", "", `<div><span>Compartilhar</span>${links("Facebook", "Pinterest")}</div>`],
    ["a newsletter", "", `<div><h3>Join our newsletter</h3><form><input type="email"></form></div>`],
    ["other products", "", `<section><h2>También te puede interesar</h2><ul><li>${links("Mesa")} 90 €</ul></section>`],
    ["controls", `<a href="#main">Saltar al contenido</a>`, `<button>Lo quiero</button><p>${links("Leer más")}</p>`],
    ["filters", "", `<div class="filters"><label><input type="checkbox">0 € - 50 €</label></div>`],
    ["a copyright line", "", "<p>© 2030 Lumbre</p>"],
  ])("%s is dropped", (_, before, after) => expect(read(before + OWN + after)).toBe(read(OWN)));

  test.each([
    [
      "an accordion",
      `<button aria-expanded="false">Garantía</button><div hidden>Dos años.</div>`,
      "Garantía\nDos años.",
    ],
    ["a folded question", "<details><summary>¿Hay envío?</summary>Sí.</details>", "¿Hay envío?\nSí."],
    ["a restaurant's menu", `<h2><span>Menú</span></h2><ul class="menu"><li>Sopa, 6 €</ul>`, "Menú\n- Sopa, 6 €"],
    [
      "a bakery's cookies",
      `<div class="cookies">Our cookies have oats. ${links("Oats")}</div>`,
      "Our cookies have oats.",
    ],
    ["what follows an index", `<p>Contents</p><p>Todo se hace en el taller.</p>`, "Todo se hace"],
    ["a link in a table", `<table><tr><td>Tasas<td>${links("Ver la lista")}</table>`, "Tasas | Ver la lista"],
    ["a list of services", "<ul><li>Print<li>Copy</ul>", "- Print\n- Copy"],
    ["a link in a sentence", `<p>You can ${links("subscribe")} by phone.</p>`, "You can subscribe by phone."],
    ["a quotation's footer", "<blockquote>Preciosas.<footer>Ana</footer></blockquote>", "Preciosas.\nAna"],
  ])("%s is kept", (_, html, text) => expect(read(`<main>${OWN}${html}</main>`)).toContain(text));

  test.each([
    [`<div class="top-bar">Envío gratis desde 50 €</div>`, "Envío gratis desde 50 €"],
    [`<div class="announcement-bar">${links("Free shipping on every order")}</div>`, "Free shipping on every order"],
    [`<p class="woocommerce-store-notice" style="display:none">Cerramos todo el mes</p>`, "Cerramos todo el mes"],
    [`<footer>${links("Frete grátis")}<p>Até 6 vezes sem juros</p></footer>`, "Até 6 vezes sem juros"],
  ])("the terms in %s are kept, and a cart is not", (bar, terms) => {
    const cart = `<div class="drawer"><div class="cart-drawer">Te faltan 50 € para el envío gratis</div></div>`;
    const text = read(`<html lang="es">${bar}${cart}<main>${OWN}</main><footer>Tel. 912 345 678</footer>`);
    expect(text).toBe(`${read(OWN)}\nAvisos y condiciones\n${terms}\nContacto y horario\nTel. 912 345 678`);
  });

  test.each([
    ["Open Mon – Fri 9am – 5pm · © 2026 Lumbre Ltd. All rights reserved.", "Open Mon – Fri 9am – 5pm"],
    ["Copyright © 2019-2026 Lumbre | Mon to Sat 9am-2pm", "Mon to Sat 9am-2pm"],
    ["© 2026 Lumbre<br>Lunes a viernes de 9 a 18", "Lunes a viernes de 9 a 18"],
    ["Lunes a viernes de 9 a 18 © 2026 Lumbre. Todos los derechos reservados.", "Lunes a viernes de 9 a 18"],
    ["© 2026 Lumbre, tel. 912 345 678", "Lumbre, tel. 912 345 678"],
    ["14 Mill Lane, York · Tel. 01904 555014", "Address: 14 Mill Lane, York · Tel. 01904 555014"],
    ["Address: 14 Mill Lane, York", "Address: 14 Mill Lane, York"],
  ])("the footer %s keeps its details, names its address and loses its copyright", (footer, kept) =>
    expect(
      read(`<html lang="en"><main><p>We make our lamps by hand.</p></main><footer><p>${footer}</p></footer>`),
    ).toBe(`We make our lamps by hand.\nContact and opening hours\n${kept}`),
  );

  test("the banner of a site laid out as a table does not head its prices", () => {
    const prices = "<p>Platos</p><table><tr><td>Sopa<td>6 €<tr><td>Flan<td>4 €</table>";
    const html = `<table><tr><td colspan=2>Menú a 12 €<tr><td>${links("Casa", "Carta", "Vinos")}<td>${prices}</table>`;
    expect(read(html).split("\n").slice(-2)).toEqual(["Platos › Sopa | 6 €", "Platos › Flan | 4 €"]);
  });

  test("a tag left open does not take the page with it", () =>
    expect(read(`<header><nav>${links("Tienda", "Blog")}${OWN}`)).toContain("latón"));

  test("an uploaded file loses nothing, unless it was saved from a site", async () => {
    const html = `${OWN}<footer>Revisado en marzo.</footer>`;
    expect((await passages("a.html", html)).join()).toContain("Revisado");
    for (const mark of [`<!-- saved from url=(0022)${SITE} -->`, `<link href="${SITE}" rel="canonical">`])
      expect(await passages("a.html", mark + html)).toEqual(await passages("a.html", OWN));
  });
});

test("gives a page's links and what it asks of crawlers", () => {
  const html = `<base href="/es/"><link rel="canonical" href="a"><meta name="ROBOTS" content="NOINDEX, follow">
    <nav><a href="a#top">A</a><a href="a">A</a></nav><a href="//other.example/b?c=1">B</a><a href="c" rel="nofollow">C</a>
    <a href="mailto:a@b.example">D</a><a href="javascript:go()">E</a><a href="http://[">F</a>`;
  expect(readPage(html, `${SITE}/x/y`)).toMatchObject({
    links: [`${SITE}/es/a`, "https://other.example/b?c=1"],
    canonical: `${SITE}/es/a`,
    noindex: true,
    nofollow: false,
  });
});

test.each([
  ["<title>Página no encontrada – Lumbre</title>", true],
  ["<h1>404 - Page Not Found</h1>", true],
  ["<h1>Error 404</h1>", true],
  ["<h1>404 lámparas</h1>", false],
  ["<h1>Qué hacer ante una página no encontrada</h1>", false],
])("whether %s says that the page is missing: %s", (html, is) => expect(readPage(html, SITE).isMissing).toBe(is));

const SCRIPT = `<script src="/app.js"></script>`;
test.each([
  [`<title>Lumbre</title><div id="root"></div>${SCRIPT}`, true],
  [`<noscript>You need to enable JavaScript to run this app.</noscript><app-root>Loading…</app-root>${SCRIPT}`, true],
  [`<nav>${links("Tienda", "Blog")}</nav><main>Cargando…</main><footer>© Lumbre</footer>${SCRIPT}`, true],
  [`<h1>Lumbre</h1><div id="app"></div>${SCRIPT}`, true],
  [`<p>Cerrado en agosto.</p>${SCRIPT}`, false],
  [`<div id="root"><h1>Contacto</h1></div><noscript>Activa JavaScript</noscript>${SCRIPT}`, false],
  [`<footer>Tel. 912 345 678</footer>${SCRIPT}`, false],
  [`<img src="carta.jpg">`, false],
])("whether %s needs JavaScript: %s", (html, needs) => expect(readPage(html, SITE).needsJavaScript).toBe(needs));

describe("what a site repeats", () => {
  const PROMO = "Síguenos en las ferias de artesanía de toda la península durante la primavera y el verano.";
  const SHIPPING = "Sale del taller en dos días laborables y viaja asegurada, en una caja de madera.";
  const FOOTER = `<footer><nav>${links("Prensa", "Empleo")}<p>Calle del Pez, 4</p></nav><p>Tel. 912 345 678</p>
    <table><tr><td>Lunes a viernes<td>9:00 - 18:00<tr><td>Domingo<td>Cerrado</table></footer>`;
  const page = (path: string, body: string) =>
    readPage(`<html lang="es">${body}<h2>Ferias</h2><p>${PROMO}</p>${FOOTER}`, SITE + path).reading;
  const product = (number: number) =>
    page(
      `/p/${number}`,
      `<h1>Lámpara ${number}</h1><p>49 €</p><p>En stock</p><h2>Medidas</h2>
      <table><tr><th>Alto<th>Ancho<tr><td>30 cm<td>20 cm</table><h2>Envío</h2><p>${SHIPPING}</p>`,
    );
  const others = [page("/", OWN), page("/taller", "<h1>Taller</h1><p>Abrió en 1990.</p>")];

  test.each([0, 1, 20])("stays on the home page alone, and products keep what is theirs (%i of them)", (count) => {
    const readings = [...Array.from({ length: count }, (_, number) => product(number)), ...others];
    const texts = dropRepeated(readings).map(textOf);
    for (const once of [
      PROMO,
      "Ferias",
      "Calle del Pez, 4",
      "912 345 678",
      "Lunes a viernes | 9:00 - 18:00",
      "Cerrado",
    ])
      expect(texts.flatMap((text, index) => (text.includes(once) ? readings[index]?.url : []))).toEqual([`${SITE}/`]);
    expect(texts.join()).not.toContain("Empleo");
    for (const [number, text] of texts.slice(0, count).entries()) {
      const row = `Nombre: Lámpara ${number} | Precio: 49 € | Disponibilidad: En stock`;
      expect(text).toBe(
        [`Lámpara ${number}`, row, "Medidas", "Alto: 30 cm | Ancho: 20 cm", "Envío", SHIPPING].join("\n"),
      );
    }
  });

  test("neither the order of the pages nor a new one changes the others", () => {
    const readings = [...others, ...Array.from({ length: 12 }, (_, number) => product(number))];
    expect(
      dropRepeated([...readings, product(99)].reverse())
        .reverse()
        .slice(0, -1),
    ).toEqual(dropRepeated(readings));
  });

  test("a label between a page's own lines stays", () => {
    const readings = ["Ortodoncia", "Implantes"].map((name) =>
      page(`/${name}`, `<h1>${name}</h1><p>Duración</p><p>${name.length} meses</p>`),
    );
    expect(dropRepeated(readings).map(textOf)[0]).toBe("Ortodoncia\nDuración\n10 meses");
  });
});

// The first three would take minutes or overflow the stack if the work were not bounded.
const data = (json: string) => `<script type="application/ld+json">${json}</script>`;
test.each([
  ["deep nesting", "<div>".repeat(10_000)],
  ["links left open", `<a href="mailto:a@b.example">a`.repeat(100)],
  ["a selector that backtracks", `<style>p ${"div ".repeat(12)}{display:none}</style>${"<div>".repeat(60)}`],
  ["broken data", data("{") + data("null") + data(`{"@type":[{}],"offers":[null,{"price":{}}],"name":7}`)],
  ["deep data", data(`${'{"a":['.repeat(2000)}${"]}".repeat(2000)}`)],
  ["data that refers to itself", data(`{"@id":"a","@type":"Product","offers":{"@id":"a"},"isVariantOf":{"@id":"a"}}`)],
  ["a property named as JavaScript's own", `<p itemscope><b itemprop="__proto__ constructor">a</b></p>`],
  [
    "endless words",
    `<title>${"a ".repeat(50_000)}</title><p>${"1".repeat(100_000)}</p><pre>${" ".repeat(100_000)}a</pre>`,
  ],
  ["a language that is none", `<html lang="es-!!"><meta name="theme-color" content="#12">`],
])("reads on past %s", (_, html) => {
  const { reading, facts } = readPage(`${html}<p>Abrimos en agosto.</p>`, SITE);
  expect(textOf(reading)).toContain("Abrimos en agosto.");
  expect(siteFactsSchema.parse(facts)).toEqual(facts);
});

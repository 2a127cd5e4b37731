import { describe, expect, test } from "vitest";
import { checkWith } from "@/e2e/support/priced-turn";
import { tidy, toPassages } from "@/lib/knowledge/indexing/to-passages";
import { readPage } from "./read-page";

const blocksIn = (html: string) => readPage(html, "https://lumbre.example/p").reading.blocks;
const rowsIn = (html: string) => blocksIn(html).flatMap(({ kind, text }) => (kind === "row" ? text : []));
const data = (json: object) => `<script type="application/ld+json">${JSON.stringify(json)}</script>`;
const offer = (price: unknown, more = {}) => ({ "@type": "Offer", price, priceCurrency: "EUR", ...more });
const product = (offers: unknown, more = {}) => ({ "@type": "Product", name: "Lámpara Faro", offers, ...more });
const IN_STOCK = { availability: "https://schema.org/InStock" };
const HEAD = `<html lang="es"><h1>Lámpara Faro</h1>`;
const ROW = "Producto: Lámpara Faro | Precio: 49,90 EUR | Disponibilidad: Disponible";

async function checkOn(...pages: string[]) {
  const passages = pages.flatMap((html) =>
    toPassages(blocksIn(html).map((block) => ({ ...block, text: tidy(block.text) }))),
  );
  return checkWith({ agent: { language: "es" }, document: passages.map(({ text }) => text).join("\n\n") });
}

describe.each([
  ["JSON-LD", `${data(product(offer("49.90", IN_STOCK)))}<p><del>60 €</del> 49,90 €</p>`, ROW],
  ["a graph", data({ "@graph": [product({ "@id": "#o" }), offer(49.9, { "@id": "#o", ...IN_STOCK })] }), ROW],
  [
    "a list price beside the real one",
    data(
      product(
        offer(undefined, {
          ...IN_STOCK,
          priceSpecification: [{ price: 60, priceType: "https://schema.org/ListPrice" }, { price: "49,90" }],
        }),
      ),
    ),
    ROW,
  ],
  [
    "microdata",
    `<div itemscope itemtype="https://schema.org/Product"><meta itemprop="name" content="Lámpara Faro">
      <p itemprop="offers" itemscope itemtype="https://schema.org/Offer"><s itemprop="price">60</s><meta itemprop="price" content="49.90">
      <meta itemprop="priceCurrency" content="EUR"><link itemprop="availability" href="https://schema.org/InStock"></p></div>`,
    ROW,
  ],
  [
    "Open Graph",
    Object.entries({ "price:amount": 60, "sale_price:amount": 49.9, "price:currency": "EUR", availability: "in stock" })
      .map(([name, value]) => `<meta property="product:${name}" content="${value}">`)
      .join(""),
    ROW,
  ],
  ...[
    ["data that kept the former price", `${data(product(offer(60)))}<p><s>60 €</s></p>`],
    ["data in cents", data(product(offer(4990)))],
    ["a class for the former price", `<p class="old-price">60 €</p>`],
    ["words for it", "<p>Antes: 60 €</p>"],
    [
      "a usual price beside a sale's",
      `<div><p class="regular-price">60 €</p><p class="special-price">49,90 €</p></div>`,
    ],
  ].map(([name = "", html]) => [
    name,
    `${html}<p>49,90 €</p><p>Agotado</p>`,
    "Nombre: Lámpara Faro | Precio: 49,90 € | Disponibilidad: Agotado",
  ]),
])("a product's page with %s", (_, html, row) => {
  test("gives one row, whose price the check takes as that product's alone", async () => {
    expect(rowsIn(HEAD + html)).toEqual([row]);
    const stopped = await checkOn(HEAD + html, `<h1>Mesa Roble</h1><p>120 €</p>`);
    expect(await stopped("La lámpara Faro cuesta 49,90 €.")).toEqual([]);
    for (const wrong of [
      "La lámpara Faro cuesta 60 €.",
      "La lámpara Faro cuesta 120 €.",
      "La mesa Roble cuesta 49,90 €.",
      "La lámpara Faro cuesta 49,90 USD.",
    ])
      expect(await stopped(wrong), wrong).toHaveLength(1);
  });
});

test.each([
  [
    "variants",
    {
      "@type": "ProductGroup",
      name: "Bota",
      hasVariant: [
        product(offer(80), { name: "Bota - 42" }),
        product(offer(85, { availability: "OutOfStock" }), { name: "Bota", size: "46" }),
      ],
    },
    ["Producto: Bota (42) | Precio: 80 EUR", "Producto: Bota (46) | Precio: 85 EUR | Disponibilidad: Agotado"],
  ],
  [
    "a range",
    product({ "@type": "AggregateOffer", lowPrice: 20, highPrice: "35.5", priceCurrency: "EUR" }),
    ["Producto: Lámpara Faro | Precio: desde 20 EUR a 35,50 EUR"],
  ],
  [
    "a menu",
    {
      "@type": "Menu",
      hasMenuSection: {
        "@type": "MenuSection",
        name: "Postres",
        hasMenuItem: ["Flan", "Tarta &amp; nata"].map((name) => ({ "@type": "MenuItem", name, offers: offer(5) })),
      },
    },
    ["Postres › Nombre: Flan | Precio: 5 EUR", "Postres › Nombre: Tarta & nata | Precio: 5 EUR"],
  ],
  [
    "a service",
    { "@type": "Dentist", makesOffer: offer(45, { itemOffered: { "@type": "Service", name: "Limpieza" } }) },
    ["Nombre: Limpieza | Precio: 45 EUR"],
  ],
  [
    "a flat to let",
    {
      "@type": "RealEstateListing",
      name: "Ático | Centro",
      offers: offer(undefined, { priceSpecification: { price: 950, unitText: "mes" } }),
    },
    ["Nombre: Ático / Centro | Precio: 950 EUR por mes"],
  ],
  ["a price on request", product(offer("0.00")), []],
])("reads %s", (_, json, rows) => expect(rowsIn(`<html lang="es">${data(json)}`)).toEqual(rows));

test.each([
  ["en-US", "USD", "Product: Lámpara Faro | Price: 1,299.50 USD"],
  ["es", "MXN", "Producto: Lámpara Faro | Precio: 1,299.50 MXN"],
  ["pt-BR", "BRL", "Produto: Lámpara Faro | Preço: 1.299,50 BRL"],
])("writes a row as a page in %s that charges %s would", (language, priceCurrency, row) =>
  expect(rowsIn(`<html lang="${language}">${data(product(offer(1299.5, { priceCurrency })))}`)).toEqual([row]),
);

const each = (write: (name: string, price: number) => string) =>
  `<h1>Carta</h1><div>${write("Menú 2", 15)}${write("Paella", 22)}</div>`;
test.each([
  each(
    (name, price) =>
      `<article><span>Nuevo</span><p><s>99 €</s> <b>${price} €</b></p><h3><a href="/a">${name}</a></h3><button>Añadir</button></article>`,
  ),
  each((name, price) => `<li><span>${name}</span><span>${price} €</span></li>`),
  each((name, price) => `<p>${name}<b>${price} €</b></p>`),
  each(
    (name, price) =>
      `<a href="/a"><div class="name">${name}</div><div><div>${price}</div><div>€</div></div><i>4.8</i></a>`,
  ),
])("a listing's cards keep each name with its price: %s", async (html) => {
  expect(rowsIn(html)).toEqual(
    ["Menú 2 | 15 ?€", "Paella | 22 ?€"].map((row) => expect.stringMatching(`^${row.replace("|", "\\|")}`)),
  );
  const stopped = await checkOn(html);
  expect(await stopped("La paella cuesta 22 € y el menú 2 cuesta 15 €.")).toEqual([]);
  for (const wrong of [15, 99]) expect(await stopped(`La paella cuesta ${wrong} €.`)).toHaveLength(1);
});

test("a section with several prices is no card, and a page with several is no product's", () => {
  const section = (title: string) => `<section><h2>${title}</h2><p>Sopa</p><p>6 €</p><p>Crema</p><p>7 €</p></section>`;
  expect(rowsIn(`<h1>Carta</h1>${section("Comida")}${section("Cena")}`)).toEqual([]);
  expect(rowsIn("<h1>Tarifas</h1><p>Corte</p><p>20 €</p><p>Barba</p><p>9 €</p>")).toEqual([]);
});

test("a product's page leaves out the cards of others", () => {
  const cards = ["Mesa", "Silla"].map((name) => `<li><h3><a href="/${name}">${name}</a></h3><p>90 €</p></li>`).join("");
  expect(rowsIn(`${HEAD}${data(product(offer(49.9, IN_STOCK)))}<ul>${cards}</ul>`)).toEqual([ROW]);
});

describe("sizes with prices of their own", () => {
  const sized = (size: string, price: number, state = "Disponible") =>
    `Producto: Lámpara Faro (${size}) | Precio: ${price} EUR | Disponibilidad: ${state}`;

  test("are read from WooCommerce's form, if it is this product's", () => {
    const variations = [20, 35].map((price) => ({
      attributes: { attribute_size: `s${price}`, attribute_colour: "" },
      display_price: price,
      is_in_stock: price === 20,
    }));
    const form = `<form data-product_variations='${JSON.stringify(variations)}'><select name="attribute_size">
      <option value="s20">Chica<option value="s35">Grande</select></form>`;
    const from = (lowPrice: string) =>
      rowsIn(HEAD + data(product(offer(undefined, { lowPrice, highPrice: "35" }))) + form);
    expect(from("20.00")).toEqual([sized("Chica", 20), sized("Grande", 35, "Agotado")]);
    expect(from("9")).toEqual(["Producto: Lámpara Faro | Precio: desde 9 EUR a 35 EUR"]);
  });

  test("are named from Shopify's script, and its unshown badges are dropped", () => {
    const offers = [20, 35].map((price) => offer(price, { ...IN_STOCK, url: `/p?variant=${price}` }));
    const script = `<script>var meta = [{"id":20,"price":2000,"public_title":"Chica"},{"id":35,"title":"Grande"}]</script>`;
    const blocks = blocksIn(`${HEAD}${data(product(offers))}${script}<p><span>Oferta</span> <span>Agotado</span></p>`);
    expect(blocks.slice(1).map(({ text }) => text)).toEqual([sized("Chica", 20), sized("Grande", 35)]);
  });

  test("are read from a list of choices, but a filter's are not", () => {
    const choices = ["Elige", "Chica - 20 €", "Grande (35 €)", "Hasta 50 €", "50 € - 90 €"];
    const html = `${HEAD}<select>${choices.map((choice) => `<option>${choice}`).join("")}</select>`;
    expect(blocksIn(html).at(-1)?.text.trim()).toBe("- Chica - 20 €\n- Grande (35 €)");
  });
});

// Shops tell the price of each size to their scripts, or in a list to choose from, and seldom in their structured data.
import { DomUtils } from "htmlparser2";
import { z } from "zod";
import type { Element } from "@/lib/knowledge/reading/markup";
import { type Data, isA, parseJson, type Thing, textOf } from "./structured-data";
import type { Survey } from "./survey";
import { amountsIn, isPrice } from "./words";

const variationsSchema = z.array(
  z.object({ attributes: z.record(z.string(), z.string()), display_price: z.number(), is_in_stock: z.boolean() }),
);

/** WooCommerce declares only a range, and keeps its variations in the form. */
function addVariations({ things, follow }: Data, elements: Element[], sizeOf: Survey): void {
  const form = elements.find(({ attribs }) => attribs["data-product_variations"]);
  const variations = variationsSchema.safeParse(parseJson(form?.attribs["data-product_variations"] ?? "")).data;
  const [range] = follow([...things.keys()].find((thing) => isA(thing, /^Product$/))?.offers);
  const lowest = Number(range?.lowPrice ?? range?.price);
  // The form may be another product's.
  if (!form || !range || !variations?.some(({ display_price }) => display_price === lowest)) return;
  const labels = new Map<string, string>();
  for (const select of DomUtils.getElementsByTagName("select", form))
    for (const option of DomUtils.getElementsByTagName("option", select))
      labels.set(`${select.attribs.name}=${option.attribs.value}`, sizeOf(option).text);
  range.offers = variations.map(
    ({ attributes, display_price, is_in_stock }): Thing => ({
      "@type": "Offer",
      name: Object.entries(attributes)
        .flatMap(([name, value]) => (value ? (labels.get(`${name}=${value}`) ?? value) : []))
        .join(", "),
      price: display_price,
      availability: is_in_stock ? "InStock" : "OutOfStock",
    }),
  );
}

const TITLED = /"id":(\d{1,20}),[^{}]{0,500}?"(?:public_)?title":("(?:[^"\\]|\\.){1,200}")/g;

/** Shopify's offers have only their variant's id, by which a script names them. */
function nameVariants({ things }: Data, elements: Element[]): void {
  const idOf = (offer: Thing) => /[?&]variant=(\d+)/.exec(textOf(offer.url))?.[1];
  const unnamed = [...things.keys()].filter((thing) => isA(thing, /^Offer$/) && !thing.name && idOf(thing));
  if (unnamed.length < 2) return;
  const scripts = DomUtils.textContent(elements.filter(({ name }) => name === "script"));
  const titles = new Map([...scripts.matchAll(TITLED)].map(([, id, title = ""]) => [id, parseJson(title)]));
  for (const offer of unnamed) offer.name = titles.get(idOf(offer));
}

/** «Large - 25 €», and not a filter's «Up to 25 €» or «10 € - 25 €». */
function isPricedChoice(text: string): boolean {
  const [name = "", ...rest] = text.split(/ [-–—] |: | \(/);
  return amountsIn(name).length === 0 && rest.some(isPrice);
}

/** Completes the page's data with its variants, and makes a plain list of any whose choices have prices. */
export function revealVariants(data: Data, elements: Element[], sizeOf: Survey): void {
  addVariations(data, elements, sizeOf);
  nameVariants(data, elements);
  for (const select of elements.filter((each) => each.name === "select" && sizeOf(each).hasPrice)) {
    const choices = DomUtils.getElementsByTagName("option", select).filter((each) => isPricedChoice(sizeOf(each).text));
    if (choices.length === 0) continue;
    Object.assign(select, { name: "ul", children: choices });
    for (const choice of choices) Object.assign(choice, { name: "li", parent: select });
  }
}

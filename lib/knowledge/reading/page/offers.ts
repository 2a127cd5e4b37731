import { readDigits } from "@/lib/checks/prices/reading/digits";
import { type Data, isA, type Thing, termOf, textOf, thingsIn } from "./structured-data";

/** One price of one thing. With `high` it is a range, and with `isFrom` the lowest of several. */
export type Offer = {
  name: string;
  isProduct: boolean;
  variant: string;
  /** The part of a menu or catalogue that it is in. */
  section: string;
  description: string;
  price: number;
  high?: number;
  isFrom: boolean;
  currency: string;
  /** What the price is for, in the site's words: "month". */
  unit: string;
  availability: string;
};

const MAX_OFFERS = 20_000;
const MAX_NAME = 200;
const FORMER = /^(?:ListPrice|StrikethroughPrice|MSRP|SRP|RegularPrice|InvoicePrice|MinimumAdvertisedPrice)$/i;

/** The standard asks for a decimal point, but sites also write «1.299,00 €» and «15.000». */
function amountOf(value: unknown): number | undefined {
  const written = /\d[\d.,]{0,20}/.exec(textOf(value).replace(/(?<=\d) (?=\d{3})/g, ""))?.[0].replace(/[.,]$/, "");
  const amount = typeof value === "number" ? value : written && readDigits(written)?.value;
  // Shops put a zero where the price is on request.
  return amount && amount > 0 && amount < 1e13 ? amount : undefined;
}

function priceOf(offer: Thing, { follow }: Data) {
  const current = follow(offer.priceSpecification).find(
    (each) => !FORMER.test(termOf(each.priceType)) && !each.validForMemberTier && !isA(each, /Delivery|PaymentCharge/),
  );
  const exact = amountOf(offer.price) ?? amountOf(current?.price);
  const low = amountOf(offer.lowPrice) ?? amountOf(current?.minPrice);
  const high = amountOf(offer.highPrice) ?? amountOf(current?.maxPrice);
  const isRange = low !== undefined && high !== undefined && high > low;
  const price = isRange ? low : (exact ?? low);
  const currency = textOf(offer.priceCurrency ?? current?.priceCurrency).toUpperCase();
  if (price === undefined) return undefined;
  return {
    price,
    high: isRange ? high : undefined,
    isFrom: exact === undefined && high === undefined,
    currency: /^[A-Z]{3}$/.test(currency) ? currency : "",
    // A specification beside another price is that of a kilo or a litre.
    unit: amountOf(current?.price) === price ? textOf(current?.unitText).slice(0, 20) : "",
    availability: termOf(offer.availability).replace(/\W|_/g, "").toLowerCase(),
  };
}

const nameOf = (thing?: Thing) => textOf(thing?.name).slice(0, MAX_NAME);

/** What a variant's name adds to its product's. */
const without = (name: string, variant: string) =>
  (variant.startsWith(name) ? variant.slice(name.length) : variant).replace(/^[\s,:/–—-]+|^Default Title$/g, "");

function* offersOf(thing: Thing, data: Data, sold: Set<Thing>): Generator<Offer> {
  const { follow, things } = data;
  const holder = things.get(thing);
  const isOffer = !thing.offers && isA(thing, /Offer$/);
  const item = (isOffer && follow(thing.itemOffered)[0]) || thing;
  const group = follow(thing.isVariantOf)[0] ?? (holder?.hasVariant ? holder : undefined);
  const name = nameOf(group) || nameOf(item) || nameOf(thing) || nameOf(follow(thing.mainEntity ?? thing.about)[0]);
  const traits = [item.color, item.size].map(textOf).filter(Boolean).join(", ");
  const variant = group ? without(name, nameOf(item)) || traits : "";

  const outer = isOffer ? [thing] : follow(thing.offers);
  const offers = outer.flatMap((offer) => {
    sold.add(offer);
    const inner = follow(offer.offers)
      .slice(0, 500)
      .filter((each) => priceOf(each, data));
    for (const each of inner) sold.add(each);
    return inner.length > 0 ? inner.map((each): Thing => ({ priceCurrency: offer.priceCurrency, ...each })) : [offer];
  });
  const about = {
    name,
    isProduct: isA(item, /Product/),
    section: holder && isA(holder, /MenuSection|OfferCatalog/) ? nameOf(holder) : "",
    description: textOf(item.description ?? group?.description),
  };
  for (const offer of name ? offers : []) {
    const price = priceOf(offer, data);
    const own = offers.length > 1 ? without(name, nameOf(offer) || nameOf(thingsIn(offer.itemOffered)[0])) : "";
    if (price) yield { ...about, variant: variant || own, ...price };
  }
}

/** Open Graph's product tags, as schema.org would have them. */
function productInTags({ meta }: Data, heading: string): Thing {
  const tag = (name: string) => meta.get(`product:${name}`) ?? meta.get(`og:${name}`);
  const title = tag("title") ?? "";
  return {
    "@type": "Product",
    // The tag often ends in the shop's name.
    name: heading && (!title || title.includes(heading)) ? heading : title,
    offers: {
      price: tag("sale_price:amount") ?? tag("price:amount"),
      priceCurrency: tag("price:currency"),
      availability: tag("availability"),
    },
  };
}

/** The prices in a page's structured data. `heading` is the page's main one. */
export function offersIn(data: Data, heading: string): Offer[] {
  const offers: Offer[] = [];
  const sold = new Set<Thing>();
  const all = [...data.things.keys()].slice(0, MAX_OFFERS * 3);
  const isOffer = (thing: Thing) => isA(thing, /Offer$/);
  // Things come first, so that an offer which none of them claims is known to stand alone.
  for (const thing of [...all.filter((each) => each.offers && !isOffer(each)), ...all.filter(isOffer)]) {
    if (sold.has(thing) || offers.length > MAX_OFFERS) continue;
    for (const offer of offersOf(thing, data, sold)) offers.push(offer);
  }
  return offers.length > 0 ? offers : [...offersOf(productInTags(data, heading), data, sold)];
}

import { LRUCache } from "lru-cache";
import type { PriceList, Thing } from "@/lib/checks/prices/price-list";
import { UNNAMED } from "@/lib/checks/prices/price-list";
import { type Currency, currencyOf } from "@/lib/checks/prices/reading/currency-codes";
import { rateKindOf } from "@/lib/checks/prices/reading/offers";
import { anyOf } from "@/lib/checks/prices/reading/patterns";
import { termsOf } from "@/lib/checks/prices/reading/terms";
import { wordsOf } from "@/lib/definition/words";

/** `sum` is money that is no one thing's price. */
export type Meaning = "money" | "sum" | "cents" | "rate" | "moneyOrRate" | "count" | "currency" | "code" | "other";

/** The first that matches a field's name decides. */
const MEANINGS: [Meaning, RegExp][] = [
  ["currency", /^(?:\w+ )?(?:currency|moneda|divisa)(?: code| id)?$/],
  ["code", /\b(?:id|ids|sku|code|codigo|clave|ref|referencia|number|numero)$/],
  ["other", /\b(?:date|fecha|at)$/],
  ["rate", anyOf("percent percentage pct porcentaje")],
  ["cents", anyOf("cents centavos centimos minor unit_amount")],
  [
    "moneyOrRate",
    anyOf("discount descuento dto tax iva igv vat impuesto rate tasa interest interes tip propina comision commission"),
  ],
  ["sum", anyOf("(?:sub)?total balance saldo refund reembolso paid pagado due deuda credit difference diferencia")],
  ["money", anyOf("prices? precios? pvp amount monto importe costs? costo coste fees? fare tarifa valor")],
  ["count", anyOf("quantity qty cantidad count nights noches months meses cuotas instal?lments passengers guests")],
  [
    "other",
    anyOf(`zip postal cp phone tel telefono address\\d? direccion last_?(?:four|4) year ano month day$ days dias age edad stock
      existencias? inventario unidades seats asientos baggages? page limit offset status estado version weight peso rating lat
      lng latitude longitude timestamp duration duracion minutes minutos hours horario opens? closes? apertura cierre capacity
      capacidad size talla email url image imagen`),
  ],
];

const NAMES =
  /^(?:(?:product|item|service|plan|display|variant) )?(?:name|title)$|^(?:nombre|titulo)(?: del? (?:producto|servicio|articulo|plan))?$/;
const KINDS =
  anyOf(`products?$ productos?$ items?$ articulos?$ services?$ servicios?$ plan$ label$ concepto tratamiento treatment
  plato platillo dish modelo?$ paquete package$ curso course`);
const DESCRIPTIONS = anyOf("description descripcion detalle");

/** What a JSON key or a column's name says of its values. */
export type Field = {
  name: string;
  words: string;
  meaning?: Meaning;
  currency?: Currency;
  terms: string[];
  /** How surely its text is a thing's name: 0 if nothing says so. */
  naming: number;
};

/** Sources use the same few names over and over. */
const fields = new LRUCache<string, Field>({
  max: 5000,
  memoMethod(name) {
    const spaced = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ");
    const words = wordsOf(spaced.replace("%", " percent ")).join(" ");
    const named = MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];
    // «Peso» is a weight.
    const currency = words === "peso" || /\bpeso /.test(words) ? undefined : currencyOf(spaced);
    const isPrice =
      named === "moneyOrRate"
        ? /\b(?:price|precio)\b/.test(words)
        : named === "other" || !named
          ? (currency ?? /\b(?:per|por|al) (?:day|dia|month|year|ano)$/.test(words))
          : false;
    const meaning = isPrice ? "money" : named;
    const naming = meaning ? 0 : [DESCRIPTIONS, KINDS, NAMES].findLastIndex((pattern) => pattern.test(words)) + 1;
    return { name, words, meaning, currency, terms: termsOf(spaced), naming };
  },
});

export const fieldNamed = (name: string): Field => fields.memo(name.slice(0, 100));

/** A number counts as money unless its field is named as something else. Returns the price, if it is one. */
export function addNumber(
  list: PriceList,
  value: number,
  field: Field,
  meaning: Meaning | undefined,
  of: Thing,
  currency?: Currency,
) {
  const place = { field: field.name };
  if (meaning === "count") list.counts.push(value);
  if ((meaning === "rate" || meaning === "moneyOrRate") && value <= 100) {
    const kind = rateKindOf(0, { before: field.words, after: "" });
    for (const rate of value < 1 ? [value * 100, value] : [value]) list.addRate({ value: rate, kind, ...place });
  }
  if (meaning && !/^(?:money|sum|cents)/.test(meaning)) return undefined;
  if (value === 0 && meaning !== "moneyOrRate")
    list.offers.push({ kind: "free", terms: [...field.terms, ...(field.terms.length ? [] : of.name)] });
  return list.add(
    meaning === "cents" ? value / 100 : value,
    field.currency ?? currency,
    meaning === "sum" ? UNNAMED : of,
    place,
  );
}

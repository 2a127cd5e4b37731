import { LRUCache } from "lru-cache";
import type { PriceList, Thing } from "@/lib/checks/prices/price-list";
import { UNNAMED } from "@/lib/checks/prices/price-list";
import { type Currency, currencyOf } from "@/lib/checks/prices/reading/currency-codes";
import { rateKindOf } from "@/lib/checks/prices/reading/offers";
import { anyOf, wordIn } from "@/lib/checks/prices/reading/patterns";
import { termsOf } from "@/lib/checks/prices/reading/terms";
import { wordsOf } from "@/lib/language/text";

/** `sum` is money that is no one thing's price. */
export type Meaning = "money" | "sum" | "cents" | "rate" | "moneyOrRate" | "count" | "currency" | "code" | "other";

/** The first that matches a field's name decides. */
const MEANINGS: [Meaning, RegExp][] = [
  ["currency", new RegExp(String.raw`^(?:\w+ )?${wordIn("currencyFields")}(?: code| id)?$`)],
  ["code", new RegExp(String.raw`\b${wordIn("codeFields")}$`)],
  ["other", new RegExp(String.raw`\b${wordIn("dateFields")}$`)],
  ["rate", anyOf("rateFields")],
  ["cents", anyOf("centFields")],
  ["moneyOrRate", anyOf("moneyOrRateFields")],
  ["sum", anyOf("sumFields")],
  ["money", anyOf("moneyFields")],
  ["count", anyOf("countFields")],
  ["other", anyOf("otherFields")],
];

const NAMES = new RegExp(`^${wordIn("nameFields")}$`);
const KINDS = anyOf("kindFields");
const DESCRIPTIONS = anyOf("descriptionFields");
const PRICE = anyOf("price");
const PER_PERIOD = new RegExp(String.raw`\b${wordIn("periods")}$`);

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
        ? PRICE.test(words)
        : named === "other" || !named
          ? (currency ?? PER_PERIOD.test(words))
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

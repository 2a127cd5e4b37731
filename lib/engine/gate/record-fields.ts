import { type Fields, isFields } from "@/lib/definition/fields";
import { humanize } from "@/lib/definition/identifier";

// Only fields with these usual names are shown to customers: the rest of a tool's result may not be for their eyes.
const NAME = /^(name|title|label|display name|nombre|t[ií]tulo|nome)$/;
const OPTIONS = /^(options|attributes|opciones|atributos|op[cç][oõ]es)$/;
const TRAIT = /^(colou?r|size|talla|cor|tamanho|brand|marca|last ?(four|4))$/;
const KIND = /^(source|type|tipo)$/;
const AMOUNT = /^(price|amount|total|precio|importe|monto|pre[cç]o|valor)$/;
const CURRENCY = /^(currency|moneda|moeda)$/;

export const wordsOfKey = (key: string): string[] => humanize(key).toLowerCase().split(" ");

const matches = (pattern: RegExp, key: string) => pattern.test(wordsOfKey(key).join(" "));
const valuesAt = (record: Fields, pattern: RegExp) =>
  Object.entries(record).flatMap(([key, value]) => (matches(pattern, key) ? [value] : []));
const textsIn = (values: unknown[]) =>
  values.flatMap((value) => (value !== "" && ["string", "number"].includes(typeof value) ? [String(value)] : []));

export const nameOf = (record: Fields): string | undefined => textsIn(valuesAt(record, NAME))[0];
export const optionsOf = (record: Fields) => valuesAt(record, OPTIONS).find(isFields);
export const amountOf = (record: Fields): string | undefined => textsIn(valuesAt(record, AMOUNT))[0];
export const currencyOf = (record: Fields): string | undefined => textsIn(valuesAt(record, CURRENCY))[0];

export const withoutAmount = (record: Fields): Fields =>
  Object.fromEntries(Object.entries(record).filter(([key]) => !matches(AMOUNT, key)));

/** "Kettle (glass, 2L)" or "Credit card (visa, 4242)". What has no name keeps its id, as an order does. */
export function titleOf(record: Fields, id: string): string {
  const traits = textsIn([...Object.values(optionsOf(record) ?? {}), ...valuesAt(record, TRAIT)]);
  const [kind] = textsIn(valuesAt(record, KIND));
  // A kind alone does not tell two gift cards apart, so the end of `gift_card_7245904` stays.
  if (kind && traits.length === 0 && id.startsWith(kind)) traits.push(`…${id.slice(kind.length).slice(-4)}`);
  const name = nameOf(record) ?? (kind && traits.length > 0 ? humanize(kind) : id);
  return traits.length > 0 ? `${name} (${traits.join(", ")})` : name;
}

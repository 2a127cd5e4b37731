// What a table's row and a JSON object have in common: a few texts that say what their prices are for.

import type { PriceList, Thing } from "@/lib/checks/prices/price-list";
import { type Currency, currencyOf } from "@/lib/checks/prices/reading/currency-codes";
import { readDigits } from "@/lib/checks/prices/reading/digits";
import { findFigures } from "@/lib/checks/prices/reading/find-figures";
import { wordIn } from "@/lib/checks/prices/reading/patterns";
import { isCode, isMinor, termsOf } from "@/lib/checks/prices/reading/terms";
import { addNumber, type Field, fieldNamed } from "./fields";
import { readProse } from "./prose";

export type Cell = { field: Field; text: string };

const MAX_NAME = 14;
const MAX_TRAIT = 4;
const NUMERIC = /^(?:(\p{Sc}) ?)?-?(\d[\d.,]{0,24})$/u;
const AMOUNT = new RegExp(String.raw`^\D{0,5}\d[\d., ]{0,24}(?:\p{Sc}|[A-Z]{3}|${wordIn("columnCurrencies")})?$`, "u");
const SIZE = new RegExp(wordIn("sizeFields"));
export const MAY_OFFER = new RegExp(String.raw`[\p{Sc}%]|${wordIn("freeWords")}`, "iu");

/** What the texts of a record say it is. With no column named for it, a row's first text is its name. */
export function describe(cells: Cell[], outer: Thing, guessesName: boolean): Thing {
  const texts = cells.flatMap(({ field, text }) => {
    if (field.meaning && field.meaning !== "code" && !SIZE.test(field.words)) return [];
    const terms = termsOf(text);
    const isAmount = field.naming === 0 && /\p{Sc}/u.test(text) && AMOUNT.test(text);
    if (isAmount || (!field.meaning && NUMERIC.test(text))) return [];
    return [{ field, terms: field.meaning === "code" ? terms.filter(isCode) : terms }];
  });
  const fits = texts.filter(({ field, terms }) => !field.meaning && terms.length <= MAX_NAME && !terms.every(isMinor));
  const best = fits.reduce((a, b) => (a && a.field.naming >= b.field.naming ? a : b), fits[0]);
  const named = best && (best.field.naming > (outer.name.length > 0 ? 1 : 0) || guessesName) ? best : undefined;
  const rest = texts.filter((text) => text !== named);
  if (!named && rest.length === 0) return outer;
  const termsIn = (isShort: boolean) =>
    rest.flatMap(({ terms }) => (terms.length <= MAX_TRAIT === isShort ? terms : []));
  return {
    name: named?.terms ?? outer.name,
    traits: [...new Set([...termsIn(true), ...(named ? outer.name : []), ...outer.traits])].slice(0, 24),
    context: [...termsIn(false), ...outer.context].slice(0, 60),
  };
}

export const currencyIn = (cells: Cell[]): Currency | undefined =>
  currencyOf(cells.find(({ field }) => field.meaning === "currency")?.text.toUpperCase() ?? "");

/** A column's name tells a row's prices apart: «Dama», «Mayoreo». */
export const under = (thing: Thing, { terms }: Field): Thing =>
  terms.length === 0 ? thing : { ...thing, traits: [...thing.traits, ...terms] };

function cellOf(written: string): Cell {
  const [, label = "", text = written] = /^([^:]{1,60}): (.*)$/.exec(written) ?? [];
  return { field: fieldNamed(label.trim()), text: text.trim() };
}

/** Adds a row as documents store them: `Damas › Servicio: Corte | Precio: 300`, or `Frenos | 120`. */
export function readRow(list: PriceList, row: string, above: Thing): void {
  const [first = "", ...others] = row.replace(/^ ?\||\| ?$/g, "").split("|");
  const categories = first.split(" › ");
  const cells = [categories.pop() ?? "", ...others].map(cellOf).filter(({ text }) => text);
  const thing = describe(cells, { ...above, traits: [...termsOf(categories.join(" ")), ...above.traits] }, true);
  const currency = currencyIn(cells);
  for (const { field, text } of cells) {
    // In a table of plans, the columns are the things.
    const owner = thing.name.length > 0 ? under(thing, field) : { ...thing, name: field.terms };
    const [, sign, digits] = NUMERIC.exec(text) ?? [];
    if (digits) {
      const value = /^0\d|^\d{10}/.test(digits) ? undefined : readDigits(digits)?.value;
      const meaning = sign && field.meaning !== "sum" ? "money" : field.meaning;
      if (value !== undefined)
        addNumber(list, value, field, meaning, owner, currency ?? (sign ? currencyOf(sign) : undefined));
    } else if (/^(?:code|other|currency|count)$/.test(field.meaning ?? "") && !/\p{Sc}/u.test(text)) {
      // These hold no price.
    } else if (field.naming > 1 || termsOf(text).join() === thing.name.join()) {
      // The number in «iPhone 15» is part of the name.
      if (MAY_OFFER.test(text)) readProse(list, text, { currency });
    } else {
      const [only, more] = AMOUNT.test(text) ? findFigures(text) : [];
      if (only?.kind === "money" && !more) addNumber(list, only.value, field, "money", owner, only.currency);
      else
        readProse(list, field.name ? `${field.name}: ${text}` : text, { currency: field.currency ?? currency, owner });
    }
  }
}

import type { Work } from "@/lib/checks/prices/pace";
import { type Price, type PriceList, type Thing, UNNAMED } from "@/lib/checks/prices/price-list";
import type { Currency } from "@/lib/checks/prices/reading/currency-codes";
import { readDigits } from "@/lib/checks/prices/reading/digits";
import { wordIn } from "@/lib/checks/prices/reading/patterns";
import { isCode, termsOf } from "@/lib/checks/prices/reading/terms";
import { isFields } from "@/lib/definition/fields";
import { addNumber, type Field, fieldNamed, type Meaning } from "./fields";
import { csvLines, delimiterOf, isMarkup, markupLines, parseJson } from "./formats";
import type { Setting } from "./prose";
import { type Cell, currencyIn, describe, MAY_OFFER, under } from "./records";
import { linesOf, readLines } from "./text";

/** Most strings in a result are a code, a date or a single word, and are not worth reading. */
export const TOKEN = new RegExp(
  String.raw`^(?!${wordIn("freeWords")}$)(?:#?[a-z][\w@.-]*|\d+[-:]\d\d[-:][\w:.+-]*)$`,
  "i",
);
const EXCERPT_MARK = /^\[Excerpt: [^\n]*\]\n/;

/** A string such as "15.000" may be a decimal or fifteen thousand, so both readings are returned. */
function numbersIn(value: unknown): number[] | undefined {
  if (typeof value === "number") return [Math.abs(value)];
  if (typeof value !== "string" || !/^-?\d[\d.,]{0,24}$/.test(value)) return undefined;
  const reading = /^0\d/.test(value) ? undefined : readDigits(value.replace("-", ""));
  return [reading?.value, reading?.asDecimal].filter((each) => each !== undefined);
}

const MAX_DEPTH = 30;
const MAX_LINES = 30;
const MAX_FIELDS = 60;
const VARIANTS = new RegExp(String.raw`\b${wordIn("variantFields")}`);
const PERSON = new RegExp(`^${wordIn("personFields")}$`, "i");
const DETAILS = new RegExp(wordIn("detailFields"), "i");
const FREE = new RegExp(wordIn("freeWords"));
const FREE_OR_INCLUDED = new RegExp(String.raw`\b(?:${wordIn("freeWords")}|inclu\w+)\b`);

/** What a value takes from the objects around it. */
type Within = { field: Field; meaning?: Meaning; thing: Thing; currency?: Currency; depth: number };

/** The prices of a list's line that are in no further list, by path, and how many of it there are. */
type Line = { prices: Map<string, Price>; quantity: number };

function textsIn(record: Record<string, unknown>, keys: string[]): Cell[] {
  return keys.slice(0, MAX_FIELDS).flatMap((key) => {
    const value = record[key];
    if (typeof value === "string") return [{ field: fieldNamed(key), text: value }];
    if (!isFields(value) || !DETAILS.test(key)) return [];
    return textsIn(
      value,
      Object.keys(value).filter((inner) => typeof value[inner] === "string"),
    );
  });
}

function addTotals(list: PriceList, lines: Line[]): void {
  for (const path of lines[0]?.prices.keys() ?? []) {
    const parts = lines.flatMap(({ prices }) => prices.get(path) ?? []);
    if (parts.length < lines.length) continue;
    const plain = parts.reduce((sum, { value }) => sum + value, 0);
    const weighted = parts.reduce((sum, { value }, index) => sum + value * (lines[index]?.quantity ?? 1), 0);
    for (const value of new Set([plain, weighted])) if (value > 0) list.totals.push({ value, parts });
  }
}

function* visitObject(
  list: PriceList,
  record: Record<string, unknown>,
  within: Within,
  line: Line,
  path: string,
): Work {
  const keys = Object.keys(record);
  const cells = textsIn(record, keys);
  // A customer's name is no product's.
  let thing = keys.some((key) => PERSON.test(key)) ? UNNAMED : describe(cells, within.thing, false);
  // A variant's own name may be only «Grande».
  if (thing.name.length > 0 && within.thing.name.length > 0 && VARIANTS.test(within.field.words))
    thing = { ...thing, name: within.thing.name, traits: [...thing.name, ...thing.traits] };
  if (thing.name.length === 0 && thing.traits.some(isCode)) thing = { ...thing, name: thing.traits.filter(isCode) };
  const currency = currencyIn(cells) ?? within.currency;
  if (within.depth <= 1) list.declare(currencyIn(cells));
  // In `{ corte: 230, barba: 145 }` the keys are the names.
  const isMenu =
    thing.name.length === 0 &&
    keys.length > 1 &&
    keys
      .slice(0, MAX_FIELDS)
      .every((key) => typeof record[key] === typeof record[keys[0] ?? ""] && !fieldNamed(key).meaning);

  for (const key of keys) {
    const [value, field] = [record[key], fieldNamed(key)];
    if (value === true && FREE_OR_INCLUDED.test(field.words))
      list.offers.push({
        kind: "free",
        terms: termsOf(field.words.replace(FREE, "")).concat(thing.name),
      });
    if (value === null || typeof value === "boolean") continue;
    const meaning = field.meaning ?? within.meaning;
    const isId = /\d{3}/.test(key);
    const isWrapper = typeof value === "object" && !field.meaning;
    let owner = isId || isWrapper ? thing : under(thing, field);
    if (isMenu && !isId) owner = { ...thing, name: field.terms };
    if (meaning === "count" && typeof value === "number") line.quantity = value;
    // Plain values are most of a result, and need no pause each.
    if (typeof value === "string" && meaning !== "money" && TOKEN.test(value)) continue;
    yield* visit(
      list,
      value,
      { field, meaning, thing: owner, currency, depth: within.depth + 1 },
      line,
      `${path}.${key}`,
    );
  }
}

function* visitText(list: PriceList, whole: string, within: Within): Work {
  const { field, meaning, thing, currency, depth } = within;
  const text = whole.replace(EXCERPT_MARK, "");
  if (/^(?:code|other|currency)$/.test(meaning ?? "") && !/\p{Sc}/u.test(text)) return;
  if (field.naming > 1 && thing.name.length > 0 && text.length < 200 && !MAY_OFFER.test(text)) return;
  const data = parseJson(text);
  if (data) return yield* visit(list, data, { ...within, depth: depth + 1 }, { prices: new Map(), quantity: 1 }, "");
  const owner = thing.name.length > 0 && text.length < 600 ? thing : undefined;
  const setting: Setting = { field: field.name, currency: field.currency ?? currency, owner, heading: field.terms };
  if (isMarkup(text)) return yield* readLines(list, markupLines(text), setting);
  const delimiter = delimiterOf(text);
  yield* readLines(list, delimiter ? csvLines(text, delimiter) : linesOf(text), setting);
}

function* visit(list: PriceList, value: unknown, within: Within, line: Line, path: string): Work {
  const { field, meaning, thing, currency, depth } = within;
  const numbers = numbersIn(value);
  for (const number of numbers?.toReversed() ?? []) {
    const price = addNumber(list, number, field, meaning, thing, currency);
    if (price) line.prices.set(path, price);
  }
  yield;
  if (numbers || depth >= MAX_DEPTH) return;
  if (typeof value === "string") yield* visitText(list, value, within);
  else if (isFields(value)) yield* visitObject(list, value, within, line, path);
  else if (Array.isArray(value)) {
    if (meaning === "count") list.counts.push(value.length);
    // A spreadsheet's API gives each row as a list: `["Silla", 800]`.
    const texts =
      value.length <= MAX_FIELDS ? value.filter((item) => typeof item === "string" && !numbersIn(item)) : [];
    const isRow = texts.length > 0 && value.some(numbersIn);
    const owner = isRow
      ? describe(
          texts.map((text) => ({ field: fieldNamed(""), text })),
          thing,
          true,
        )
      : thing;
    const lines: Line[] = [];
    for (const item of value) {
      const own = { prices: new Map(), quantity: 1 };
      yield* visit(list, item, { ...within, thing: owner, depth: depth + 1 }, own, "");
      if (value.length <= MAX_LINES) lines.push(own);
    }
    addTotals(list, lines);
  }
}

/** Adds a tool's result or a variable: JSON, or text in any of the formats that tools answer with. */
export const readData = (list: PriceList, data: unknown): Work =>
  visit(list, data, { field: fieldNamed(""), thing: UNNAMED, depth: 0 }, { prices: new Map(), quantity: 1 }, "");

import { currencyAfter, currencyBefore } from "@/lib/checks/prices/reading/currencies";
import { DIGITS, readDigits } from "@/lib/checks/prices/reading/digits";
import type { SiteWords } from "@/lib/language/pack";
import { either, plainText, wordsOf } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";

type List = { [Name in keyof SiteWords]: SiteWords[Name] extends string ? Name : never }[keyof SiteWords];

/** The source of a pattern that matches any entry of a list, in any language. */
export const anyOf = (name: List): string => either(inEvery(({ site }) => site[name]));

function tester(source: string): (text: string) => boolean {
  const pattern = new RegExp(source);
  return (text) => pattern.test(plainText(text).replace(/^[^a-z\d]+|(?<=[a-z\d])[^a-z\d]+$/g, ""));
}

// These three ignore case, accents and the punctuation around a text.
export const isOneOf = (name: List) => tester(`^${anyOf(name)}$`);
export const startsWithOneOf = (name: List) => tester(`^${anyOf(name)}`);
export const mentions = (name: List) => tester(String.raw`\b${anyOf(name)}\b`);

export const isControl = isOneOf("controls");
export const isStock = isOneOf("stock");
export const isPriceLabel = isOneOf("priceLabels");
/** Some themes print «Sale» and «Sold out» side by side on every product, and let a style sheet show one. */
export const isBadges = tester(`^(?:(?:${anyOf("stock")}|${anyOf("priceLabels")}) ?){1,4}$`);

export const comparable = (text: string): string => wordsOf(text).join(" ");

const NUMBER = new RegExp(DIGITS, "gu");

/** The amounts in a short text that have a currency beside them. */
export function amountsIn(text: string): number[] {
  const amounts: number[] = [];
  if (!/\d/.test(text)) return amounts;
  // Not `matchAll`, which copies its pattern each time: a card's lines are asked about a dozen times each.
  for (let found = NUMBER.exec(text); found; found = NUMBER.exec(text)) {
    const isMoney = currencyAfter(text, NUMBER.lastIndex) || currencyBefore(text, found.index);
    const read = isMoney && readDigits(found[0]);
    if (read) amounts.push(read.value);
  }
  return amounts;
}

/** «$49», «49,90 EUR» or «S/ 80 – S/ 95», and nothing else. */
export const isAmount = (text: string): boolean =>
  text.length < 40 && !/\p{L}{4}|\p{Ll}{3}/u.test(text) && amountsIn(text).length > 0;

/** An amount, with at most a label before it and a unit or a note on tax after: «Precio: 950 €/mes». */
export function isPrice(text: string): boolean {
  if (text.length > 60 || amountsIn(text).length === 0) return false;
  const before = /^\D*/.exec(text)?.[0].replace(/(?:\b[A-Z]{1,3})?[\p{Sc}/] ?$|\b[A-Z]{3} ?$/u, "") ?? "";
  const after = /\D*$/.exec(text)?.[0] ?? "";
  const between = text.slice(text.search(/\d/), text.length - after.length);
  return (!/\p{L}{3}/u.test(before) || isPriceLabel(before)) && !/\p{L}{5}/u.test(between) && after.length < 20;
}

// What the words around a number say about it, when it has no currency.

import { currencyInLabel } from "./currencies";
import { ahead, behind, WORD_END, WORD_START, wordIn } from "./patterns";

const priceNoun = wordIn("priceNouns");
const priceVerb = wordIn("priceVerbs");
const filler = wordIn("priceFillers");
const link = wordIn("priceLinks");

/** «Cuesta 500», "the price of the plan is 500", `Precio mayorista: 500`. */
export const priceCueBefore = behind(
  String.raw`${WORD_START}(?:(?:${priceNoun}|${priceVerb})(?: ${filler}){0,4}|${priceNoun}(?: \p{L}{1,15}){1,5} ${link}` +
    String.raw`|(?:${priceNoun}|${currencyInLabel})(?![\p{L}\d])[^:\n|.,;\d]{0,30}:) ?[:=]? ?[~≈]?`,
);

export const taxAfter = ahead(String.raw` ?(?:\+|${wordIn("plus")}) ?${wordIn("salesTaxes")}${WORD_END}`);

/** Numbers that follow a word about prices, or end in `k`, and still are none: «precios 2027», «Tarifa 2: $450». */
export const lookalike = ahead(String.raw`${wordIn("lookalikes")}|\d: `);

/** Kept apart from the words that mark a price, because a total may also count bags or seats. */
export const totalBefore = behind(`${WORD_START}${wordIn("totals")}(?: ${filler}){0,3} ?[:=]? ?`);

const connective = wordIn("connectives");

/** A word that the number counts: «3 maletas», "20 kg". A capital starts the next item of a list instead. */
export const nounAfter = ahead(
  String.raw`[ -]?(?!${connective}${WORD_END})\p{Ll}| ?(?:[GMT]B|Mbps|[kK]?W|V|[AP]M|ML|KG|°|º|ª|")(?!\p{L})`,
  "",
);

const month = wordIn("months");
const otherLabel = String.raw`(?:${wordIn("labels")}|${month}(?: ${wordIn("of")}l?| \d\d?,)?)`;

const street = String.raw`${wordIn("streets")}\.?(?: \p{L}{1,15}){1,3}`;

const phoneWord = wordIn("phones");
const phoneOpener = String.raw`(?:\+(?=\d)|\(\d{2,4}\)|${WORD_START}${phoneWord}\.?:?)`;

/** Part of an id, a date, a time, an address or a phone number, or a list's numbering. */
export const otherBefore = behind(
  String.raw`[\p{L}#_@]|\p{L}[-/]|\d[:/]|\d-(?=\d{4})|\d-\d{1,4}-|${phoneOpener}[\d ()-]{0,16}|${WORD_START}(?:${otherLabel}\.?:? ?|${street} )`,
);
export const otherAfter = ahead(
  String.raw`[:/]\d| ?(?:[ap]\.? ?m|hr?s)${WORD_END}|[_@]|-\d{1,4}-\d| (?:${wordIn("of")} )?${month}${WORD_END}`,
);
export const clockAfter = ahead(String.raw`(?<=(?<![\d.,])\d\d?):\d\d`);
export const phoneAfter = ahead(String.raw`\) ?\d{3}|-\d{4}`);
export const numbering = ahead(String.raw`(?<=(?:^|\n)[ #]{0,6})\d{1,2}[.)] `);

export const percentAfter = ahead(` ?(?:%|${wordIn("percent")}${WORD_END})`);
export const timesBefore = behind(`(?:×|${WORD_START}x|÷| /) ?`);
export const timesAfter = ahead(String.raw` ?(?:×|x(?!\p{L}))`);
export const rangeAfter = ahead(` ?[-–—] ?| ${wordIn("to", "and", "or")} `);
export const rangeOpener = behind(String.raw`${WORD_START}${wordIn("rangeOpeners")} \S{0,4} ?`);

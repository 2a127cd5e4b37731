import type { CurrencyName } from "@/lib/language/pack";
import { inEvery } from "@/lib/language/words";
import { oneOf, wordIn } from "./patterns";
import { fold } from "./terms";

/** The codes that a currency as written may stand for: one for `€`, many for `$`. */
export type Currency = readonly string[];

const PESOS = "MXN ARS CLP COP UYU DOP CUP PHP";
const DOLLARS = "USD CAD AUD NZD SGD HKD PAB";

/** Each currency's codes, its name in the packs and its signs. Spellings that are not here, such as `kr`, stand for any. */
const SPELLINGS: [string, CurrencyName | undefined, RegExp?][] = [
  ["MXN", "MXN", /\bmx\$|\bmex\$|m\.n\./],
  ["ARS", "ARS", /\bar\$/],
  ["CLP", "CLP", /\bcl\$/],
  ["COP", "COP", /\bcol?\$/],
  ["UYU", "UYU", /\$u\b/],
  ["DOP", "DOP", /\brd\$/],
  ["CAD", "CAD", /\bca\$/],
  ["AUD", "AUD", /\bau?\$/],
  ["USD", "USD", /\bus ?\$|\bu\$[sd]/],
  ["BRL", "BRL", /\br\$/],
  ["NIO CAD", "NIO", /\bc\$/],
  ["EUR", "EUR", /€/],
  ["GBP", "GBP", /£/],
  ["JPY CNY", "yen", /[¥円元]/],
  ["INR PKR LKR NPR IDR", "rupee", /₹/],
  ["CHF XOF XAF", "franc"],
  ["PEN", "PEN", /\bs\//],
  ["GTQ", "GTQ", /\bq\b/],
  ["HNL", "HNL", /\blps\b/],
  ["CRC", "CRC", /₡/],
  ["PYG", "PYG", /₲|\bgs\b/],
  ["BOB VES", "bolivar", /\bbs\b/],
  ["PAB USD", "PAB", /\bb\//],
  [PESOS, "peso"],
  [DOLLARS, "dollar"],
  [`${PESOS} ${DOLLARS} BRL NIO`, undefined, /\$/],
];
const spellings = SPELLINGS.map(([codes, name, signs]) => {
  const named = name && `\\b${oneOf(inEvery(({ prices }) => prices.currencies[name] ?? ""))}`;
  return { codes: codes.split(" "), pattern: new RegExp([named, signs?.source].filter(Boolean).join("|")) };
});

const CODES = new Map(Intl.supportedValuesOf("currency").map((code) => [code, [code]]));
/** These are also words, so they count only in capitals. */
const WORDS = /^(?:all|top|try|pen|cup|mad|sos|bob|gel|mop|ves|ron|rub|sit|rol|won|sar|dem|esa|mil)$/i;
const NATION = new RegExp(String.raw`^ ${wordIn("nationsAfter")}\w+`);

/** The currency that a mark, a field's name or a few words spell. `next` is the text after it. */
export function currencyOf(written: string, next = ""): Currency | undefined {
  for (const word of written.match(/(?<![a-z])[a-z]{3}(?![a-z])/gi) ?? []) {
    const code = CODES.get(WORDS.test(word) ? word : word.toUpperCase());
    if (code) return code;
  }
  const folded = fold(written) + (/s$/.test(written) ? (NATION.exec(next)?.[0] ?? "") : "");
  return spellings.find(({ pattern }) => pattern.test(folded))?.codes;
}

/** An amount with no currency agrees with any. */
export const agree = (a: Currency | undefined, b: Currency | undefined): boolean =>
  !a || !b || a === b || a.some((code) => b.includes(code));

/** What `$`, or no currency at all, means for a business that has said what its prices are in. */
export function narrowed(written: Currency | undefined, declared: Currency | undefined): Currency | undefined {
  const both = declared?.filter((code) => written?.includes(code) ?? true);
  return both?.length ? both : written;
}

const DECLARATION = new RegExp(String.raw`\b${wordIn("declarations")} ([^\n\d,;|]{1,24})`);

/** «Precios en dólares», "Currency: EUR". */
export function declaredIn(text: string, folded: string): Currency | undefined {
  const found = DECLARATION.exec(folded);
  const end = found ? found.index + found[0].length : 0;
  return found?.[1] ? currencyOf(text.slice(end - found[1].length, end)) : undefined;
}

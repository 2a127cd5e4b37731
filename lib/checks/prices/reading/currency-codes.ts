import { fold } from "./terms";

/** The codes that a currency as written may stand for: one for `€`, many for `$`. */
export type Currency = readonly string[];

const PESOS = "MXN ARS CLP COP UYU DOP CUP PHP";
const DOLLARS = "USD CAD AUD NZD SGD HKD PAB";

/** Spellings that are not here, such as `kr`, stand for any currency. */
const SPELLINGS: [string, RegExp][] = [
  ["MXN", /\bmexican|\bmx\$|\bmex\$|m\.n\./],
  ["ARS", /\bargentin|\bar\$/],
  ["CLP", /\bchilen|\bcl\$/],
  ["COP", /\bcolombian|\bcol?\$/],
  ["UYU", /\buruguay|\$u\b/],
  ["DOP", /\bdominican|\brd\$/],
  ["CAD", /\bcanadi|\bca\$/],
  ["AUD", /\baustralian|\bau?\$/],
  ["USD", /\bus ?\$|\bu\$[sd]|\b(?:us|u\.s\.|american) dol|\bestadounidense/],
  ["BRL", /\br\$|\breales\b|\breais\b/],
  ["NIO CAD", /\bc\$|\bcordoba/],
  ["EUR", /€|\beur(?:it)?os?\b/],
  ["GBP", /£|\blibras?\b|\bpounds?\b|\bquid\b/],
  ["JPY CNY", /[¥円元]|\byen|\byuan/],
  ["INR PKR LKR NPR IDR", /₹|\brupee|\brupia/],
  ["CHF XOF XAF", /\bfranco?s?\b/],
  ["PEN", /\bs\/|\bsol(?:es)?\b/],
  ["GTQ", /\bq\b|\bquetzal/],
  ["HNL", /\blps\b|\blempira/],
  ["CRC", /₡|\bcolon(?:es)?\b/],
  ["PYG", /₲|\bgs\b|\bguarani/],
  ["BOB VES", /\bbs\b|\bbolivar|\bboliviano/],
  ["PAB USD", /\bb\/|\bbalboa/],
  [PESOS, /\bpes(?:it)?os?\b/],
  [DOLLARS, /\bdoll?ar(?:e?s)?\b|\bbucks?\b|\bdll?s\b/],
  [`${PESOS} ${DOLLARS} BRL NIO`, /\$/],
];
const spellings = SPELLINGS.map(([codes, pattern]) => ({ codes: codes.split(" "), pattern }));

const CODES = new Map(Intl.supportedValuesOf("currency").map((code) => [code, [code]]));
/** These are also words, so they count only in capitals. */
const WORDS = /^(?:all|top|try|pen|cup|mad|sos|bob|gel|mop|ves|ron|rub|sit|rol|won|sar|dem|esa|mil)$/i;
const NATION = /^ (?:mexican|argentin|chilen|colombian|uruguay|dominican|canadiens|australian|estadounidens)\w+/;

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

const DECLARATION =
  /\b(?:(?:precios|tarifas|importes|montos|valores|prices|rates|amounts|fees)(?: [a-z]+){0,4} (?:en|in)|(?:moneda|divisa|currency)(?: es| is|:)) ([^\n\d,;|]{1,24})/;

/** «Precios en dólares», "Currency: EUR". */
export function declaredIn(text: string, folded: string): Currency | undefined {
  const found = DECLARATION.exec(folded);
  const end = found ? found.index + found[0].length : 0;
  return found?.[1] ? currencyOf(text.slice(end - found[1].length, end)) : undefined;
}

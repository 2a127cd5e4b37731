/**
 * A JavaScript number rounds an integer above 2^53, and a rounded id is another record's. So Cauce holds such an
 * integer as the text of its digits, and writes it as a number again only in a request.
 */

/** The closing quote is optional so that text which is not JSON is still read in one pass. */
export const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/g;

export const isLongInteger = (text: string): boolean => /^-?\d{16,}$/.test(text) && !Number.isSafeInteger(Number(text));

export const hasLongDigits = (text: string): boolean => /\d{16}/.test(text);

export const quoteLongIntegers = (json: string): string =>
  hasLongDigits(json) ? json.replace(STRING_OR_NUMBER, (token) => (isLongInteger(token) ? `"${token}"` : token)) : json;

export const parseExact = (json: string): unknown => JSON.parse(quoteLongIntegers(json));

/** Like `JSON.stringify`, and writes a `bigint` as a number. */
export function stringifyExact(value: unknown): string {
  // A random marker around each `bigint`, so that no text in the value can be mistaken for one.
  const mark = crypto.randomUUID();
  const json = JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? `${mark}${inner}${mark}` : inner));
  return json.replaceAll(`"${mark}`, "").replaceAll(`${mark}"`, "");
}

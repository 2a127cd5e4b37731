import type { CellObject } from "@e965/xlsx";
import { format, getFormatDateInfo, isDateFormat, isValidFormat } from "numfmt";

const DAYS_FROM_1900_TO_1904 = 1462;
const LITERAL = /"[^"]*"|\[[^\]]*\]|[\\_*]./.source;

/**
 * Turns a sheet's date format into one that reads the same in every country, keeping only the parts and words that the
 * sheet shows.
 */
function dateFormat(given: string, value: number): string {
  const codes = given.replace(new RegExp(LITERAL, "g"), "");
  if (/\[[hms]+\]/i.test(given) || /^(?:d{3,}|m{3,})$/i.test(codes)) return given;
  const { year, month, day, hours, minutes } = getFormatDateInfo(given);
  const date = day ? "yyyy-mm-dd" : year && month ? "yyyy-mm" : year ? "yyyy" : "";
  const time = hours ? "hh:mm" : minutes ? "mm:ss" : "";
  const [before = "", after = ""] = [/^"[^"]*"/, /(?<!^)(?:\\? )?"[^"]*"$/].map((end) => end.exec(given)?.[0]);
  const parts = [date, date && Number.isInteger(value) ? "" : time].filter(Boolean);
  return parts.length > 0 ? before + parts.join(" ") + after : given;
}

/** Without thousands separators or a country's decimal mark: the file does not say which its author sees. */
function numberFormat(given: string): string {
  const plain = given.replace(/\[\$([^\]-]*)[^\]]*\]/g, '"$1"').replace(/(?<=#),(?=#+0?)/g, "");
  // Programs other than Excel leave a unit unquoted, as in `0.00 USD`.
  const unit = new RegExp(`${LITERAL}|(\\p{L}[\\p{L}/]*)`, "gu");
  return isValidFormat(plain) ? plain : plain.replace(unit, (whole, word) => (word ? `"${word}"` : whole));
}

/** What the sheet shows in a cell. */
export function shownValue({ t: type, v: value, w: shown, z }: CellObject, date1904: boolean): string {
  const given = String(z ?? "General");
  if (typeof value === "string") return /[@;]/.test(given) && isValidFormat(given) ? format(given, value) : value;
  if (type !== "n" || typeof value !== "number") return shown ?? "";
  // The general format would turn a barcode into 7.5E+12.
  const plain = String(Number(value.toPrecision(15)));
  if (/^(?:General|@)$/i.test(given)) return plain;
  if (isValidFormat(given) && isDateFormat(given)) {
    const shift = date1904 && !/\[[hms]+\]/i.test(given) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(dateFormat(given, value), value + shift);
  }
  const pattern = numberFormat(given);
  return isValidFormat(pattern) ? format(pattern, value) : plain;
}

// A row of words in the middle of a price list, with no gap or style to say that it is a header.
import { hasFigures, isAmount, kindOf } from "./cell-kind";
import { isWide, type Row, textsOf } from "./grid";
import { isColumnName, namesQuantity, namesServing } from "./vocabulary";

const NEARBY_ROWS = 8;

const itemOf = (row?: Row) => textsOf(row)[0] ?? "";

/**
 * Whether the table compares plans or models, with «Precio» as a row. There, a row of words is data and not a new
 * header.
 */
export const isComparison = (rows: Row[], index: number): boolean =>
  rows
    .slice(Math.max(index - NEARBY_ROWS, 0), index + NEARBY_ROWS)
    .some((row) => hasFigures(row) && isColumnName(itemOf(row)));

/** The row's cells that have an amount above and below. */
function wordsAmongAmounts(rows: Row[], index: number): string[] {
  const row = rows[index] ?? [];
  if (!isWide(row) || hasFigures(row) || namesQuantity(itemOf(row))) return [];
  const above = rows.slice(Math.max(index - NEARBY_ROWS, 0), index);
  const around = [above.findLast(isWide), rows[index + 1]];
  const isAmong = (column: number) => around.every((other) => isAmount(other?.[column]?.text ?? ""));
  const words = row.flatMap(({ text, spans }, column) => (text && !spans && isAmong(column) ? text : []));
  return words.length > 0 && !isComparison(rows, index) ? words : [];
}

const areSeveral = (words: string[]) => words.length > 1 && new Set(words).size === words.length;

/** «Pasteles | Rebanada | Entero» or «Alitas | 6 pzas | 12 pzas». */
export function namesServings(rows: Row[], index: number): boolean {
  const words = wordsAmongAmounts(rows, index);
  return areSeveral(words) && words.every(namesServing);
}

/**
 * Whether a row of words among amounts, such as «Distrito | Días hábiles», ends the current header without being sure
 * enough to be the next.
 */
export function interruptsAmounts(rows: Row[], index: number): boolean {
  const words = wordsAmongAmounts(rows, index);
  if (!words.every((text) => kindOf(text) === "label" && text.split(" ").length <= 3)) return false;
  return areSeveral(words) || words.some((text) => namesQuantity(text.split(" ")[0] ?? ""));
}

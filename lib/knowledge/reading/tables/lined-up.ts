import { isAmount, isValue } from "./cell-kind";
import { share, toCells } from "./grid";
import type { Part } from "./with-tables";

/** Tabs, or the dots that lead the eye to a price. */
const LEADER = /\t|\.{4,}|[.…]?…[.…]+/;

/** A paragraph's lines as cells, if each of them has several. */
function rowsIn(part: Part): string[][] {
  if (part.kind !== "paragraph" || !LEADER.test(part.text)) return [];
  const lines = part.text.trim().split("\n");
  const rows = lines.map((line) => line.split(LEADER).flatMap((text) => text.trim() || []));
  return rows.every(({ length }) => length > 1) ? rows : [];
}

/** Tabs do not say which column a missing cell was in, so a list with gaps is given no columns. */
const isPriceList = (rows: string[][]) =>
  rows.length > 1 &&
  rows.every(({ length }) => length === rows[0]?.length) &&
  share(rows, (row) => isAmount(row.at(-1) ?? "")) >= 0.5;

/** Turns into tables the price lists that people make of ordinary lines. */
export function withLinedUp(parts: Part[]): Part[] {
  const all = parts.map(rowsIn);
  const endsInValue = (index: number) => all[index]?.some((row) => isValue(row.at(-1) ?? ""));
  const runs: { own: Part[]; rows: string[][] }[] = [];
  for (const [index, part] of parts.entries()) {
    // A line with no value belongs to a table only as the header of a line that has one. Otherwise it may be a lettered
    // clause.
    const rows = endsInValue(index) || endsInValue(index + 1) ? (all[index] ?? []) : [];
    const last = runs.at(-1);
    if (rows.length > 0 && last?.rows.length) {
      last.own.push(part);
      for (const row of rows) last.rows.push(row);
    } else runs.push({ own: [part], rows });
  }
  return runs.flatMap(({ own, rows }): Part[] =>
    isPriceList(rows) ? [{ kind: "table", grid: rows.map(toCells) }] : own,
  );
}

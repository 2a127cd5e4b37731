import Papa from "papaparse";
import type { Block } from "./block";
import { refusals, Unreadable } from "./refusals";
import { toCells } from "./tables/grid";
import { tableBlocks } from "./tables/table-blocks";

const DELIMITERS = ["\t", ";", "|", ","];

/** The commonest number of cells in a row, and the share of rows that have it. */
function shapeOf(text: string, delimiter: string) {
  const { data } = Papa.parse<string[]>(text.slice(0, 200_000), { delimiter, preview: 200, skipEmptyLines: true });
  const counts = new Map<number, number>();
  for (const { length } of data) if (length > 1) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [columns = 1, rows = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return { delimiter, columns, share: rows / data.length };
}

/** Excel's «Unicode text», or cells pasted from a sheet. */
export const isTabSeparated = (text: string): boolean =>
  shapeOf(text.replace(/^\t+/gm, ""), "\t").share > 0.7 && text.trim().includes("\n");

/** In `Limpieza,12,50` the price would otherwise be read as 12. */
function refuseSplitNumbers(rows: string[][]): void {
  const columns = rows.find((row) => row.filter(Boolean).length > 1 && !/\d/.test(row.join("")))?.length;
  if (!columns) return;
  for (const [index, row] of rows.entries()) {
    if (!row[columns] || rows[index - 1]?.length !== columns) continue;
    const value = /(?<=^|,)[^,\d]{0,4}\d[\d.]*,\d{2,3}(?:\.\d+)?(?=,|$| )/.exec(row.join(","))?.[0];
    if (value) throw new Unreadable(refusals.splitNumber(index + 1, value));
  }
}

export function readCsv(whole: string): Block[] {
  const [hint = "", declared] = /^"?sep=(.)"?\n/i.exec(whole) ?? [];
  const text = whole.slice(hint.length).replace(/^```\w*$/gm, "");
  // The library's own guess is misled by title rows and decimal commas. A tie goes to what prose has least of.
  const [likeliest] = DELIMITERS.map((each) => shapeOf(text, each)).sort((a, b) => b.share - a.share);
  const delimiter = declared ?? likeliest?.delimiter ?? ",";
  // A space before an opening quote would turn the quote into text.
  const tidy = text.replace(/(^|[,;|]) +(?="[^"\n]*" *(?:[,;|]|$))/gm, "$1");
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: "\n" });
  const [broken] = errors.filter(({ type }) => type === "Quotes");
  if (broken) throw new Unreadable(refusals.openQuote((hint + tidy.slice(0, broken.index)).split("\n").length));
  if (delimiter === ",") refuseSplitNumbers(data);
  // `="007"` is how exports keep a code's zeros.
  const grid = data.map((row) => toCells(row.map((cell) => cell.replace(/^="(.*)"$/, "$1"))));
  return tableBlocks(grid, { isWholeFile: true });
}

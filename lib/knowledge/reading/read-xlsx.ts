import { type CellObject, read, SSF, utils, type WorkSheet } from "@e965/xlsx";
import { checkUnpackedSize } from "./archive";
import type { Reading } from "./block";
import { refusals, Unreadable } from "./refusals";
import { tableBlocks } from "./table";
import type { Cell } from "./table-header";

/** A format that reads the same in every country. */
function dateFormat(format: string, value: number): string {
  const codes = format.replace(/"[^"]*"|\[\$[^\]]*\]|\\./g, "");
  if (/\[h+\]/i.test(codes)) return "[h]:mm";
  if (!/[dy]/i.test(codes) && /[hs]/i.test(codes)) return /h/i.test(codes) ? "hh:mm" : "mm:ss";
  return /h/i.test(codes) && !Number.isInteger(value) ? "yyyy-mm-dd hh:mm" : "yyyy-mm-dd";
}

/** What the sheet shows, without thousands separators: the file does not say which its author sees. */
function textOf({ t: type, v: value, w: shown, z }: CellObject, date1904: boolean): string {
  if (type !== "n" || typeof value !== "number") return type === "s" ? String(value) : (shown ?? "");
  const format = String(z ?? "General");
  // The general format would turn a barcode into 7.5E+12.
  const plain = String(Number(value.toPrecision(15)));
  if (/^(?:General|@)$/i.test(format)) return plain;
  if (SSF.is_date(format)) return SSF.format(dateFormat(format, value), value, { date1904 });
  try {
    return SSF.format(format.replaceAll("#,##", "").replace(/\[\$([^\]-]*)[^\]]*\]/g, '"$1"'), value);
  } catch {
    // Excel accepts formats that the library does not.
    return plain;
  }
}

function gridOf(sheet: WorkSheet, name: string, date1904: boolean): Cell[][] {
  const grid: Cell[][] = [];
  // Hidden columns hold things such as costs. Hidden rows stay: a filter left on hides them too.
  const isHidden = (column: number) => sheet["!cols"]?.[column]?.hidden;
  let columns = 0;
  // `forEach` skips the gaps, which can be a million rows.
  sheet["!data"]?.forEach((cells: CellObject[], r: number) => {
    const row: Cell[] = [];
    cells.forEach((cell, c) => {
      if (isHidden(c)) return;
      if (cell.f && (cell.v === undefined || cell.t === "z")) {
        throw new Unreadable(refusals.uncalculated(`${name}!${utils.encode_cell({ r, c })}`));
      }
      const text = cell.v === undefined || cell.t === "z" ? "" : textOf(cell, date1904);
      if (text) row[c] = { text };
    });
    if (row.length > 0) grid[r] = row;
    columns = Math.max(columns, row.length);
  });

  for (const { s: start, e: end } of sheet["!merges"] ?? []) {
    const text = grid[start.r]?.[start.c]?.text;
    for (const row of text ? grid.slice(start.r, end.r + 1) : []) {
      for (let c = start.c; c <= Math.min(end.c, columns); c++) {
        if (row && text && !isHidden(c)) row[c] = { text, spans: c > start.c };
      }
    }
  }
  return grid;
}

export function readXlsx(bytes: Buffer): Reading {
  checkUnpackedSize(bytes);
  const book = read(bytes, { dense: true, cellNF: true, cellStyles: true, cellHTML: false });
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const sheets = book.SheetNames.flatMap((name, index) => {
    const sheet = book.Sheets[name];
    const grid = sheet && !book.Workbook?.Sheets?.[index]?.Hidden ? gridOf(sheet, name, date1904) : [];
    return { name, grid, isTable: tableBlocks(grid.slice(0, 200)).some(({ kind }) => kind === "row") };
  });
  const several = sheets.filter(({ isTable }) => isTable).length > 1;
  return { blocks: sheets.flatMap(({ name, grid }) => tableBlocks(grid, { label: several ? name : "" })) };
}

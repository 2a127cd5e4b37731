import { type CellObject, read, utils, type WorkSheet } from "@e965/xlsx";
import { checkUnpackedSize, xmlFilesIn } from "@/lib/knowledge/reading/archive";
import { type Reading, withAddress } from "@/lib/knowledge/reading/block";
import { refusals, rowsLeftOut, Unreadable } from "@/lib/knowledge/reading/refusals";
import type { Cell } from "@/lib/knowledge/reading/tables/grid";
import { tableBlocks } from "@/lib/knowledge/reading/tables/table-blocks";
import { type Filter, type Look, looksIn, unstruckRuns } from "./looks";
import { shownValue } from "./shown-value";

type Sheet = { name: string; data: WorkSheet; date1904: boolean; looks: Map<string, Look>; filters: Filter[] };

const LINK_FORMULA = /^HYPERLINK\("([^"]+)"(?: *[,;] *"([^"]*)"\)$)?(?=$| *[,;)])/i;

function cellOf(cell: CellObject, address: string, { name, looks, date1904 }: Sheet): Cell {
  const look = looks.get(address) ?? {};
  const [, target = cell.l?.Target, label] = LINK_FORMULA.exec(cell.f ?? "") ?? [];
  const isEmpty = cell.v === undefined || cell.t === "z";
  if (cell.f && isEmpty && !label) throw new Unreadable(refusals.uncalculated(`${name}!${address}`));
  const whole = label ?? (isEmpty ? "" : shownValue(cell, date1904));
  const text = unstruckRuns({ runs: cell.r, ...look }) ?? (look.struck ? "" : whole);
  return { text: withAddress(text, target), strong: look.strong, fill: look.fill, struck: text !== whole };
}

/** Without hidden columns, which hold things such as costs, or hidden rows, unless it is a filter that hides them. */
function gridOf(sheet: Sheet) {
  const { data, filters } = sheet;
  const isFiltered = (r: number) => filters.some(({ s, e, isActive }) => isActive && r > s.r && r <= e.r);
  const isRowHidden = (r: number) => data["!rows"]?.[r]?.hidden && !isFiltered(r);
  const grid: Cell[][] = [];
  let columns = 0;
  // `forEach` skips the gaps, which can be a million rows.
  data["!data"]?.forEach((cells: CellObject[], r: number) => {
    const row: Cell[] = [];
    cells.forEach((cell, c) => {
      const isHidden = data["!cols"]?.[c]?.hidden || isRowHidden(r);
      const own = cellOf(isHidden ? { ...cell, f: undefined } : cell, utils.encode_cell({ r, c }), sheet);
      const heads = filters.some(({ s, e }) => r === s.r && c >= s.c && c <= e.c);
      if (own.text || own.struck) row[c] = { ...own, strong: own.strong || heads };
    });
    if (row.length > 0) grid[r] = row;
    columns = Math.max(columns, row.length);
  });

  for (const { s: start, e: end } of data["!merges"] ?? []) {
    const cell = grid[start.r]?.[start.c];
    for (const [down, row] of cell ? grid.slice(start.r, end.r + 1).entries() : []) {
      const shown = Array.from({ length: Math.min(end.c + 1, columns) - start.c }, (_, across) => start.c + across);
      for (const [across, c] of shown.filter((column) => !data["!cols"]?.[column]?.hidden).entries()) {
        if (row && cell) row[c] = { ...cell, spans: across > 0, continues: down > 0 };
      }
    }
  }
  const shown = Array.from(grid, (row = []) => Array.from(row).filter((_, c) => !data["!cols"]?.[c]?.hidden));
  const hiddenRows = grid.flatMap((_, r) => (isRowHidden(r) ? `${sheet.name}!${r + 1}` : []));
  return { grid: shown.filter((_, r) => !isRowHidden(r)), hiddenRows };
}

export function readXlsx(bytes: Buffer): Reading {
  checkUnpackedSize(bytes);
  const book = read(bytes, { dense: true, cellNF: true, cellStyles: true, cellHTML: false });
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  const looksOf = looksIn(xmlFilesIn(bytes));
  const sheets = book.SheetNames.flatMap((name, index) => {
    const data = book.Sheets[name];
    if (!data || book.Workbook?.Sheets?.[index]?.Hidden) return [];
    const { grid, hiddenRows } = gridOf({ name, data, date1904, ...looksOf(index) });
    return { name, grid, hiddenRows, isTable: tableBlocks(grid.slice(0, 200)).some(({ kind }) => kind === "row") };
  });
  const several = sheets.filter(({ isTable }) => isTable).length > 1;
  return {
    blocks: sheets.flatMap(({ name, grid }) => tableBlocks(grid, several ? { label: name } : { isWholeFile: true })),
    warning: rowsLeftOut(sheets.flatMap(({ hiddenRows }) => hiddenRows)),
  };
}

import { type Block, oneLine } from "./block";
import { type Cell, filled, headerAt, type Row, width } from "./table-header";

function describe(row: Row, header: Row): string {
  const pairs = row.map(({ text, spans }, column) => {
    const name = header[column]?.text.replace(/:$/, "");
    if (!text || (spans && (!name || name === header[column - 1]?.text))) return "";
    return name ? `${name}: ${text}` : text;
  });
  return pairs.filter(Boolean).join(" | ");
}

/** The number of cells that a typical row fills. */
function usualWidth(rows: Row[]): number {
  const widths = rows.map((row) => filled(row).length).filter((count) => count > 1);
  return widths.sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
}

/** A lone cell inside a table is a category if it is set off like one. Otherwise it is a product with no price. */
function isCategory(rows: Row[], index: number): boolean {
  const text = filled(rows[index]).join();
  const opensGroup = width(rows[index - 1]) === 0 && width(rows[index + 1]) > 1;
  return width(rows[index]) > 1 || opensGroup || text.endsWith(":");
}

/**
 * Each row with its column names. Titles and notes around the table become paragraphs. With `headed`, the format
 * itself says that the first row names the columns. `label` tells one sheet's rows from another's.
 */
export function tableBlocks(grid: (Cell | undefined)[][], { headed = false, label = "" } = {}): Block[] {
  const rows = Array.from(grid, (row = []) =>
    Array.from(row, (cell) => ({ ...cell, text: oneLine(cell?.text ?? "") })),
  );
  const table = { rows, headed, usual: usualWidth(rows), last: rows.findLastIndex((row) => filled(row).length > 1) };
  const blocks: Block[] = [];
  const note = (row: Row) => blocks.push({ kind: "paragraph", text: filled(row).join(" ") });
  let header: Row | undefined;
  let count = 0;
  let category = "";

  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] ?? [];
    const texts = filled(row);
    if (texts.length === 0) continue;
    const found = headerAt(table, index, header, count);
    const isLone = texts.length === 1;
    const isPreamble = !header && count === 0 && (isLone || texts.length <= table.usual / 2 || texts[0]?.endsWith(":"));

    if (found) {
      if (header && count === 0 && filled(header).join() !== texts.join()) note(header);
      header = found.names;
      index += found.height - 1;
      count = 0;
    } else if (isPreamble || (isLone && index > table.last && !headed)) {
      note(row);
    } else if (isLone && index < table.last && isCategory(rows, index)) {
      category = texts.join().replace(/:$/, "");
    } else {
      blocks.push({ kind: "row", text: [label, category, describe(row, header ?? [])].filter(Boolean).join(" › ") });
      count++;
    }
  }
  if (header && count === 0) note(header);
  return blocks;
}

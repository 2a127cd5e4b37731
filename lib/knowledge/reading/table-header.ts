/** `spans` marks the second and later columns of a merged cell, which repeat its text. */
export type Cell = { text: string; spans?: boolean };
export type Row = Cell[];

/** `usual` is how many cells a typical row fills, and `last` is the last row that fills more than one. */
type Table = { rows: Row[]; headed: boolean; usual: number; last: number };

export const toCells = (texts: string[]): Row => texts.map((text) => ({ text }));
export const filled = (row: Row = []) => row.filter(({ text, spans }) => text && !spans).map(({ text }) => text);
export const width = (row: Row = []) => row.filter(({ text }) => text).length;

const FIGURE = /^[-(]?(?:[A-Z]{0,3} ?\p{Sc}|[A-Z]{3} |S\/\.?)? ?-?\d[\d.,'’ /:-]*(?:\p{Sc}|%|[A-Z]{3})?\)?$/u;

/** An amount or a date. Years are left out, because they name columns. */
const hasFigures = (row?: Row) => filled(row).some((text) => FIGURE.test(text) && !/^20[1-4]\d$/.test(text));

function isFirstHeader({ rows, usual }: Table, index: number): boolean {
  const [row = [], next = []] = rows.slice(index, index + 2);
  // Quantities can name columns too, beside an empty corner.
  if (hasFigures(row)) return !row[0]?.text && Boolean(next[0]?.text) && width(next) === width(row) + 1;
  const names = filled(row);
  const isLabelled = names[0]?.endsWith(":") && !names[1]?.endsWith(":");
  return width(row) > usual / 2 && !isLabelled;
}

/** The header again, the real one after a line such as «Company | Acme», or that of another table further down. */
function isLaterHeader({ rows }: Table, index: number, header: Row, rowsUnderIt: number): boolean {
  const [row, next, names, known] = [rows[index], rows[index + 1], filled(rows[index]), filled(header)];
  if (names.join() === known.join()) return true;
  if (hasFigures(row) || !hasFigures(next) || width(row) < width(next)) return false;
  const standsApart = filled(rows[index - 1]).length < 2;
  if (rowsUnderIt === 0) return standsApart || width(row) > width(header);
  return standsApart && (width(row) !== width(header) || names.some((name) => known.includes(name)));
}

/** Whether the next row holds the names under a group's («Precio» over «Menudeo» and «Mayoreo»), or their units. */
function hasTwoLevels({ rows }: Table, index: number): boolean {
  const [row = [], next = [], third = []] = rows.slice(index, index + 3);
  if (width(next) === 0 || hasFigures(row) || hasFigures(next)) return false;
  if (row.some(({ spans }, column) => spans && next[column]?.text && !next[column].spans)) return true;
  // A CSV keeps only the gaps that merged cells leave.
  const first = third.findIndex(({ text }) => text);
  const repeats = new Set(filled(next)).size < filled(next).length && width(row) < width(next);
  return hasFigures(third) && (repeats || (Boolean(row[first]?.text) && !next[first]?.text));
}

function joinLevels(upper: Row, lower: Row): Row {
  let group = "";
  const names = Array.from({ length: Math.max(upper.length, lower.length) }, (_, column) => {
    const own = lower[column]?.text.replace(/^-$/, "");
    group = upper[column]?.text || (own ? group : "");
    return [...new Set([group, own])].filter(Boolean).join(" ");
  });
  return toCells(names);
}

/** The column names that start at this row, if any do, and how many rows they take. */
export function headerAt(table: Table, index: number, current: Row | undefined, rowsSoFar: number) {
  const [row = [], next = []] = table.rows.slice(index, index + 2);
  if (filled(row).length < 2 || (index >= table.last && !table.headed)) return undefined;
  const twoLevels = hasTwoLevels(table, index);
  // A few lines of figures, such as a date or a phone number, may come before the table.
  const mayStart = rowsSoFar === 0 || (rowsSoFar < 4 && width(table.rows[index - 1]) < 2);
  const isHeader = current
    ? isLaterHeader(table, index, current, rowsSoFar)
    : (table.headed && index === 0) || (mayStart && (twoLevels || isFirstHeader(table, index)));
  if (!isHeader) return undefined;
  return twoLevels ? { names: joinLevels(row, next), height: 2 } : { names: row, height: 1 };
}

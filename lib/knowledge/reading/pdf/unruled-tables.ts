import { isFigure } from "@/lib/knowledge/reading/tables/cell-kind";
import type { Row } from "@/lib/knowledge/reading/tables/grid";
import type { Line } from "./lines";
import { middleOf, overlap, piecesOf, type Run, rightOf, wordsIn } from "./runs";

const nearest = (scores: number[]) => scores.indexOf(Math.max(...scores));
const columnOf = (cell: Run, columns: Run[]) => nearest(columns.map((column) => overlap(cell, column)));
const fullest = (lines: Line[]) =>
  lines.reduce((most: Run[], { cells }) => (cells.length > most.length ? cells : most), []);
const hasFigures = (line?: Line) => Boolean(line?.cells.some(({ text }) => isFigure(text.trim())));

/** Figures that stand so close that they were read as one text are parted, if that leaves one under each cell above. */
export function partLike(line: Line, above?: Line): Line {
  if (!above || line.cells.length >= above.cells.length || above.bottom - line.y > line.size * 2.5) return line;
  const words = line.cells.flatMap(wordsIn);
  const cells = above.cells.map((_, column) =>
    piecesOf(words.filter((word) => columnOf(word, above.cells) === column)),
  );
  const fits = cells.every(([cell, more], column) => cell && !more && (column === 0 || isFigure(cell.text)));
  return fits ? { ...line, cells: cells.flat() } : line;
}

/** As wide as their widest cell among the lines that fill them all. */
function columnsIn(lines: Line[]): Run[] {
  const model = fullest(lines);
  const full = lines.filter(({ cells }) => cells.length === model.length);
  return model.map((column, index) => {
    const cells = full.slice(0, 500).flatMap(({ cells }) => cells[index] ?? []);
    const x = Math.min(...cells.map((cell) => cell.x));
    return { ...column, x, width: Math.max(...cells.map(rightOf)) - x };
  });
}

/** A line with empty cells is laid under the columns. */
function rowOf({ cells }: Line, columns: Run[]): Row {
  const isLone = cells.length === 1 && !isFigure(cells[0]?.text.trim() ?? "");
  const placeOf = (cell: Run, index: number) =>
    cells.length === columns.length ? index : isLone && cell.strong ? 0 : columnOf(cell, columns);
  const places = cells.map(placeOf);
  return columns.map((_, column) => {
    const own = cells.filter((_, index) => places[index] === column);
    return { text: own.map(({ text }) => text).join(" "), strong: own.every(({ strong }) => strong) };
  });
}

/** Names that are centred over their groups of columns, as «Temporada alta» is over «Adulto» and «Niño». */
function groupRow(line: Line, columns: Run[]): Row | undefined {
  const groups = line.cells.filter((cell) => columnOf(cell, columns) > 0);
  const size = (columns.length - 1) / groups.length;
  if (size < 2 || !Number.isInteger(size) || hasFigures(line)) return undefined;
  const isOver = (cell: Run, group: number) =>
    middleOf(cell) > (columns[group * size + 1]?.x ?? 0) && cell.x < rightOf(columns[(group + 1) * size] ?? cell);
  // Group names that are aligned with their first column need no spreading: the empty cells after them show their
  // extent.
  const startsColumn = (cell: Run) => columns.some(({ x }) => Math.abs(x - cell.x) < 1);
  if (groups.every(startsColumn) || !groups.every(isOver)) return undefined;
  const spread = groups.flatMap(({ text, strong }) =>
    Array.from({ length: size }, (_, at) => ({ text, strong, spans: at > 0 })),
  );
  return [...rowOf(line, columns).slice(0, 1), ...spread];
}

/** Whether lines stand in the same columns as the table above them. */
function alignsWith(lines: Line[], columns: Run[]): boolean {
  const cells = fullest(lines);
  const places = new Set(cells.map((cell) => columnOf(cell, columns)));
  return (
    places.size === cells.length &&
    cells.every((cell) => columns.some((column) => overlap(cell, column) > -cell.size * 2))
  );
}

/** The rows of each table in a run of lines that have cells. A title or a gap starts another if the columns change. */
export function unruledTables(lines: Line[]): Row[][] {
  const stretches: Line[][] = [];
  const drops = lines.map((line, index) => (lines[index - 1]?.bottom ?? line.y) - line.y);
  const usual = drops.slice(1).sort((a, b) => a - b)[Math.floor((drops.length - 2) / 2)] ?? 0;
  const afterGap = new Set(lines.filter(({ size }, index) => (drops[index] ?? 0) > usual + size * 0.8));
  for (const [index, line] of lines.entries()) {
    const isApart = line.cells.length === 1 || afterGap.has(line) || (drops[index] ?? 0) < 0;
    // A title stays with the rows under it.
    if (index === 0 || (isApart && lines[index - 1]?.cells.length !== 1)) stretches.push([]);
    stretches.at(-1)?.push(line);
  }

  const tables: Line[][] = [];
  for (const stretch of stretches) {
    const table = tables.at(-1);
    if (table && (table.length === 1 || alignsWith(stretch, columnsIn(table.slice(0, 200))))) table.push(...stretch);
    else tables.push(stretch);
  }
  return tables.map((table) => {
    const columns = columnsIn(table);
    const isData = (line: Line) => hasFigures(line) && line.cells.some((cell) => columnOf(cell, columns) === 0);
    return table.flatMap((line, index) => {
      const isTop = index < 3 && line.cells.length > 1 && !table.slice(0, index + 2).some(isData);
      const row = (isTop && groupRow(line, columns)) || rowOf(line, columns);
      return afterGap.has(line) ? [[], row] : [row];
    });
  });
}

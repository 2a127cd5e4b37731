import { isLevel, type Run } from "./runs";

/** A line of prose, or a table's row with each cell whole. `bottom` is its last baseline. */
export type Line = { cells: Run[]; y: number; bottom: number; size: number };

/** Pieces of text one under another: a paragraph or a cell. */
type Stack = [Run, ...Run[]];

/** A stack of more lines than this is a column of prose, not a cell. */
const MAX_CELL_LINES = 8;

const left = (stack: Stack) => Math.min(...stack.map(({ x }) => x));
const right = (stack: Stack) => Math.max(...stack.map(({ x, width }) => x + width));
const last = (stack: Stack) => stack.at(-1) ?? stack[0];
const overlaps = (stack: Stack, { x, width }: Run) => x < right(stack) && x + width > left(stack);

function isUnder(stack: Stack, piece: Run): boolean {
  const above = last(stack);
  const drop = above.y - piece.y;
  return drop > 0 && drop < above.size * 1.5 && Math.abs(above.size - piece.size) < 0.5 && overlaps(stack, piece);
}

function isBeside(row: Stack[], piece: Run): boolean {
  const cell = row.at(-1);
  if (!cell || cell.length > MAX_CELL_LINES || piece.x < right(cell)) return false;
  // Allow for a piece that starts above the row's text, as a taller cell does when it is centred vertically.
  const bottom = Math.min(...row.map((stack) => last(stack).y));
  return piece.y > bottom - piece.size * 0.7 && piece.y < cell[0].y + piece.size * 5;
}

function toLines(row: Stack[]): Line[] {
  if (row.length === 1) return row.flat().map((run) => ({ cells: [run], y: run.y, bottom: run.y, size: run.size }));
  const cells = row.map((stack) => ({
    ...stack[0],
    text: stack.map(({ text }) => text).join(" "),
    x: left(stack),
    width: right(stack) - left(stack),
  }));
  const baselines = row.flat().map(({ y }) => y);
  return [{ cells, y: Math.max(...baselines), bottom: Math.min(...baselines), size: cells[0]?.size ?? 0 }];
}

/** Text is taken in the order in which it was drawn: cell after cell, and column after column. */
export function linesOf(pieces: Run[]): Line[] {
  const rows: Stack[][] = [];
  for (const [index, piece] of pieces.entries()) {
    const row = rows.at(-1) ?? [];
    const [cell, ...others] = row.filter((stack) => overlaps(stack, piece));
    const next = pieces[index + 1];
    const hasNeighbour = isLevel(piece, next);
    const isLastCell = cell === row.at(-1) && (!hasNeighbour || (cell && next && next.x >= right(cell)));
    // Some programs draw a row line by line, and come back for the rest of a cell.
    const wraps =
      cell && others.length === 0 && isUnder(cell, piece) && (isLastCell || (cell !== row[0] && !hasNeighbour));
    if (wraps) cell.push(piece);
    else if (isBeside(row, piece)) row.push([piece]);
    else rows.push([[piece]]);
  }
  return rows.flatMap(toLines);
}

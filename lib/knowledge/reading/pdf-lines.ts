/** Text on a page, in points. `y` is its first baseline, and grows upwards. */
export type Run = { text: string; x: number; y: number; width: number; size: number };

/** A line of prose, or a table's row with each cell whole. `bottom` is its last baseline. */
export type Line = { cells: Run[]; y: number; bottom: number; size: number };

/** Pieces of text one under another: a paragraph or a cell. */
type Stack = [Run, ...Run[]];

/** More than this is a column of prose. */
const MAX_CELL_LINES = 8;

const left = (stack: Stack) => Math.min(...stack.map(({ x }) => x));
const right = (stack: Stack) => Math.max(...stack.map(({ x, width }) => x + width));
const last = (stack: Stack) => stack.at(-1) ?? stack[0];
const isLevel = (a: Run, b?: Run) => b !== undefined && Math.abs(a.y - b.y) <= Math.max(a.size, b.size) * 0.45;
const overlaps = (stack: Stack, { x, width }: Run) => x < right(stack) && x + width > left(stack);

/** Joins the runs that are no more than a space apart. */
function piecesOf(runs: Run[]): Run[] {
  const pieces: Run[] = [];
  for (const run of runs.filter(({ text }) => text.trim())) {
    const piece = pieces.at(-1);
    const gap = piece ? run.x - piece.x - piece.width : 0;
    // A bullet or a lone currency sign belongs to what follows it.
    const isMarker = /^(?:[^\p{L}\p{N}-]|\d+[.)])$/u.test(piece?.text.trim() ?? "");
    if (piece && isLevel(run, piece) && gap > -run.size && (gap <= run.size * 0.8 || isMarker)) {
      piece.text += (gap > run.size * 0.1 ? " " : "") + run.text;
      piece.width = run.x + run.width - piece.x;
    } else pieces.push({ ...run });
  }
  return pieces;
}

function isUnder(stack: Stack, piece: Run): boolean {
  const above = last(stack);
  const drop = above.y - piece.y;
  return drop > 0 && drop < above.size * 1.5 && Math.abs(above.size - piece.size) < 0.5 && overlaps(stack, piece);
}

function isBeside(row: Stack[], piece: Run): boolean {
  const cell = row.at(-1);
  if (!cell || cell.length > MAX_CELL_LINES || piece.x < right(cell)) return false;
  // A taller cell that is centred starts higher.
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
export function linesOf(runs: Run[]): Line[] {
  const rows: Stack[][] = [];
  const pieces = piecesOf(runs);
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

import { middleOf, piecesOf, type Run, rightOf, wordsIn } from "./runs";

/** A straight line on the page, `at` some y if it goes across and at some x if it goes down. */
export type Rule = { at: number; from: number; to: number };
export type Rules = { across: Rule[]; down: Rule[] };

type Matrix = [number, number, number, number, number, number];
type Point = [number, number];
type Drawing = { fnArray: number[]; argsArray: unknown[][] };

/** Lines closer than this are one, as the two of a double border are. */
export const NEAR = 3;
/** A page with more lines than this is taken for a picture. */
const MAX_RULES = 1000;
/** How many numbers follow each of pdf.js's path commands: move, line, two curves and close. */
const OPERANDS = [2, 2, 6, 4, 0];

const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number): Point => [a * x + c * y + e, b * x + d * y + f];

function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn = outer.with(4, 0).with(5, 0) as Matrix;
  return [...apply(turn, a, b), ...apply(turn, c, d), ...apply(outer, e, f)];
}

function shapesOf(path: Float32Array, matrix: Matrix): Point[][] {
  const shapes: Point[][] = [];
  for (let at = 0; at < path.length; at++) {
    const command = path[at] ?? 0;
    at += OPERANDS[command] ?? 0;
    if (command === 0) shapes.push([]);
    const shape = shapes.at(-1) ?? [];
    shape.push(command === 4 ? (shape[0] ?? [0, 0]) : apply(matrix, path[at - 1] ?? 0, path[at] ?? 0));
  }
  return shapes;
}

/** Pieces of one line become one rule: programs draw a border cell by cell. */
function joinRules(pieces: Rule[]): Rule[] {
  let at = Number.NEGATIVE_INFINITY;
  const snapped = pieces
    .sort((a, b) => a.at - b.at)
    .map((piece) => {
      if (piece.at - at > NEAR) at = piece.at;
      return { ...piece, at };
    });
  const rules: Rule[] = [];
  for (const piece of snapped.sort((a, b) => a.at - b.at || a.from - b.from)) {
    const last = rules.at(-1);
    if (last?.at === piece.at && piece.from <= last.to + NEAR) last.to = Math.max(last.to, piece.to);
    else rules.push(piece);
  }
  return rules.length > MAX_RULES ? [] : rules;
}

/** The lines that a page strokes, and the rectangles that it fills so thin that they are lines. */
export function rulesIn({ fnArray, argsArray }: Drawing, ops: Record<string, number>, viewport: number[]): Rules {
  const rules: Rules = { across: [], down: [] };
  function add(points: Point[]) {
    const [[left, right], [bottom, top]] = [0, 1].map((axis) => {
      const values = points.map((point) => point[axis] ?? 0);
      return [Math.min(...values), Math.max(...values)];
    }) as [Point, Point];
    const [isFlat, isUpright] = [top - bottom < NEAR, right - left < NEAR];
    if (isFlat && !isUpright) rules.across.push({ at: (top + bottom) / 2, from: left, to: right });
    if (isUpright && !isFlat) rules.down.push({ at: (left + right) / 2, from: bottom, to: top });
  }

  const saved: Matrix[] = [];
  let matrix = multiply([1, 0, 0, -1, 0, 0], viewport as Matrix);
  for (const [index, op] of fnArray.entries()) {
    const args = argsArray[index] ?? [];
    if (op === ops.save || op === ops.paintFormXObjectBegin) saved.push(matrix);
    if (op === ops.restore || op === ops.paintFormXObjectEnd) matrix = saved.pop() ?? matrix;
    if (op === ops.transform) matrix = multiply(matrix, args as Matrix);
    if (op === ops.paintFormXObjectBegin && args[0]) matrix = multiply(matrix, args[0] as Matrix);
    if (op !== ops.constructPath) continue;
    const [paint, [path]] = args as [number, [Float32Array | null]];
    for (const shape of path && paint !== ops.endPath ? shapesOf(path, matrix) : []) {
      if (paint !== ops.fill && paint !== ops.eoFill) for (const at of shape.keys()) add(shape.slice(at, at + 2));
      else if (shape.length <= 6) add(shape);
    }
  }
  return { across: joinRules(rules.across), down: joinRules(rules.down) };
}

/** Parts the text of cells that stand so close that the library joined them, and empties what is crossed out. */
export function applyRules(runs: Run[], { across, down }: Rules): Run[] {
  let previous: Run | undefined;
  return runs.flatMap((run) => {
    const isAt = ({ at }: Rule, low: number, high: number) =>
      at > run.y + run.size * low && at < run.y + run.size * high;
    const walls = down.filter(({ from, to }) => from < run.y + run.size * 0.3 && to > run.y + run.size * 0.3);
    // Lines that cross the text out. A cell border behind merged text is not one: it starts before the text and ends at
    // a vertical line.
    const strokes = across.filter(
      (rule) =>
        isAt(rule, 0.18, 0.5) && !(rule.from < run.x - NEAR && walls.some(({ at }) => Math.abs(at - rule.to) < NEAR)),
    );
    const isCut = strokes.length > 0 || walls.some(({ at }) => at > run.x && at < rightOf(run));
    const parts = (isCut ? wordsIn(run) : [run]).map((part) => {
      const [last, middle] = [previous ? middleOf(previous) : part.x, middleOf(part)];
      previous = part;
      const struck = strokes.some(({ from, to }) => from < middle && to > middle);
      return {
        ...part,
        struck,
        text: struck ? "" : part.text,
        startsCell: walls.some(({ at }) => at > last && at < middle),
      };
    });
    return parts.some(({ struck }) => struck) ? parts : piecesOf(parts);
  });
}

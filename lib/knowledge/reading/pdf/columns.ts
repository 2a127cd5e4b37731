import { isAmount } from "@/lib/knowledge/reading/tables/cell-kind";
import { share } from "@/lib/knowledge/reading/tables/grid";
import { byBaseline, type Run, rightOf } from "./runs";

const MIN_COLUMN_WIDTH = 90;
const MAX_TRIES = 12;

const isPhrase = ({ text }: Run) => text.trim().split(" ").length >= 4 || /\p{Script=Han}.{8}/u.test(text);
const startsLow = (run?: Run) => /^\p{Ll}/u.test(run?.text ?? "");

/** Its lines end sentences or run on into the next, which a table's first column does not. */
function isProse(lines: Run[][]): boolean {
  const firsts = lines.flatMap(([first]) => first ?? []);
  const flowing = firsts.filter(
    (run, index) => /[.,;。]$/.test(run.text.trim()) || startsLow(run) || startsLow(firsts[index + 1]),
  );
  return firsts.length > 1 && share(firsts, isPhrase) >= 0.5 && flowing.length >= firsts.length / 2;
}

/** Items with their prices, as each half of a menu is. */
function isList(lines: Run[][]): boolean {
  const priced = lines.filter(
    (line) => line.length > 1 && isAmount(line.at(-1)?.text ?? "") && !isAmount(line[0]?.text ?? ""),
  );
  return priced.length > 1 && priced.length >= lines.length / 3;
}

/** The stretches of lines that leave a gutter free just before `x`. */
function stretchesAt(lines: Run[][], x: number): Run[][][] {
  const stretches: Run[][][] = [[]];
  for (const line of lines) {
    if (line.some((run) => run.x < x - 1 && rightOf(run) > x - 1)) stretches.push([]);
    else stretches.at(-1)?.push(line);
  }
  return stretches.filter(({ length }) => length > 1);
}

function splitAt(pieces: Run[], stretch: Run[][], x: number): Run[][] | undefined {
  const isLeft = (run: Run) => run.x < x - 1;
  const drawn = (lines: Run[][]) => {
    const own = new Set(lines.flat());
    return pieces.filter((run) => own.has(run));
  };
  const turns = drawn(stretch).filter((run, index, all) => isLeft(run) !== isLeft(all[index - 1] ?? run)).length;
  // If the text was not drawn one whole column after the other, short cells at the end are a table below the columns.
  const isCells = (line: Run[]) => line.length > 1 && !line.some((run) => isPhrase(run) || startsLow(run));
  const end = turns > 1 ? stretch.findIndex((line, index) => index > 1 && isCells(line)) : -1;
  const inside = drawn(end === -1 ? stretch : stretch.slice(0, end));
  const [left, right] = [inside.filter(isLeft), inside.filter((run) => !isLeft(run))];
  const [leftLines, rightLines] = [byBaseline(left), byBaseline(right)];
  // Two lists side by side look like one wide table. The only difference is that the left one was drawn whole first.
  const isColumn = (lines: Run[][]) => isProse(lines) || (turns === 1 && isList(lines));
  if (!isColumn(leftLines) || !isColumn(rightLines)) return undefined;

  // These are tables, not columns of prose: long texts drawn cell by cell, or questions with an answer beside each.
  const isCellByCell = turns > 2 && turns < Math.min(leftLines.length, rightLines.length) * 2 - 3;
  const asks = (run: Run) => run.text.trim().endsWith("?");
  if (isCellByCell || (turns > 1 && left.some(asks) && !right.some(asks))) return undefined;

  const own = new Set(inside);
  const top = stretch[0]?.[0]?.y ?? 0;
  const rest = pieces.filter((run) => !own.has(run));
  return [rest.filter(({ y }) => y > top), left, right, rest.filter(({ y }) => y <= top)];
}

/** A page's text in the parts that are read one after another, so that no line runs across two columns. */
export function columnsOf(pieces: Run[]): Run[][] {
  const margin = pieces.reduce((least, { x }) => Math.min(least, x), Number.POSITIVE_INFINITY);
  const starts = pieces.filter(({ text }) => !isAmount(text)).map(({ x }) => Math.floor(x));
  const gutters = [...new Set(starts)].filter(
    (x) => x > margin + MIN_COLUMN_WIDTH && starts.indexOf(x) !== starts.lastIndexOf(x),
  );
  const lines = byBaseline(pieces);
  for (const x of gutters.sort((a, b) => a - b).slice(0, MAX_TRIES)) {
    for (const stretch of stretchesAt(lines, x)) {
      const parts = splitAt(pieces, stretch, x);
      if (parts) return parts.flatMap(columnsOf);
    }
  }
  return [pieces];
}

import { isFigure } from "@/lib/knowledge/reading/tables/cell-kind";
import type { Row } from "@/lib/knowledge/reading/tables/grid";
import { NEAR, type Rule, type Rules } from "./rules";
import { byBaseline, middleOf, piecesOf, type Run, rightOf } from "./runs";

export type RuledTable = { rows: Row[]; runs: Run[]; top: number; left: number; right: number };

/** A box with more lines than this frames a column of prose. */
const MAX_CELL_LINES = 15;

const reaches = ({ from, to }: Rule, value: number) => value > from - NEAR && value < to + NEAR;
const heightOf = ({ y, size }: Run) => y + size * 0.3;

/** The sets of rules that touch one another. */
function framesOf({ across, down }: Rules): Rules[] {
  let frames: Rules[] = [];
  for (const wall of down) {
    const met = across.filter((rule) => reaches(rule, wall.at) && reaches(wall, rule.at));
    const joined = frames.filter((frame) => frame.across.some((rule) => met.includes(rule)));
    frames = frames.filter((frame) => !joined.includes(frame));
    frames.push({
      across: [...new Set([...met, ...joined.flatMap((frame) => frame.across)])],
      down: [wall, ...joined.flatMap((frame) => frame.down)],
    });
  }
  return frames.filter((frame) => frame.across.length > 0);
}

/** Where the rules stand, and where those that cross them end: a table may have no outer border. */
function edgesOf(rules: Rule[], crossing: Rule[]): number[] {
  const ends = [Math.min(...crossing.map(({ from }) => from)), Math.max(...crossing.map(({ to }) => to))];
  const all = [...rules.map(({ at }) => at), ...ends].sort((a, b) => a - b);
  return all.filter((edge, index) => index === 0 || edge - (all[index - 1] ?? 0) > NEAR * 1.5);
}

const linesIn = (runs: Run[]) =>
  byBaseline(runs).map((line) =>
    piecesOf(line)
      .map(({ text }) => text.trim())
      .join(" "),
  );

/** Rules under only the header, or between groups, leave several rows in one box. */
function holdsSeveralRows(band: string[][], bands: number): boolean {
  return band.some((lines) => {
    const isList = lines.length > 1 && (lines.every(isFigure) || (bands <= 2 && lines.length > 2));
    return (
      lines.length > MAX_CELL_LINES || (isList && band.some((other) => other !== lines && other.length >= lines.length))
    );
  });
}

function tableIn(frame: Rules, all: Run[]): RuledTable | undefined {
  const [xs, ys] = [edgesOf(frame.down, frame.across), edgesOf(frame.across, frame.down).reverse()];
  if (xs.length < 3 || ys.length < 2 || xs.length * ys.length > 10_000) return undefined;
  const between = (edges: number[], index: number) => ((edges[index] ?? 0) + (edges[index + 1] ?? 0)) / 2;
  const isDrawn = (rules: Rule[], edge = 0, through: number) =>
    rules.some((rule) => Math.abs(rule.at - edge) <= NEAR * 1.5 && rule.from < through && rule.to > through);

  const places = ys.slice(1).map(() => xs.slice(1).map((): Run[] => []));
  for (const run of all) {
    places[ys.findIndex((y) => y < heightOf(run)) - 1]?.[xs.findIndex((x) => x > middleOf(run)) - 1]?.push(run);
  }
  const runs = places.flat(2);

  // Grid positions with no line between them are one merged cell, unless each has text that stays on its own side.
  const boxes: Run[][][] = [];
  for (const [r, row] of places.entries()) {
    const line: Run[][] = [];
    for (const [c, own] of row.entries()) {
      const [before, above, x = 0] = [line[c - 1], boxes[r - 1]?.[c], xs[c]];
      const isApart =
        own.length > 0 && before?.length && [...own, ...before].every((run) => run.x > x || rightOf(run) < x);
      const merged =
        (above && !isDrawn(frame.across, ys[r], between(xs, c)) && above) ||
        (before && !isApart && !isDrawn(frame.down, x, between(ys, r)) && before);
      if (merged) merged.push(...own);
      line.push(merged || own);
    }
    boxes.push(line);
  }

  const bands = boxes.map((line) => [...new Set(line)].map(linesIn));
  if (runs.length < 2 || bands.some((band) => holdsSeveralRows(band, bands.length))) return undefined;
  const rows = boxes.map((line, r) =>
    line.map((box, c) => ({
      text: linesIn(box).join("\n"),
      spans: box === line[c - 1],
      continues: box === boxes[r - 1]?.[c],
      strong: box.every(({ strong }) => strong),
      struck: box.some(({ struck }) => struck),
    })),
  );
  return { rows, runs, top: ys[0] ?? 0, left: xs[0] ?? 0, right: xs.at(-1) ?? 0 };
}

/** The tables whose cells are drawn, from the top down. One that holds another is left to be read as text. */
export function ruledTables(runs: Run[], rules: Rules): RuledTable[] {
  const found = framesOf(rules).flatMap((frame) => tableIn(frame, runs) ?? []);
  const taken = new Set<Run>();
  const innermost = found
    .sort((a, b) => a.runs.length - b.runs.length)
    .filter((table) => {
      if (table.runs.some((run) => taken.has(run))) return false;
      for (const run of table.runs) taken.add(run);
      return true;
    });
  return innermost.sort((a, b) => b.top - a.top || a.left - b.left);
}

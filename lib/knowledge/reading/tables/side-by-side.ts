import { hasFigures, isValue } from "./cell-kind";
import { cellsOf, firstColumn, isBlank, isLone, isWide, type Row, share, textsOf } from "./grid";

/** Whether what is on the right of a column is a list of its own, rather than more about the items on its left. */
function standsAlone(left: Row[], right: Row[], hasGutter: boolean): boolean {
  const [own, other] = [left.filter(isWide), right.filter(isWide)];
  if (own.length < 2 || other.length < 2) return false;
  if (share(other.slice(1), (row) => isValue(textsOf(row)[0] ?? "")) > 0.5) return false;
  const [names, otherNames] = [textsOf(own[0]), textsOf(other[0])];
  const shared = names.filter((name) => otherNames.includes(name) && !isValue(name)).length;
  const top = left.findIndex((row) => !isBlank(row));
  const areTitled = [left[top], right[top]].every((row) => isLone(row) && firstColumn(row) <= Number(hasGutter));
  if (areTitled && names.length === otherNames.length && own.some(hasFigures) && other.some(hasFigures)) return true;
  if (!hasGutter) return shared === names.length && shared === otherNames.length;
  const endsElsewhere = left.findLastIndex(isWide) !== right.findLastIndex(isWide);
  const hasNoGaps = !right.slice(right.findIndex(isWide), right.findLastIndex(isWide)).some(isBlank);
  return shared > 0 || (endsElsewhere && hasNoGaps && own.some(hasFigures) && other.some(hasFigures));
}

/** Tables that stand beside one another, each as a grid of its own. */
export function splitSideBySide(rows: Row[]): Row[][] {
  const sample = rows.slice(0, 200);
  const width = Math.min(Math.max(0, ...sample.map(({ length }) => length)), 50);
  const from = (grid: Row[], start: number, end?: number) => grid.map((row) => row.slice(start, end));
  for (let column = 2; column < width - 1; column++) {
    const hasGutter = from(sample, column, column + 1).every((row) => cellsOf(row).length === 0);
    if (!standsAlone(from(sample, 0, column), from(sample, column), hasGutter)) continue;
    // A title that is merged across both is the title of each.
    const right = from(rows, column).map((row) =>
      row.map((cell, index) => (index === 0 && cell.spans ? { ...cell, spans: false } : cell)),
    );
    return [from(rows, 0, column), ...splitSideBySide(right)];
  }
  return [rows];
}

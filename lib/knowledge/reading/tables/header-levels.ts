import { hasFigures, isAmount, kindOf } from "./cell-kind";
import { cellsOf, firstColumn, isBlank, isLone, isStrong, isWide, type Row, textsOf, toCells } from "./grid";

const MAX_LEVELS = 4;

/** Whether `lower` is a second header row: names under a group («Menudeo» and «Mayoreo» under «Precio»), or units. */
function isLevelUnder(upper: Row, lower: Row, rest: Row[]): boolean {
  const body = rest.filter(isWide);
  if (isBlank(lower) || body.length === 0 || hasFigures(upper)) return false;
  if ([upper, lower].every((row) => isWide(row) && cellsOf(row).every(({ heads }) => heads))) return true;

  const corner = Math.min(...[upper, lower, ...body].map(firstColumn));
  const hasNoItem = !lower[corner]?.text || Boolean(lower[corner].continues);
  // A one-cell row is a unit only if there are amounts under it. Otherwise it is a category.
  if (isLone(lower) && !body.some((row) => isAmount(row[firstColumn(lower)]?.text ?? ""))) return false;
  const owns = (column: number) => Boolean(lower[column]?.text) && !lower[column]?.spans;
  const splitsMerged = upper.some(
    ({ text, spans }, column) =>
      owns(column) && (spans || (text && text === upper[column - 1]?.text && kindOf(text) === "label")),
  );
  // A CSV keeps only the gaps that merged cells leave.
  const groups = upper.flatMap(({ text }, column) => (text && column > corner ? column : []));
  const splitsGaps = groups.length > 0 && groups.every((column) => !upper[column + 1]?.text && owns(column + 1));

  if (hasFigures(lower)) {
    return hasNoItem && (splitsMerged || splitsGaps) && !textsOf(lower).some((text) => kindOf(text) === "money");
  }
  if (splitsMerged) return hasNoItem || isStrong(lower) || body.some(hasFigures);
  const repeats = new Set(textsOf(lower)).size < textsOf(lower).length && textsOf(upper).length < textsOf(lower).length;
  return body.some(hasFigures) && (hasNoItem || repeats || (splitsGaps && !upper[corner]?.text));
}

/** The rows that a header would take, if one starts here. */
export function levelsAt(rows: Row[], index: number): Row[] {
  let end = index + 1;
  while (end - index < MAX_LEVELS && isLevelUnder(rows[end - 1] ?? [], rows[end] ?? [], rows.slice(end + 1, end + 5)))
    end++;
  return rows.slice(index, end);
}

/** One name for each column: «Temporada alta Fin de semana Niño». */
export function joinLevels(levels: Row[]): Row {
  let previous: string[] = [];
  const names = Array.from({ length: Math.max(...levels.map(({ length }) => length)) }, (_, column) => {
    const own = levels.map((row) => row[column]?.text.replace(/^-$/, "") ?? "");
    // A gap above a name belongs to the group on its left.
    const first = own.findIndex(Boolean);
    previous = own.map((text, level) => (level < first ? (previous[level] ?? "") : text));
    const name = [...new Set(previous)].filter(Boolean).join(" ");
    // The top-left cell names the first column, so it does not carry over to the next ones as a group.
    if (column === 0 && !own.at(-1)) previous = [];
    return name;
  });
  return toCells(names);
}

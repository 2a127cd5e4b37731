// A wrong name is worse than none, so a row names the columns only when there is evidence that it does.
import { hasFigures, isAmount, isFigure, isValue, kindOf } from "./cell-kind";
import { cellsOf, firstColumn, isBlank, isCapitals, isStrong, isWide, type Row, share, textsOf } from "./grid";
import { joinLevels, levelsAt } from "./header-levels";
import { isComparison, namesServings } from "./interruptions";
import { hasColumnWord, isColumnName, namesPrice, namesQuantity } from "./vocabulary";

export type Header = { names: Row; levels: Row[] };

/** Where a row stands: before any header, after a blank row or a title, or right under another row. */
export type Place = "first" | "apart" | "within";

const SAMPLE_ROWS = 30;

const columnOf = (rows: Row[], column: number) => rows.flatMap((row) => row[column]?.text || []);
export const isSameRow = (a: Row, b?: Row) => textsOf(a).join("\n") === textsOf(b).join("\n");

/** The first rows from `start` on, as far as a blank one. */
export function sampleFrom(rows: Row[], start: number): Row[] {
  const sample: Row[] = [];
  for (const row of rows.slice(start, start + SAMPLE_ROWS)) {
    if (isBlank(row) && sample.length > 0) break;
    if (isWide(row)) sample.push(row);
  }
  return sample;
}

/** How much one cell looks like the name of the values under it. Below zero, it looks like one of them. */
function evidenceOf(text: string, values: string[], columns: number): number {
  const kind = kindOf(text);
  const isLikeThem = share(values, (value) => kindOf(value) === kind) >= 0.5;
  const overValues = share(values, isValue) > 0.5;
  if (kind === "date" && !isLikeThem) return 1;
  if (isFigure(text)) return Number.NEGATIVE_INFINITY;
  if (["money", "mark", "contact"].includes(kind) || values.includes(text)) return -1;
  if (kind !== "label" && isLikeThem) return -1;
  if (kind === "measure") return Number(share(values, isAmount) > 0.5) * (hasColumnWord(text) ? 2 : 1);

  // A short text over sentences suggests a header, except with two columns, where it may just be a short answer.
  const overProse = columns > 2 && share(values, (value) => kindOf(value) === "sentence") > 0.5;
  const overChoices = values.length >= 4 && new Set(values).size <= values.length / 2;
  if (overValues && namesPrice(text)) return 3;
  const differs = overValues || overProse || overChoices;
  return Number(differs) + Number(overValues ? hasColumnWord(text) : isColumnName(text));
}

/** «Cantidad | 100 | 250 | 500»: quantities that grow, beside a corner that is empty or is itself a column's name. */
function isScale(row: Row, body: Row[], place: Place): boolean {
  const corner = Math.min(...[row, ...body].map(firstColumn));
  const name = row[corner]?.text ?? "";
  const texts = textsOf(row.slice(corner + 1));
  const steps = texts.map((text) => Number(/\d+/.exec(text.replace(/[., ](?=\d{3}\b)/g, ""))?.[0]));
  if (texts.length < 2 || steps.some(Number.isNaN)) return false;
  const hasMoney = texts.some((text) => kindOf(text) === "money");
  if (place === "first" && (!name || (isStrong(row) && !body.some(isStrong) && !hasMoney))) return true;
  const grows = steps.every((step, index) => step >= (steps[index - 1] ?? 0)) && new Set(texts).size === texts.length;
  const isCorner = place === "first" ? isColumnName(name) && !namesPrice(name) : namesQuantity(name);
  return grows && isCorner && place !== "within" && share(columnOf(body, corner), isColumnName) < 0.5;
}

/** Turns «Cantidad | 100 | 250» into the column names «Cantidad 100» and «Cantidad 250». */
function scaleNames(row: Row): Row {
  const corner = firstColumn(row);
  const name = row[corner]?.text ?? "";
  if (!namesQuantity(name) || !hasFigures(row)) return row;
  return row.map(({ text }, column) => ({ text: column > corner && text ? `${name} ${text}` : "" }));
}

/** «Dirección | Calle del Puerto 12» over «Horario | De 9 a 18»: the names go down the side. */
function hasNamesAtSide(row: Row, body: Row[]): boolean {
  const [label = "", value = "", ...more] = textsOf(row);
  if (label.endsWith(":") && !value.endsWith(":")) return true;
  return more.length === 0 && !isColumnName(value) && share(columnOf(body, firstColumn(row)), isColumnName) >= 0.5;
}

function looksLikeNames(row: Row, body: Row[], place: Place): boolean {
  if (hasNamesAtSide(row, body)) return false;
  const columns = cellsOf(row).length;
  const votes = row.flatMap(({ text, spans }, column) => {
    if (!text || spans) return [];
    // A plan can be called «Free».
    const isPlan = columns > 2 && kindOf(text) === "mark" && isColumnName(textsOf(row)[0] ?? "");
    return isPlan ? 0 : evidenceOf(text, columnOf(body, column), columns);
  });
  const standsOut = [isStrong, isCapitals].some((style) => style(row) && share(body, style) < 0.5);
  const hasEmptyCorner = place === "first" && firstColumn(row) > firstColumn(body[0]);
  const style = standsOut || hasEmptyCorner ? (place === "within" ? 1 : 2) : 0;
  // Replacing an earlier header takes more evidence than finding the first one.
  const enough = place === "first" || (place === "apart" && textsOf(row).every(isColumnName)) ? 2 : 3;
  return votes.reduce((sum, vote) => sum + vote, style) >= enough;
}

/** «Caballeros | Precio» further down than «Damas | Precio». */
function repeatsNames(row: Row, header?: Row): boolean {
  const names = textsOf(header).slice(1);
  return (
    names.length > 0 && names.some((name) => !isValue(name)) && textsOf(row).slice(1).join("\n") === names.join("\n")
  );
}

/** The column names that start at this row, if any do. */
export function headerAt(rows: Row[], index: number, place: Place, current?: Header): Header | undefined {
  const row = rows[index] ?? [];
  const isRepeat = repeatsNames(row, current?.levels[0]) && !hasFigures(row);
  const isDeclared = cellsOf(row).every(({ heads }) => heads) && (place === "first" || !hasFigures(row));
  const isRenaming = place !== "first" && namesServings(rows, index);
  // Most rows are settled here, which keeps a long list quick.
  const mayName = () => !hasFigures(row) && (textsOf(row).every(hasColumnWord) || textsOf(row).some(namesPrice));
  if (place === "within" && !isRepeat && !isRenaming && !isStrong(row) && !mayName()) return undefined;
  const hasMeasures = textsOf(row).some((text) => kindOf(text) === "measure");
  if (place === "within" && hasMeasures && !isRepeat && !isStrong(row) && isComparison(rows, index)) return undefined;
  const isPriced = textsOf(row).some((text) => isFigure(text) && kindOf(text) !== "date");
  const mayBeScale = () => namesQuantity(textsOf(row)[0] ?? "") || isSameRow(row, current?.levels[0]);
  if (place !== "first" && isPriced && !mayBeScale()) return undefined;
  if (row.some(({ inner }) => inner?.length)) return undefined;

  const levels = levelsAt(rows, index);
  const names = levels.length > 1 ? joinLevels(levels) : row;
  const body = sampleFrom(rows, index + levels.length).filter((other) => !repeatsNames(other, row));
  if (!isWide(row)) {
    // A lone cell is a title, unless it is merged over only some of the columns.
    const isGroup = levels.length > 1 && row.some(({ spans }) => spans) && firstColumn(row) > firstColumn(body[0]);
    return isGroup && !body.every(isBlank) && !hasFigures(levels[1]) && place !== "within"
      ? { names, levels }
      : undefined;
  }
  if (isSameRow(row, current?.levels[0]))
    return { names: levels.length > 1 ? names : (current?.names ?? names), levels };
  if (body.length === 0) return undefined;
  if (levels.length === 1 && isScale(row, body, place)) return { names: scaleNames(row), levels };
  const isGrouped = levels.length > 1 && place !== "within" && row.some(({ spans }) => spans);
  const hasSameCorner = place === "apart" && !hasFigures(row) && textsOf(row)[0] === textsOf(current?.names)[0];
  return isDeclared || isRepeat || isRenaming || hasSameCorner || isGrouped || looksLikeNames(names, body, place)
    ? { names, levels }
    : undefined;
}

/** Whether rows that follow a gap are something else than those before it, so that the names no longer hold. */
export function breaksWith(before: Row[], after: Row[], { names }: Header): boolean {
  const [first = []] = after;
  if (firstColumn(first) > names.findLastIndex(({ text }) => text)) return true;
  const sideNames = (rows: Row[]) => share(rows, (row) => isColumnName(textsOf(row)[0] ?? ""));
  if (after.length > 1 && sideNames(after) > 0.6 && sideNames(before) < 0.3) return true;
  const isOutside = (row: Row) =>
    share(
      row.filter((_, column) => !names[column]?.text),
      ({ text }) => text,
    ) > 0;
  if (share(after, isOutside) > 0.5 && !before.some(isOutside)) return true;
  return first.some(({ text, spans }, column) => {
    const [earlier, later] = [columnOf(before, column), columnOf(after, column)];
    if (!text || spans || earlier.length === 0) return false;
    if (!earlier.some(isValue)) return later.length > 2 && share(later, isAmount) > 0.5;
    return share(earlier, isAmount) > 0.7 && !isAmount(text) && !["mark", "date"].includes(kindOf(text));
  });
}

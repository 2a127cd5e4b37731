import type { Block } from "@/lib/knowledge/reading/block";
import { oneLine } from "@/lib/language/text";
import { categoriesIn, fillGroups, stylesIn } from "./categories";
import { couldBeTitle, hasFigures, isAmount, isFigure } from "./cell-kind";
import {
  cellsOf,
  firstColumn,
  type Grid,
  isBlank,
  isLabelled,
  isLone,
  isStrong,
  isWide,
  type Row,
  textsOf,
} from "./grid";
import { type Section, sectionsOf } from "./sections";
import { splitSideBySide } from "./side-by-side";
import { isGenericTitle } from "./vocabulary";

const MAX_TITLES = 3;

const labelOf = (row: Row) => textsOf(row).join(" ").replace(/ ?:$/, "");
const note = (row: Row): Block => ({ kind: "paragraph", text: textsOf(row).join(" ") });
const withPrefix = (block: Block, label: string): Block =>
  label && block.kind === "row" ? { ...block, text: `${label} › ${block.text}` } : block;

/** A row whose item was crossed out is dropped whole, or its price would be taken for another item's. */
function isCrossedOut(row: Row): boolean {
  const first = row.find(({ text, struck }) => text || struck);
  return Boolean(first?.struck && !first.text) && textsOf(row).every(isFigure);
}

/** A cell's lines are joined. Amounts on them stay apart, or 10 over 200 would read as 10 200, and so do their items. */
function tidyRow(given: Grid[number] = []): Row {
  const lines = Array.from(given, (cell) => (cell?.text ?? "").split("\n").map(oneLine).filter(Boolean));
  const amounts = lines.find((own) => own.length > 1 && own.every(isAmount));
  return lines.map((own, column) => ({
    ...given[column],
    text: own.join(own.length === amounts?.length ? " / " : " "),
  }));
}

function tidyGrid(grid: Grid): Row[] {
  const rows = Array.from(grid, (row) => tidyRow(row))
    .filter((row) => !isCrossedOut(row))
    .filter((row, index, all) => !isBlank(row) || !isBlank(all[index - 1]));
  // If every other row is blank, the blanks are spacing and do not separate tables.
  const isDoubleSpaced = rows.length > 4 && rows.every((row, index) => isBlank(row) || isBlank(rows[index + 1]));
  return isDoubleSpaced ? rows.filter((row) => !isBlank(row)) : rows;
}

/** One line for the row, and one for each row of a table inside it. */
function describe(row: Row, names: Row): string[] {
  const nameOf = (column: number) => names[column]?.text.replace(/ ?:$/, "");
  const pairs = row.flatMap(({ text, spans }, column) => {
    const name = nameOf(column);
    if (!text || (spans && (!name || name === nameOf(column - 1)))) return [];
    return name ? `${name}: ${text}` : text;
  });
  const own = pairs.join(" | ").replaceAll(": | ", ": ");
  const inner = row.flatMap(({ inner = [], spans }, column) =>
    spans ? [] : inner.map((line) => [own, nameOf(column), line].filter(Boolean).join(" › ")),
  );
  return inner.length > 0 ? inner : [own];
}

/** The short lines above a table. A gap ends them, if what is above it may belong to the table before. */
function titlesIn(lead: Row[], isFirst: boolean): Row[] {
  const end = lead.findLastIndex((row) => !isBlank(row));
  const start = isFirst ? 0 : lead.slice(0, Math.max(end, 0)).findLastIndex(isBlank) + 1;
  return lead
    .slice(start)
    .filter((row) => (isLone(row) || (isLabelled(row) && !hasFigures(row))) && couldBeTitle(labelOf(row)))
    .slice(-MAX_TITLES);
}

function bodyBlocks({ header, body: given }: Section, titles: string[]): Block[] {
  const body = fillGroups(given);
  const [categories, styleOf] = [categoriesIn(body), stylesIn(body)];
  const last = body.findLastIndex(isWide);
  const isFormatted = header !== undefined && isStrong(header.levels[0] ?? []);
  let above = titles;
  let path: Row[] = [];
  let hasRows = false;

  return body.flatMap((row, index): Block[] => {
    if (isBlank(row)) return [];
    if (categories.has(row)) {
      // If rows came before the first category, the last title was really their category, so it does not apply from
      // here on.
      if (hasRows && path.length === 0) above = above.slice(0, -1);
      const rank = path.findIndex((other) => styleOf(other) === styleOf(row));
      const isUnder = categories.has(body[index - 1] ?? []);
      path = [...(isUnder ? path.slice(-1) : path.slice(0, Math.max(rank, 0))), row];
      return [];
    }
    if (isLone(row)) {
      const isSetOff = row.some(({ spans }) => spans) || (index > 0 && isBlank(body[index - 1]));
      const isItem = row.some(({ struck }) => struck) || (isFormatted && couldBeTitle(labelOf(row)));
      if (isSetOff || (index > last && !isItem && firstColumn(row) <= firstColumn(body[last]))) return [note(row)];
    }
    hasRows = true;
    const prefix = [...new Set([...above, ...path.map(labelOf)])];
    return describe(row, header?.names ?? []).map((line) => ({ kind: "row", text: [...prefix, line].join(" › ") }));
  });
}

/**
 * Each row as `Title › Category › Name: value | Name: value`, or as its cells in order where the names are unsure.
 * `label` goes before every row, as a sheet's name does. With `isWholeFile`, no other table can be mistaken for it.
 */
export function tableBlocks(grid: Grid, { label = "", isWholeFile = false } = {}): Block[] {
  const parts = splitSideBySide(tidyGrid(grid)).map(sectionsOf);
  const isAlone = isWholeFile && parts.flat().length === 1;
  const tells = (title: string) => !isGenericTitle(isAlone ? title.replace(/\d+/g, "") : title);

  return parts.flatMap((sections) =>
    sections.flatMap((section, index): Block[] => {
      const { lead, header, body } = section;
      const hasRows = body.some(isWide);
      const titles = hasRows ? titlesIn(lead, index === 0).filter((row) => tells(labelOf(row))) : [];
      const notes = [...lead, ...(hasRows ? [] : (header?.levels ?? []))].filter(
        (row) => cellsOf(row).length > 0 && !titles.includes(row),
      );
      const names = titles.map(labelOf);
      const rows = bodyBlocks(section, names).map((block) => withPrefix(block, label));
      // The title of a file's only table heads the file, and its rows are the same as they would be without it.
      const heading = names.join(" › ");
      const isOverAll =
        isAlone && heading && rows.every(({ kind, text }) => kind !== "row" || text.startsWith(`${heading} › `));
      if (!isOverAll) return [...notes.map(note), ...rows];
      const untitled = (block: Block) => ({ ...block, text: block.text.replace(`${heading} › `, "") });
      return [{ kind: "heading", level: 1, text: heading }, ...notes.map(note), ...rows.map(untitled)];
    }),
  );
}

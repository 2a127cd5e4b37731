import type { Block } from "@/lib/knowledge/reading/block";
import { type Part, withTables } from "@/lib/knowledge/reading/tables/with-tables";
import { columnsOf } from "./columns";
import { type Line, linesOf } from "./lines";
import { type RuledTable, ruledTables } from "./ruled-tables";
import type { Rules } from "./rules";
import { joinJustified, piecesOf, type Run, rightOf } from "./runs";
import { partLike, unruledTables } from "./unruled-tables";

type Page = { runs: Run[]; rules: Rules };

/** What is read in one go: lines of text, and then the ruled table that they lead to. */
type Stretch = { lines: Line[]; table?: RuledTable };

/** `sizes` are those of the headings, from the largest down. */
type Type = { sizes: number[]; leading: number };

const isPageNumber = ({ cells }: Line) =>
  cells.length === 1 &&
  /^(?:p[aá]g(?:e|ina|\.)? )?-? ?\d{1,3}(?: ?(?:\/|of|de) ?\d+)? ?-?$/i.test(cells[0]?.text.trim() ?? "");

const quantile = (values: number[], share: number) =>
  values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
const dropTo = (lines: Line[], index: number) => (lines[index - 1]?.bottom ?? 0) - (lines[index]?.y ?? 0);
const isStrong = ({ cells }: Line) => cells.every(({ strong }) => strong);

function stretchesOf({ runs, rules }: Page): Stretch[] {
  const tables = ruledTables(runs, rules);
  const inTables = new Set(tables.flatMap((table) => table.runs));
  const tableUnder = (run: Run) => {
    const lower = tables.filter(({ top }) => top < run.y + run.size);
    const sameHeight = lower.filter(({ top }) => top > (lower[0]?.top ?? 0) - run.size * 2);
    return sameHeight.find(({ left, right }) => run.x < right && rightOf(run) > left) ?? lower[0];
  };
  return [...tables, undefined].map((table) => {
    const own = runs.filter((run) => !inTables.has(run) && tableUnder(run) === table);
    const all = columnsOf(joinJustified(piecesOf(own))).flatMap(linesOf);
    const isFolio = (line: Line, index: number) =>
      isPageNumber(line) && runs.length > 3 && (index === 0 || index === all.length - 1);
    const lines: Line[] = [];
    for (const line of all.filter((each, index) => !isFolio(each, index))) lines.push(partLike(line, lines.at(-1)));
    return { lines, table };
  });
}

function typeOf(pages: Page[], lines: Line[]): Type {
  const words = pages.flatMap(({ runs }) => runs.flatMap(({ text, size }) => text.split(" ").map(() => size)));
  const bodySize = quantile(words, 0.5);
  const drops = lines.map((_, index) => dropTo(lines, index)).filter((drop) => drop > 0);
  const larger = lines.filter(({ size }) => size > bodySize * 1.15).map(({ size }) => Math.round(size));
  return {
    sizes: [...new Set(larger)].sort((a, b) => b - a),
    leading: Math.min(quantile(drops, 0.25), bodySize * 1.5),
  };
}

function partsOf(lines: Line[], { sizes, leading }: Type): Part[] {
  const levelOf = ({ size }: Line) => sizes.indexOf(Math.round(size)) + 1;
  const isCells = (index: number) => (lines[index]?.cells.length ?? 0) > 1;
  // A lone line between rows is a category or the end of a cell, and does not end the table. Nor do two categories.
  const isLabel = (line?: Line) =>
    line?.cells.length === 1 && !levelOf(line) && /^\p{Lu}[^.:]{0,40}$/u.test(line.cells[0]?.text ?? "");
  const startsPair = (index: number) =>
    isCells(index - 1) &&
    isCells(index + 2) &&
    [index, index + 1].every((at) => isLabel(lines[at]) && dropTo(lines, at) < leading * 2);
  const inTable = (index: number) =>
    isCells(index)
      ? [-2, -1, 1, 2].some((step) => isCells(index + step)) || startsPair(index + 1) || startsPair(index - 2)
      : (isCells(index - 1) && isCells(index + 1)) || startsPair(index) || startsPair(index - 1);

  const groups: { table: boolean; lines: [Line, ...Line[]] }[] = [];
  for (const [index, line] of lines.entries()) {
    const [group, previous, drop] = [groups.at(-1), lines[index - 1], dropTo(lines, index)];
    const table = inTable(index) && !(levelOf(line) && !isCells(index));
    const isMidSentence = !/[.!?:]$/.test(previous?.cells.at(-1)?.text.trim() ?? "");
    const startsLow = /^\p{Ll}/u.test(line.cells[0]?.text ?? "");
    const flows = (isMidSentence && (drop <= 0 || startsLow)) || (drop > 0 && drop < leading * 1.25);
    const sameKind =
      previous && levelOf(previous) === levelOf(line) && (startsLow || isStrong(previous) === isStrong(line));
    if (group?.table === table && (table || (flows && sameKind))) group.lines.push(line);
    else groups.push({ table, lines: [line] });
  }

  return groups.flatMap(({ table, lines: own }): Part[] => {
    if (table) return unruledTables(own).map((grid) => ({ kind: "table", grid }));
    const text = own
      .map(({ cells }) => cells.map((cell) => cell.text.trim()).join(" "))
      .join("\n")
      .replace(
        /(?<=\p{Ll})-\n(?=\p{Ll})|(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])\n(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])/gu,
        "",
      )
      .replace(/\n(?=\p{Ll})/gu, " ");
    const level = levelOf(own[0]);
    return level && text.length < 150
      ? [{ kind: "heading", level: Math.min(level, 6), text }]
      : [{ kind: "paragraph", text, strong: own.every(isStrong) }];
  });
}

/** A PDF has only positions and lines, so paragraphs, headings and tables are told by gaps, sizes and rules. */
export function layOut(pages: Page[]): Block[] {
  const stretches: Stretch[] = [];
  for (const [first, ...rest] of pages.map(stretchesOf)) {
    // Text and tables go on from one page to the next.
    const unfinished = stretches.pop()?.lines ?? [];
    const lines = [...unfinished, ...(first?.lines ?? [])];
    const before = lines.length === 0 ? stretches.at(-1)?.table : undefined;
    const goesOn = before && first?.table && before.rows[0]?.length === first.table.rows[0]?.length;
    if (goesOn) before.rows.push(...(first.table?.rows ?? []));
    stretches.push(...(goesOn ? [] : [{ lines, table: first?.table }]), ...rest);
  }
  const type = typeOf(
    pages,
    stretches.flatMap(({ lines }) => lines),
  );
  return withTables(
    stretches.flatMap(({ lines, table }): Part[] => [
      ...partsOf(lines, type),
      ...(table ? [{ kind: "table" as const, grid: table.rows }] : []),
    ]),
  );
}

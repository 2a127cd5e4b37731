import type { Block } from "./block";
import { type Line, linesOf, type Run } from "./pdf-lines";
import { tableBlocks } from "./table";
import { type Row, toCells } from "./table-header";

/** A line with empty cells is laid under the columns of the fullest one. */
function rowOf({ cells }: Line, columns: Run[]): Row {
  if (cells.length === columns.length) return toCells(cells.map(({ text }) => text));
  const texts = columns.map(() => "");
  for (const { text, x, width } of cells) {
    const overlaps = columns.map((column) => Math.min(x + width, column.x + column.width) - Math.max(x, column.x));
    texts[overlaps.indexOf(Math.max(...overlaps))] += ` ${text}`;
  }
  return toCells(texts);
}

function pdfTable(lines: Line[]): Block[] {
  const columns = lines.reduce((most: Run[], { cells }) => (cells.length > most.length ? cells : most), []);
  return tableBlocks(lines.map((line) => rowOf(line, columns)));
}

const isPageNumber = ({ cells }: Line) =>
  cells.length === 1 &&
  /^(?:p[aá]g(?:e|ina|\.)? )?-? ?\d{1,3}(?: ?(?:\/|of|de) ?\d+)? ?-?$/i.test(cells[0]?.text.trim() ?? "");

/** A PDF has only positions, so paragraphs, headings and tables are told by gaps and sizes. */
export function layOut(pages: Run[][]): Block[] {
  const lines = pages.flatMap((runs) =>
    linesOf(runs).filter(
      (line, index, all) => !(isPageNumber(line) && all.length > 3 && (index === 0 || index === all.length - 1)),
    ),
  );
  const quantile = (values: number[], share: number) =>
    values.sort((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
  const bodySize = quantile(
    lines.flatMap(({ size, cells }) => cells.flatMap(({ text }) => text.split(" ").map(() => size))),
    0.5,
  );
  const isHeading = (line: Line) => line.size > bodySize * 1.15;
  const dropTo = (index: number) => (lines[index - 1]?.bottom ?? 0) - (lines[index]?.y ?? 0);
  const drops = lines.map((_, index) => dropTo(index)).filter((drop) => drop > 0);
  const leading = Math.min(quantile(drops, 0.25), bodySize * 1.5);
  const isCells = (index: number) => (lines[index]?.cells.length ?? 0) > 1;
  // A lone line between rows is a category or the end of a cell, and does not end the table.
  const inTable = (index: number) =>
    isCells(index) ? [-2, -1, 1, 2].some((step) => isCells(index + step)) : isCells(index - 1) && isCells(index + 1);

  const groups: { table: boolean; lines: Line[] }[] = [];
  for (const [index, line] of lines.entries()) {
    const [group, previous, table] = [
      groups.at(-1),
      lines[index - 1],
      inTable(index) && !(isHeading(line) && !isCells(index)),
    ];
    const drop = dropTo(index);
    const isMidSentence = !/[.!?:]$/.test(previous?.cells.at(-1)?.text.trim() ?? "");
    const goesOn = isMidSentence && (drop <= 0 || /^\p{Ll}/u.test(line.cells[0]?.text ?? ""));
    const flows = goesOn || (drop > 0 && drop < leading * 1.25);
    const sameKind = previous && isHeading(previous) === isHeading(line);
    if (group?.table === table && (table || (flows && sameKind))) group.lines.push(line);
    else groups.push({ table, lines: [line] });
  }

  return groups.flatMap(({ table, lines: own }): Block[] => {
    if (table) return pdfTable(own);
    const text = own
      .map(({ cells }) => cells.map((cell) => cell.text.trim()).join(" "))
      .join("\n")
      .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, "")
      .replace(/\n(?=\p{Ll})/gu, " ");
    return own.every(isHeading) && text.length < 150
      ? [{ kind: "heading", level: 1, text }]
      : [{ kind: "paragraph", text }];
  });
}

import type { Range } from "@e965/xlsx";
import Papa from "papaparse";
import { docxFile, docxParagraph, pdfFile, pdfLine, pdfText, sheetOf, xlsxFile } from "./documents";

// A sketch is a document as text: a row a line, with `|` between cells. `<` continues the cell on its left and `^`
// the one above. A line with no `|` is a title, and a blank line ends a table.

type Table = string[][];

const isMerged = (text?: string) => text === "<" || text === "^";
const shown = (text: string) => (isMerged(text) ? "" : text);
const rowsOf = (sketch: string): Table => sketch.split("\n").map((line) => line.trim().split("|"));
const countOf = (texts: (string | undefined)[], mark: string) => [...texts, ""].findIndex((text) => text !== mark);

function spansAt(table: Table, r: number, c: number) {
  const below = table.slice(r + 1).map((row) => row[c]);
  return { across: 1 + countOf(table[r]?.slice(c + 1) ?? [], "<"), down: 1 + countOf(below, "^") };
}

function flow(sketch: string, title: (text: string) => string, table: (rows: Table) => string): string {
  const parts = sketch.split(/\n\s*\n/).map(rowsOf);
  const titles = (rows: Table) => rows.flatMap((row) => (row.length === 1 ? row.map(title) : [])).join("");
  return parts.map((rows) => titles(rows) + table(rows.filter(({ length }) => length > 1))).join("");
}

const tagged = (rows: Table, tag: string, cell: (text: string, r: number, c: number) => string) =>
  rows.map((row, r) => `<${tag}>${row.map((text, c) => cell(text, r, c)).join("")}</${tag}>`).join("");

function htmlTable(rows: Table): string {
  const cells = tagged(rows, "tr", (text, r, c) => {
    const { across, down } = spansAt(rows, r, c);
    return isMerged(text) ? "" : `<td colspan=${across} rowspan=${down}>${text}`;
  });
  return `<table>${cells}</table>`;
}

function docxTable(rows: Table): string {
  const cells = tagged(rows, "w:tr", (text, r, c) => {
    const merge = `<w:gridSpan w:val="${spansAt(rows, r, c).across}"/>${text === "^" ? "<w:vMerge/>" : ""}`;
    return text === "<" ? "" : `<w:tc><w:tcPr>${merge}</w:tcPr>${docxParagraph(shown(text))}</w:tc>`;
  });
  return `<w:tbl>${cells}</w:tbl>`;
}

function markdownTable(rows: Table): string {
  const lines = rows.map((row) => `|${row.map(shown).join("|")}|\n`);
  return `${lines.toSpliced(1, 0, `${"|-".repeat(rows[0]?.length ?? 0)}|\n`).join("")}\n`;
}

function workbook(rows: Table): Buffer {
  const merges = rows.flatMap((row, r) =>
    row.flatMap((text, c): Range[] => {
      const { across, down } = spansAt(rows, r, c);
      return isMerged(text) || across * down === 1 ? [] : [{ s: { r, c }, e: { r: r + down - 1, c: c + across - 1 } }];
    }),
  );
  return xlsxFile({
    Hoja1: sheetOf(
      rows.map((row) => row.map(shown)),
      { "!merges": merges },
    ),
  });
}

function pdf(rows: Table, isRuled: boolean): Buffer {
  const cells = rows.flatMap((row, r) =>
    row.map((text, c) => {
      const width = 540 / row.length;
      const [x, y] = [30 + c * width, 700 - r * 18];
      const { across, down } = spansAt(rows, r, c);
      const [right, bottom] = [x + width * across, y - 18 * down];
      const box = [
        pdfLine(x, y, right, y),
        pdfLine(x, bottom, right, bottom),
        pdfLine(x, y, x, bottom),
        pdfLine(right, y, right, bottom),
      ];
      return isMerged(text) ? "" : pdfText(text, x + 3, y - 12, 8) + (isRuled && row.length > 1 ? box.join("") : "");
    }),
  );
  return pdfFile([cells.join("")]);
}

/** The same tables as a file of each format, by name. */
export function inEveryFormat(sketch: string): Record<string, Buffer | string> {
  const rows = rowsOf(sketch);
  return {
    "a.csv": Papa.unparse(rows.map((row) => row.map(shown))),
    "a.xlsx": workbook(rows),
    "a.docx": docxFile(flow(sketch, docxParagraph, docxTable)),
    "a.html": flow(sketch, (text) => `<p>${text}</p>`, htmlTable),
    "a.md": flow(sketch, (text) => `${text}\n\n`, markdownTable),
    "ruled.pdf": pdf(rows, true),
    "unruled.pdf": pdf(rows, false),
  };
}

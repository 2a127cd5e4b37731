// A tool may answer with CSV, HTML, XML or JSON as text. The first three become the lines that `readLines` takes.

import { Parser } from "htmlparser2";
import Papa from "papaparse";
import { wordIn } from "@/lib/checks/prices/reading/patterns";
import { linesOf } from "./text";

const RULE = "|---|";
const PIECE = 4000;

const rowOf = (cells: string[]) =>
  `| ${cells.map((cell) => cell.replace(/[\s|]+/g, " ").slice(0, 1000)).join(" | ")}`.slice(0, PIECE);

/** The delimiter that gives the first lines the same number of cells, if the text is a table. */
export function delimiterOf(text: string): string | undefined {
  const head = text.slice(0, 4 * PIECE);
  return ["\t", ";", ","].find((delimiter) => {
    if (!head.includes(delimiter)) return false;
    const { data } = Papa.parse<string[]>(head, { delimiter, preview: 12, skipEmptyLines: true });
    // A title may stand above it, and the last line may have been cut.
    const rows = data.slice(data[0]?.length === 1 ? 1 : 0, data.length > 3 ? -1 : undefined);
    const [first = []] = rows;
    const line = first.join(delimiter);
    const isProse = /[.!?]$|\p{Sc} ?\d+,\d|\d,\d+ ?\p{Sc}|^[^,]*\s[\d.]+,\d+(?: |$)/u.test(line);
    if (isProse || first.length < 2) return false;
    if (data.length === 1)
      return first.length > 2 && !line.includes(`${delimiter} `) && first.some((cell) => /^\D+$/.test(cell));
    // A stray delimiter may have split a cell.
    return rows.length > 1 && rows.filter(({ length }) => length === first.length).length > rows.length * 0.6;
  });
}

export function* csvLines(text: string, delimiter: string): Generator<string> {
  let isFirst = true;
  let piece = "";
  function* flush(): Generator<string> {
    for (const cells of Papa.parse<string[]>(piece, { delimiter, skipEmptyLines: true }).data) {
      yield cells.length > 1 ? rowOf(cells) : (cells[0] ?? "");
      if (isFirst && cells.length > 1 && !cells.some((cell) => /^\W*\d[\d.,]*\W*$/.test(cell))) yield RULE;
      isFirst &&= cells.length === 1;
    }
    piece = "";
  }
  let isQuoted = false;
  for (const line of linesOf(text, 4 * PIECE)) {
    piece += `${line}\n`;
    if (line.split('"').length % 2 === 0) isQuoted = !isQuoted;
    // A quoted cell may hold a line break, but a stray quote must not make one piece of all the rest.
    if (piece.length > PIECE * (isQuoted ? 2 : 1)) yield* flush();
  }
  yield* flush();
}

export const isMarkup = (text: string): boolean => /<\/[a-z][\w:-]*>/i.test(text.slice(0, 500_000));

const INLINE = /^(?:a|b|i|u|s|em|strong|span|small|sup|sub|del|ins|mark|font|bdi|abbr|code|label|time)$/;
const BLOCK =
  /^(?:html|head|body|title|div|p|br|hr|h\d|[uod]l|li|d[td]|table|tbody|thead|tfoot|caption|section|article|aside|header|footer|main|nav|form|button|select|option|figure|figcaption|blockquote|pre|details|summary)$/;
const PRICE = new RegExp(wordIn("price"));
const IN_SCRIPT = /"?\w{0,20}price"?: ?"?\d[\d.,]{0,12}/gi;

/** A table's row or an XML record is one line, and so is each block of text. */
export function* markupLines(markup: string): Generator<string | undefined> {
  const lines: string[] = [];
  let text = "";
  let cells: string[] = [];
  let [isInRow, isHeader, endsInDigit] = [false, false, false];
  let [hidden, opened] = ["", ""];

  function endLine(): void {
    if (cells.length > 0) lines.push(rowOf(cells), ...(isHeader ? [RULE] : []));
    if (text.trim()) lines.push(text.trim());
    [text, cells, isHeader] = ["", [], false];
  }
  function onclosetag(name: string): void {
    if (name === hidden) {
      // Shops keep their prices in scripts too, and the model reads those.
      const prices = name === "script" ? text.match(IN_SCRIPT) : undefined;
      [text, hidden] = [prices?.map((price) => `price: ${price.replace(/^.*: ?"?/, "")}`).join(".\n\n") ?? "", ""];
      endLine();
    } else if (name === "td" || name === "th") {
      isHeader = name === "th" && (isHeader || cells.length === 0);
      cells.push(text);
      text = "";
    } else if (name === "tr") {
      isHeader ||= lines.at(-1) === "" && cells.length > 1 && !/\d/.test(cells.join());
      isInRow = false;
      endLine();
    } else if (INLINE.test(name) || isInRow) {
      // Cents may follow in an element of their own.
      if (!/^(?:sup|b|i|em|strong)$/.test(name) && !endsInDigit) text += " ";
    } else if (name === opened && !BLOCK.test(name)) {
      if (text.trim()) cells.push(`${name.replace(/^.*:/, "")}: ${text.trim()}`);
      text = "";
    } else endLine();
  }
  const parser = new Parser({
    onopentag(name, attributes) {
      opened = name;
      if (name === "script" || name === "style") hidden = name;
      if (hidden || name === "tr" || (!isInRow && BLOCK.test(name))) endLine();
      if (isInRow && /^(?:br|p|div|li)$/.test(name)) text += " ";
      if (name === "table") lines.push("");
      isInRow ||= name === "tr";
      for (const [key, value] of Object.entries(attributes)) {
        const isPrice = PRICE.test(key === "content" ? `${attributes.itemprop}${attributes.property}` : key);
        if (isPrice && /^\d[\d.,]*$/.test(value)) text += ` ${value} `;
      }
    },
    ontext(more) {
      // A page may be one endless line of inline elements.
      if (text.length > PIECE && !hidden) endLine();
      endsInDigit = /\d[.,]?$/.test(more.slice(-2));
      text += more.replace(/\s+/g, " ");
    },
    onclosetag,
  });
  for (let start = 0; start < markup.length + PIECE; start += PIECE) {
    if (start < markup.length) parser.write(markup.slice(start, start + PIECE));
    else {
      parser.end();
      endLine();
    }
    for (const line of lines.splice(0)) yield* line ? linesOf(line) : [line];
    yield;
  }
}

const JSON_PARTS = /"(?:[^"\\]|\\.)*"?|[[\]{},]/g;
const LONGEST_EXCERPT = 50_000;

/** The value of a JSON text, or of as much of it as an excerpt holds. */
export function parseJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  const attempts = [text];
  let closers = "";
  for (const { 0: part, index } of text.length <= LONGEST_EXCERPT ? text.matchAll(JSON_PARTS) : []) {
    if (part === "{" || part === "[") closers = (part === "{" ? "}" : "]") + closers;
    else if (part === "}" || part === "]") closers = closers.slice(1);
    else if (part === ",") attempts[1] = text.slice(0, index) + closers;
  }
  for (const attempt of attempts) {
    try {
      return JSON.parse(attempt);
    } catch {
      // It was cut short, or is no JSON at all.
    }
  }
}

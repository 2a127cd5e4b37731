import type { Work } from "@/lib/checks/prices/pace";
import { type PriceList, type Thing, UNNAMED } from "@/lib/checks/prices/price-list";
import { compilePatterns } from "@/lib/checks/prices/reading/patterns";
import { cellsOf, isRule, plainText } from "@/lib/checks/prices/reading/plain-text";
import { termsOf } from "@/lib/checks/prices/reading/terms";
import { readProse, type Setting, sectionOf } from "./prose";
import { readRow } from "./records";

/** How much is read without a pause. */
const PIECE = 2000;

/** A line with no end is cut after a sentence, or else a word. */
export function* linesOf(text: string, longest = PIECE): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const window = text.slice(start, start + longest);
    let length = window.indexOf("\n") + 1;
    if (!length && window.length === longest) length = window.lastIndexOf(". ") + 1 || window.lastIndexOf(" ") + 1;
    length ||= window.length;
    yield window.slice(0, length).replace(/\r?\n$/, "");
    start += length;
  }
}

/** «Corte $230 | Barba $145» is a list in one line, and no row. */
function isRow(line: string): boolean {
  const cells = line.includes("|") ? cellsOf(line) : [];
  return (
    cells.length > 1 &&
    !cells.every((cell) => /^[^:]*\p{L}{3}[^:]* \p{Sc}? ?\d[\d.,]* ?\p{Sc}? ?$/u.test(cell.slice(-80)))
  );
}

/** Adds lines of prose and of tables. A Markdown table's header names its cells. An undefined line is only a pause. */
export function* readLines(list: PriceList, lines: Iterable<string | undefined>, setting: Setting = {}): Work {
  let prose = "";
  let above: Thing = { ...UNNAMED, context: setting.heading ?? [] };
  let names: string[] = [];
  /** Whether a row is a header shows only in the next line. */
  let row: string | undefined;
  const label = (cell: string, column: number) => (names[column] ? `${names[column]}: ${cell.trim()}` : cell);

  function flushRow(): void {
    if (row) readRow(list, plainText(names.length > 0 ? cellsOf(row).map(label).join(" | ") : row), above);
    row = undefined;
  }
  function flushProse(): void {
    if (prose.trim()) readProse(list, plainText(prose), setting);
    prose = "";
  }

  for (const line of lines) {
    yield;
    if (line === undefined) continue;
    if (row && isRule(line)) {
      names = cellsOf(plainText(row)).map((name) => name.replaceAll(":", "").trim().slice(0, 60));
      row = undefined;
    } else if (isRow(line)) {
      flushRow();
      const title = prose.trimEnd().split("\n").at(-1);
      if (title)
        above = { name: [], traits: sectionOf(title), context: [...(setting.heading ?? []), ...termsOf(title)] };
      flushProse();
      row = line;
    } else {
      flushRow();
      names = [];
      // A name and its price may be on two lines, so it is better cut after a number.
      if (prose.length > PIECE * (/\d\W{0,3}$/.test(prose.slice(-8)) ? 0.5 : 1)) flushProse();
      prose += `${line}\n`;
    }
  }
  flushRow();
  flushProse();
}

/** Adds a text that the business wrote. `title` is its document's. */
export function* readText(list: PriceList, text: string, title = ""): Work {
  yield* compilePatterns();
  yield* readLines(list, linesOf(text), { heading: termsOf(title) });
}

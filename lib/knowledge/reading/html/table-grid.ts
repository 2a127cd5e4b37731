import { DomUtils } from "htmlparser2";
import type { Element, Node } from "@/lib/knowledge/reading/markup";
import type { Cell, Grid } from "@/lib/knowledge/reading/tables/grid";
import { oneLine } from "@/lib/language/text";
import { HIDDEN, STRUCK } from "./remove-unseen";

const MAX_SPAN = 100;
/** A cell with more text than this, beside one that holds a table, is a column of the page. */
const MAX_LABEL = 300;

const spanOf = (value?: string) => Math.min(Math.max(Number.parseInt(value ?? "", 10) || 1, 1), MAX_SPAN);

/** The elements of these names that belong to this table, and not to one inside it. */
function own(nodes: Node[], names: RegExp): Element[] {
  return nodes.filter(DomUtils.isTag).flatMap((element) => {
    if (names.test(element.name)) return [element];
    return element.name === "table" ? [] : own(element.children, names);
  });
}

const cellsIn = ({ children }: Element) => own(children, /^t[dh]$/);
const has = (names: RegExp, { children }: Element) => DomUtils.existsOne(({ name }) => names.test(name), children);
const lengthOf = (element: Element) => oneLine(DomUtils.textContent(element)).length;

/** A table is asked about once for each table around it. */
const verdicts = new WeakMap<Element, boolean>();

/**
 * Whether a table holds data rather than laying out the page. One with tables inside holds data if each has a label
 * beside it.
 */
export function holdsData(table: Element): boolean {
  const verdict = verdicts.get(table) ?? judge(table);
  verdicts.set(table, verdict);
  return verdict;
}

function judge(table: Element): boolean {
  if (table.attribs.role === "presentation" || has(/^h[12]$/, table)) return false;
  return own(table.children, /^tr$/).every((row) => {
    const tables = cellsIn(row).flatMap((cell) => own(cell.children, /^table$/));
    const labels = cellsIn(row)
      .filter((cell) => !has(/^table$/, cell))
      .map(lengthOf);
    const isLabelled = labels.some(Boolean) && labels.every((length) => length < MAX_LABEL);
    return tables.length === 0 || (isLabelled && tables.every(holdsData));
  });
}

/** A comparison table says yes and no with icons. */
function iconIn({ children }: Element): string {
  const nameOf = ({ attribs }: Element) => (HIDDEN in attribs ? "" : attribs.alt || attribs["aria-label"] || "");
  return DomUtils.findAll((element) => nameOf(element) !== "", children)
    .map(nameOf)
    .join(" ");
}

export function gridOf(table: Element, read: (cell: Element) => Cell): Grid {
  const grid: Cell[][] = [];
  const rows = own(table.children, /^tr$/).filter(({ attribs }) => !(HIDDEN in attribs));
  const columnsIn = (row: Element) => cellsIn(row).reduce((sum, { attribs }) => sum + spanOf(attribs.colspan), 0);
  const columns = rows[0] ? columnsIn(rows[0]) : 0;
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const element of cellsIn(row)) {
      // A hidden cell keeps its column, unless its row would then be wider than the first.
      if (HIDDEN in element.attribs && columnsIn(row) > columns) continue;
      while (grid[top]?.[left]) left++;
      const { text, ...rest } = read(element);
      const cell = {
        ...rest,
        text: text || (rest.inner?.length ? "" : iconIn(element)),
        heads: element.name === "th" || (row.parent as Element).name === "thead",
        struck: DomUtils.existsOne(({ attribs }) => STRUCK in attribs, [element]),
      };
      for (let down = 0; down < Math.min(spanOf(element.attribs.rowspan), rows.length - top); down++) {
        const line = grid[top + down] ?? [];
        grid[top + down] = line;
        for (let across = 0; across < spanOf(element.attribs.colspan); across++)
          line[left + across] = { ...cell, spans: across > 0, continues: down > 0 };
      }
    }
  }
  return grid;
}

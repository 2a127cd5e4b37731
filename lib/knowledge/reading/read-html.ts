import { DomUtils, parseDocument } from "htmlparser2";
import { type Block, oneLine, type Reading } from "./block";
import { tableBlocks } from "./table";
import type { Cell } from "./table-header";

type Node = ReturnType<typeof parseDocument>["children"][number];
type Element = ReturnType<typeof DomUtils.findAll>[number];

const UNSEEN = /^(?:title|script|style|noscript|template|svg|iframe|nav|select|dialog)$/;
/** A price that is crossed out must not be quoted. */
const STRUCK = /^(?:s|del|strike)$/;
const PARAGRAPHS =
  /^(?:p|div|section|article|aside|header|footer|main|blockquote|pre|ul|ol|dl|figure|address|details|form|hr|table|tr|td)$/;
const LINES = /^(?:br|li|dt|dd|summary|figcaption|button|label)$/;
const MAX_SPAN = 100;

const isHidden = ({ name, attribs }: Element) =>
  UNSEEN.test(name) ||
  STRUCK.test(name) ||
  (attribs.hidden !== undefined && attribs.role !== "tabpanel") ||
  attribs.role === "navigation";

const spanOf = (value?: string) => Math.min(Math.max(Number.parseInt(value ?? "", 10) || 1, 1), MAX_SPAN);

const textIn = (element: Element) =>
  oneLine(
    blocksOf(element.children)
      .map(({ text }) => text)
      .join(" "),
  );

/** A comparison table says yes and no with icons. */
function iconIn({ children }: Element): string {
  const nameOf = ({ attribs }: Element) => attribs.alt || attribs["aria-label"] || "";
  return DomUtils.findAll((element) => nameOf(element) !== "", children)
    .map(nameOf)
    .join(" ");
}

/** What goes between a number and raised digits, so that neither $19⁹⁹ nor a footnote's $500¹ grows. */
function beforeRaised(text: string, raised: string): string {
  const number = /\d[\d.,]*$/.exec(text.slice(-30))?.[0];
  if (!number || !/\d$/.test(number) || !/^\d/.test(raised)) return "";
  if (!/^\d\d\b/.test(raised)) return "^";
  return number.includes(".") ? "," : ".";
}

function readTable(table: Element): Block[] {
  const grid: Cell[][] = [];
  const rows = DomUtils.getElementsByTagName("tr", table).filter((row) => !isHidden(row));
  const cellsOf = (row?: Element) =>
    DomUtils.getElementsByTagName((name) => /^t[dh]$/.test(name), row?.children ?? [], false);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of cellsOf(row)) {
      while (grid[top]?.[left]) left++;
      const text = textIn(cell) || iconIn(cell);
      for (let down = 0; down < Math.min(spanOf(cell.attribs.rowspan), rows.length - top); down++) {
        const line = grid[top + down] ?? [];
        grid[top + down] = line;
        for (let across = 0; across < spanOf(cell.attribs.colspan); across++)
          line[left + across] = { text, spans: across > 0 };
      }
    }
  }
  const first = cellsOf(rows[0]);
  const caption = DomUtils.getElementsByTagName("caption", table).map(textIn).join(" ");
  return tableBlocks(grid, { headed: first.length > 1 && first.every(({ name }) => name === "th"), label: caption });
}

/** A table that holds headings or other tables lays out the page. */
const holdsData = (table: Element) => !DomUtils.existsOne(({ name }) => /^(?:table|h1|h2)$/.test(name), table.children);

function blocksOf(nodes: Node[]): Block[] {
  const groups: Block[][] = [];
  let text = "";
  function add(...more: Block[][]) {
    groups.push([{ kind: "paragraph", text: text.replace(/ *\n\s*/g, "\n") }], ...more);
    text = "";
  }
  function visit(node: Node, inList: boolean, keepsLines: boolean): void {
    if (DomUtils.isText(node)) text += keepsLines ? node.data : node.data.replace(/\s+/g, " ");
    if (!DomUtils.isTag(node) || isHidden(node)) return;
    const { name, children, attribs } = node;
    if (/^h[1-6]$/.test(name)) add([{ kind: "heading", level: Number(name[1]), text: textIn(node) }]);
    else if (name === "table" && holdsData(node)) add(readTable(node));
    else {
      const edge = () => {
        if (PARAGRAPHS.test(name) && !inList) add();
        else if (LINES.test(name) || (PARAGRAPHS.test(name) && !text.endsWith("- "))) text += "\n";
      };
      edge();
      if (name === "li") text += "- ";
      if (name === "sup") text += beforeRaised(text, DomUtils.textContent(node));
      for (const child of children) visit(child, inList || name === "li", keepsLines || name === "pre");
      // An address that the text does not show.
      const contact = /^(?:mailto|tel):([^?]+)/.exec(attribs.href ?? "")?.[1];
      if (contact && !/[@\d]/.test(textIn(node))) text += ` (${contact})`;
      edge();
    }
  }
  for (const node of nodes) visit(node, false, false);
  add();
  return groups.flat().filter((block) => block.text.trim());
}

export function readHtml(html: string): Reading {
  const { children } = parseDocument(html);
  const [title] = DomUtils.getElementsByTagName("title", children, true, 1);
  return { blocks: blocksOf(children), title: title && oneLine(DomUtils.textContent(title)) };
}

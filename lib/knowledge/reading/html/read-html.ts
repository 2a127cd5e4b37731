import { DomUtils } from "htmlparser2";
import { type Block, beforeRaised, type Reading, withAddress } from "@/lib/knowledge/reading/block";
import { listNumber } from "@/lib/knowledge/reading/list-number";
import { childrenNamed, type Element, type Node } from "@/lib/knowledge/reading/markup";
import type { Cell } from "@/lib/knowledge/reading/tables/grid";
import { type Part, withTables } from "@/lib/knowledge/reading/tables/with-tables";
import { oneLine } from "@/lib/language/text";
import { parseHtml } from "./parse-html";
import { HIDDEN, removeUnseen } from "./remove-unseen";
import { gridOf, holdsData } from "./table-grid";

/** A page's links are mostly its menus, so their addresses are kept only in a table's cells. */
type Options = { keepsLinks?: boolean; keepsTabs?: boolean };
type Context = { inList?: boolean; keepsLines?: boolean; isBold?: boolean };

/** An attribute that holds the row which an element has already been read as. */
export const ROW = "cauce-row";

const PARAGRAPHS =
  /^(?:p|div|section|article|aside|header|footer|main|blockquote|pre|ul|ol|dl|figure|address|details|form|hr|table|tr|td)$/;
const LINES = /^(?:br|li|dt|dd|summary|figcaption|button|label)$/;

const isBold = ({ name, attribs }: Element) =>
  /^(?:b|strong)$/.test(name) || /font-weight: *(?:bold|[6-9]00)/i.test(attribs.style ?? "");

const joined = (parts: { text: string }[]) => oneLine(parts.map(({ text }) => text).join(" "));
const textIn = ({ children }: Element, options: Options = {}) => joined(blocksOf(children, options));

/** Shops set a price's cents apart by their size or their class as often as with `<sup>`. */
const isRaised = ({ name, attribs }: Element) =>
  /^(?:sup|small)$/.test(name) ||
  /(?<![a-z])(?:cents?|centavos|centimos|decimal(?:e?s)?|fraction)(?![a-z])/i.test(attribs.class ?? "") ||
  /vertical-align: *(?:super|top)/i.test(attribs.style ?? "");

function numberItems(list: Element): [Element, string][] {
  const { start, type, reversed } = list.attribs;
  const items = childrenNamed("li", list).filter(({ attribs }) => !(HIDDEN in attribs));
  const step = reversed === undefined ? 1 : -1;
  let count = (Number(start) || (step > 0 ? 1 : items.length)) - step;
  return items.map((item) => {
    count = Number(item.attribs.value) || count + step;
    return [item, `${listNumber(count, type)}. `];
  });
}

function readCell({ children }: Element): Cell {
  const parts = partsOf(children, { keepsLinks: true });
  const blocks = withTables(parts);
  return {
    text: blocks.flatMap(({ kind, text }) => (kind === "row" ? [] : text.trim())).join("\n"),
    inner: blocks.flatMap(({ kind, text }) => (kind === "row" ? text : [])),
    strong: parts.every((part) => part.kind === "heading" || ("strong" in part && part.strong)),
  };
}

function partsOf(nodes: Node[], options: Options): Part[] {
  const parts: Part[] = [];
  const numbers = new Map<Element, string>();
  let text = "";
  /** An item's bullet or number, which is written only if the item has any text. */
  let marker = "";
  let strong = true;
  function add(...more: Part[]) {
    if (text.trim()) parts.push({ kind: "paragraph", text: text.replace(/(?<! ) *\n\s*/g, "\n"), strong });
    parts.push(...more.filter((part) => part.kind === "table" || part.text));
    text = "";
    strong = true;
  }
  function write(data: string, context: Context) {
    if (/[\p{L}\p{N}]/u.test(data) && !context.isBold) strong = false;
    if (data.trim()) [text, marker] = [text + marker, ""];
    text += context.keepsLines ? data : data.replace(options.keepsTabs ? /[^\S\t]+/g : /\s+/g, " ");
  }
  function visit(node: Node, context: Context): void {
    if (DomUtils.isText(node)) write(node.data, context);
    if (!DomUtils.isTag(node) || HIDDEN in node.attribs) return;
    const { name, children, attribs } = node;
    if (attribs[ROW]) {
      add({ kind: "row", text: attribs[ROW] });
    } else if (/^h[1-6]$/.test(name)) {
      add({ kind: "heading", level: Number(name[1]), text: textIn(node, options) });
    } else if (name === "table" && holdsData(node)) {
      const caption = childrenNamed("caption", node).map((element) => textIn(element));
      add({ kind: "table", grid: gridOf(node, readCell), caption: caption.join(" ") });
    } else {
      const edge = () => {
        if (PARAGRAPHS.test(name) && !context.inList) add();
        else if (LINES.test(name) || PARAGRAPHS.test(name)) text += "\n";
      };
      edge();
      if (name === "ol") for (const [item, number] of numberItems(node)) numbers.set(item, number);
      if (name === "li") marker = numbers.get(node) ?? "- ";
      if (isRaised(node)) text += beforeRaised(text, DomUtils.textContent(node));
      const within = {
        inList: context.inList || name === "li",
        keepsLines: context.keepsLines || name === "pre",
        isBold: context.isBold || isBold(node),
      };
      for (const child of children) visit(child, within);
      if (name === "li") marker = "";
      if (attribs.href && (options.keepsLinks || /^(?:mailto|tel):/.test(attribs.href))) {
        const label = oneLine(DomUtils.textContent(node));
        text += withAddress(label, attribs.href).slice(label.length);
      }
      edge();
    }
  }
  for (const node of nodes) visit(node, {});
  add();
  return parts;
}

/** Reads nodes that `removeUnseen` has been through. */
export const blocksOf = (nodes: Node[], options: Options = {}): Block[] => withTables(partsOf(nodes, options));

export function titleOf(page: Node[]): string | undefined {
  const [tag] = DomUtils.getElementsByTagName("title", page, true, 1);
  return tag && oneLine(DomUtils.textContent(tag));
}

export function readHtml(html: string, options: Options = {}): Reading {
  const page = parseHtml(html);
  const title = titleOf(page);
  removeUnseen(page);
  return { blocks: blocksOf(page, options), title };
}

import { DomUtils } from "htmlparser2";
import { blocksOf, ROW } from "@/lib/knowledge/reading/html/read-html";
import type { Element } from "@/lib/knowledge/reading/markup";
import { childrenOf, empty, hasOwnText, isHeading, linesOf, namesOf, parentOf, type Survey, survey } from "./survey";
import { amountsIn, isAmount, isControl, isOneOf, isPrice, isPriceLabel, isStock } from "./words";

const MAX_CARD = 1000;
const MAX_NAME = 200;
const NAME_CLASS = /(?:^|-)(?:name|title|nombre|titulo|nome)(?:-|$)/;
const BRAND_CLASS = /(?:^|-)(?:brand|vendor|marca)(?:-name)?$/;
const CARD_CLASS = /(?:^|-)(?:card|tile|product|producto|produto|plan|property|listing)$/;

/** A row's cells are told apart by bars, and its categories by `›`. */
export const toRow = (cells: string[]): string => cells.map((cell) => cell.replace(/[|›]/g, "/")).join(" | ");

const kindOf = ({ name, attribs }: Element) => `${name} ${/[^\s\d]+/.exec(attribs.class ?? "")?.[0] ?? ""}`;

const qualifiesPrice = isOneOf("priceBounds");

const couldName = (text: string) =>
  text.length <= MAX_NAME &&
  /\p{L}{2}/u.test(text) &&
  amountsIn(text).length === 0 &&
  !isPriceLabel(text) &&
  !isStock(text) &&
  !isControl(text);

/** Style sheets set a card's parts apart, so that in the markup «Menú 2» and «15 €» may touch. */
function setApart(element: Element, sizeOf: Survey): void {
  if (isAmount(sizeOf(element).text) && amountsIn(sizeOf(element).text).length === 1) {
    for (const part of DomUtils.findAll(({ name }) => /^(?:div|p|li)$/.test(name), element.children))
      part.name = "span";
    return;
  }
  const isSentence = hasOwnText(element);
  const last = element.children.findLast((child) => DomUtils.textContent(child).trim());
  for (const child of childrenOf(element)) {
    const isApart = !isSentence || (child === last && isAmount(sizeOf(child).text));
    if (isApart && /^(?:span|a|b|strong|small|em|i|ins)$/.test(child.name)) child.name = "div";
    setApart(child, sizeOf);
  }
}

/** Joins a label to its value, and leaves out what says nothing or could be taken for a price, such as a bare rating. */
function tidy(lines: string[]): string[] {
  const cells: string[] = [];
  let label = "";
  for (const line of lines) {
    const isLabel = line.endsWith(":") || qualifiesPrice(line) || /^[-–]$/.test(line);
    if (isPriceLabel(line) && !qualifiesPrice(line)) label = "";
    else if (isLabel) label = line;
    else {
      if (label.length === 1 && cells.length > 0) cells.push(`${cells.pop()} ${label} ${line}`);
      else if (label || /[\p{L}\p{Sc}%/]/u.test(line)) cells.push(`${label} ${line}`.trim());
      label = "";
    }
  }
  return [...new Set(cells)];
}

/** A card's name, price and availability, and then the rest. `isAlone` asks for a name that is marked as one. */
function cellsOf(original: Element, isAlone: boolean): string[] {
  // The page is left as it was if this turns out to be no card.
  const card = original.cloneNode(true);
  const sizeOf = survey(card);
  setApart(card, sizeOf);
  const textsOf = (test: (element: Element) => boolean) =>
    DomUtils.findAll((each) => sizeOf(each).length > 0 && sizeOf(each).length < MAX_NAME && test(each), card.children)
      .slice(0, 5)
      .map((each) =>
        linesOf(blocksOf([each]))
          .filter((line) => !isPrice(line))
          .join(" "),
      )
      .filter(couldName);
  const isNamed = (pattern: RegExp) => (element: Element) => namesOf(element).some((name) => pattern.test(name));
  const headings = textsOf(isHeading);
  const [marked] =
    headings.length > 0 ? headings : textsOf((each) => isNamed(NAME_CLASS)(each) && !isNamed(BRAND_CLASS)(each));
  if (headings.length > 2 || (isAlone && (!marked || headings.length > 1))) return [];

  const lines = linesOf(blocksOf([card]));
  const [linked] = marked ? [] : textsOf(({ attribs }) => "href" in attribs).filter(({ length }) => length > 8);
  const name = marked ?? linked ?? lines.find((line) => couldName(line) && line.length < 80);
  if (!name) return [];
  const [brand = ""] = textsOf(isNamed(BRAND_CLASS)).filter((text) => !name.includes(text) && !text.includes(":"));
  const title = `${brand} ${name}`.trim();
  const rest = tidy(lines.filter((line) => !title.includes(line) || isPrice(line)));
  // Prices with names between them are those of several things.
  const [first, last] = [rest.findIndex(isPrice), rest.findLastIndex(isPrice)];
  if (rest.slice(first, last).some(couldName) || (first < 0 && !rest.some(isStock))) return [];
  const isKey = (cell: string) => isPrice(cell) || isStock(cell);
  return [title, ...rest.filter(isKey), ...rest.filter((cell) => !isKey(cell))];
}

/** `currency` is a cell that says what the page's `$` stands for. */
type Options = { currency?: string; isProductPage: boolean };

/** Reads each card of a listing, a menu or a table of plans as one row. Cards are alike, side by side and priced. */
export function readCards(root: Element, sizeOf: Survey, { currency, isProductPage }: Options): void {
  /** What is no card is tried again as part of its parent, so without a limit deep pages would be read many times over. */
  let budget = sizeOf(root).elements * 6;
  function read(card: Element, isAlone: boolean): boolean {
    const { length, elements, links } = sizeOf(card);
    if (length === 0 || length > MAX_CARD || budget < 0) return false;
    budget -= elements;
    const cells = cellsOf(card, isAlone);
    if (cells.length === 0) return false;
    if (currency && cells.some((cell) => /(?<![A-Z])\$/.test(cell))) cells.push(currency);
    card.attribs[ROW] = toRow(cells);
    // On one product's page, the cards that lead elsewhere are other products, which have pages of their own.
    if (isProductPage && links > 0 && !isAlone) empty(card);
    return true;
  }
  /** Those that hold cards, a table or the page's heading, and so are no card. */
  const holders = new Set<Element>();
  function readGroups(element: Element): void {
    const children = childrenOf(element);
    if (sizeOf(element).hasPrice && element.name !== "table") for (const child of children) readGroups(child);
    const free = children.filter((child) => !holders.has(child) && child.name !== "table");
    const priced = new Map<string, number>();
    for (const child of free)
      if (sizeOf(child).hasPrice) priced.set(kindOf(child), (priced.get(kindOf(child)) ?? 0) + 1);
    // One that is sold out may show no price.
    const cards = free.filter((child) => (priced.get(kindOf(child)) ?? 0) > 1 && read(child, !sizeOf(child).hasPrice));
    if (cards.length > 0 || element.name === "table" || children.some((child) => holders.has(child)))
      holders.add(element);
  }
  function readSingles(element: Element): void {
    if (ROW in element.attribs || !sizeOf(element).hasPrice || element.name === "table") return;
    const isCard = !holders.has(element) && namesOf(element).some((name) => CARD_CLASS.test(name));
    if (!isCard || !read(element, true)) for (const child of childrenOf(element)) readSingles(child);
  }
  for (const heading of DomUtils.getElementsByTagName("h1", root))
    for (let at: Element | undefined = heading; at && !holders.has(at); at = parentOf(at)) holders.add(at);
  readGroups(root);
  readSingles(root);
}

import { DomUtils } from "htmlparser2";
import type { Block } from "@/lib/knowledge/reading/block";
import { HIDDEN } from "@/lib/knowledge/reading/html/remove-unseen";
import type { Element, Node } from "@/lib/knowledge/reading/markup";
import { amountsIn } from "./words";

/** What an element holds. Lengths do not count white space. */
export type Size = {
  length: number;
  elements: number;
  links: number;
  /** How much of its text is in links, and how much in links to this same page. */
  linked: number;
  anchored: number;
  /** How much text outside links comes before it in the page. */
  start: number;
  /** Its text, or nothing if that is long. */
  text: string;
  hasPrice: boolean;
  /** Whether it asks for an email, a password or a message. */
  hasField: boolean;
};

export type Survey = (element: Element) => Size;

const MAX_TEXT = 120;
const NOTHING: Size = {
  length: 0,
  elements: 0,
  links: 0,
  linked: 0,
  anchored: 0,
  start: 0,
  text: "",
  hasPrice: false,
  hasField: false,
};

export const childrenOf = ({ children }: Element): Element[] => children.filter(DomUtils.isTag);
export const parentOf = ({ parent }: Node): Element | undefined =>
  parent && DomUtils.isTag(parent) ? parent : undefined;
export const isHeading = ({ name }: Element): boolean => /^h[1-6]$/.test(name);
export const proseOf = ({ length, linked }: Size): number => length - linked;
export const hasOwnText = ({ children }: Element): boolean =>
  children.some((child) => DomUtils.isText(child) && /[\p{L}\d]/u.test(child.data));

export const linesOf = (blocks: Block[]): string[] =>
  blocks
    .flatMap(({ text }) => text.split("\n"))
    .flatMap((line) => line.replace(/\s+/g, " ").replace(/^ ?- /, "").trim() || []);

/** Its id and each of its classes, as lower-case words joined by hyphens. */
export const namesOf = ({ attribs }: Element): string[] =>
  `${attribs.id ?? ""} ${attribs.class ?? ""}`
    .slice(0, 500)
    .replace(/(?<=[a-z])(?=[A-Z])|_+/g, "-")
    .toLowerCase()
    .match(/\S+/g) ?? [];

export function empty(element: Element): void {
  element.children = [];
  element.attribs[HIDDEN] = "";
}

/** Measures every element in one pass, so that no rule has to walk what is under one. */
export function survey(root: Element): Survey {
  const sizes = new Map<Element, Size>();
  let position = 0;
  function visit(element: Element, inLink: boolean): [Size, string | undefined] {
    const { name, attribs } = element;
    const isLink = name === "a" && !/^(?:tel|mailto):/.test(attribs.href ?? "tel:");
    // Spreading `NOTHING` here makes a page of cards much slower to read.
    const size: Size = {
      length: 0,
      elements: 0,
      links: 0,
      linked: 0,
      anchored: 0,
      start: position,
      text: "",
      hasPrice: false,
      hasField: name === "textarea" || (name === "input" && /mail|password/i.test(`${attribs.type} ${attribs.name}`)),
    };
    let text: string | undefined = name === "br" ? " " : "";
    for (const child of /^(?:script|style)$/.test(name) ? [] : element.children) {
      let more: string | undefined = "";
      if (DomUtils.isText(child)) {
        more = child.data.replace(/\s+/g, " ");
        const { length } = more.replaceAll(" ", "");
        size.length += length;
        if (!inLink && !isLink) position += length;
      } else if (DomUtils.isTag(child)) {
        const [inner, written] = visit(child, inLink || isLink);
        more = written;
        size.length += inner.length;
        size.elements += inner.elements + 1;
        size.links += inner.links;
        size.linked += inner.linked;
        size.anchored += inner.anchored;
        size.hasPrice ||= inner.hasPrice;
        size.hasField ||= inner.hasField;
      }
      text =
        text === undefined || more === undefined || size.length > MAX_TEXT
          ? undefined
          : text + (text.endsWith(" ") ? more.trimStart() : more);
    }
    if (isLink && size.length > 0)
      Object.assign(size, {
        links: 1,
        linked: size.length,
        anchored: /^#./.test(attribs.href ?? "") ? size.length : 0,
      });
    size.text = text?.trim() ?? "";
    size.hasPrice ||= element.children.length > 0 && amountsIn(size.text).length > 0;
    if (size.length > 0 || size.hasField) sizes.set(element, size);
    return [size, text];
  }
  visit(root, false);
  return (element) => sizes.get(element) ?? NOTHING;
}

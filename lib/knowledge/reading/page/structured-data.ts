import { DomUtils } from "htmlparser2";
import { isFields } from "@/lib/definition/fields";
import { parseHtml } from "@/lib/knowledge/reading/html/parse-html";
import { blocksOf } from "@/lib/knowledge/reading/html/read-html";
import type { Element } from "@/lib/knowledge/reading/markup";
import { oneLine } from "@/lib/language/text";
import { childrenOf, linesOf } from "./survey";

/** An item of schema.org. Sites fill these in loosely, so each value is checked where it is read. */
export type Thing = Record<string, unknown>;

const MAX_DEPTH = 20;
const MAX_VALUE = 5000;
/** What is under these is about something else than the page. */
const ELSEWHERE =
  /^(?:reviews?|itemReviewed|isRelatedTo|isSimilarTo|isAccessoryOrSparePartFor|author|brand|manufacturer)$/;

export const listOf = (value: unknown): unknown[] => [value ?? []].flat(2);
export const thingsIn = (value: unknown): Thing[] => listOf(value).filter(isFields);

/** A value as one line. Many sites leave markup and entities in theirs. */
export function textOf(value: unknown): string {
  const [first] = listOf(value);
  const plain = isFields(first) ? (first["@value"] ?? first.name) : first;
  const text = typeof plain === "string" || typeof plain === "number" ? String(plain).slice(0, MAX_VALUE) : "";
  return /[<&]/.test(text) ? linesOf(blocksOf(parseHtml(text))).join(" ") : oneLine(text);
}

/** `InStock`, whether or not it was written as an address. */
export const termOf = (value: unknown): string =>
  textOf(thingsIn(value)[0]?.["@id"] ?? value)
    .split(/[/:#]/)
    .at(-1) ?? "";

export const isA = (thing: Thing, type: RegExp): boolean =>
  listOf(thing["@type"]).some((each) => type.test(termOf(each)));

/** Undefined if it is not JSON. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function parseScript(script: Element): unknown {
  // Templates leave line breaks in strings, commas before a bracket and wrappers meant for old browsers.
  const json = DomUtils.textContent(script)
    .replace(/(?:\/\/|\/\*)? ?(?:<!\[CDATA\[|\]\]>) ?(?:\*\/)?|<!--|-->/g, "")
    .replace(/\s+/g, " ")
    .replace(/, ?(?=[}\]])|; ?$/g, "");
  return parseJson(json);
}

function microdataIn(root: Element, textIn: (element: Element) => string): Thing[] {
  const items: Thing[] = [];
  function visit(element: Element, owner?: Record<string, unknown[]>) {
    const { itemprop, itemscope, itemtype = "", content, href, datetime, style = "" } = element.attribs;
    if (/^(?:s|del|strike)$/.test(element.name) || style.includes("line-through")) return;
    const item =
      itemscope === undefined ? undefined : Object.assign(Object.create(null), { "@type": itemtype.split(" ") });
    if (owner && itemprop) {
      const isAddress = element.name === "link" || itemprop === "availability";
      const value = item ?? content ?? datetime ?? ((isAddress && href) || textIn(element));
      for (const name of itemprop.split(" ", 5)) {
        owner[name] ??= [];
        owner[name].push(value);
      }
    } else if (item) items.push(item);
    for (const child of childrenOf(element)) visit(child, item ?? owner);
  }
  visit(root);
  return items;
}

export type Data = {
  /** Every item, outer ones first, each with the one that holds it. */
  things: Map<Thing, Thing | undefined>;
  /** The items of a value, with those that are only an `@id` looked up. */
  follow(value: unknown): Thing[];
  /** The content of a `<meta>`, by its name or property. */
  meta: Map<string, string>;
};

/** A page's JSON-LD, microdata and meta tags. What cannot be parsed is skipped. */
export function dataIn(root: Element, elements: Element[], textIn: (element: Element) => string): Data {
  const things: Data["things"] = new Map();
  const byId = new Map<unknown, Thing>();
  function collect(value: unknown, holder: Thing | undefined, depth: number) {
    for (const thing of depth > MAX_DEPTH ? [] : thingsIn(value)) {
      if (things.has(thing)) continue;
      things.set(thing, holder);
      if (typeof thing["@id"] === "string" && thing["@type"] && !byId.has(thing["@id"])) byId.set(thing["@id"], thing);
      for (const [key, inner] of Object.entries(thing)) if (!ELSEWHERE.test(key)) collect(inner, thing, depth + 1);
    }
  }
  const scripts = elements.filter(({ name, attribs }) => name === "script" && /ld\+json/i.test(attribs.type ?? ""));
  for (const script of scripts) collect(parseScript(script), undefined, 0);
  collect(microdataIn(root, textIn), undefined, 0);

  const meta = new Map<string, string>();
  for (const { name, attribs } of elements) {
    const key = name === "meta" && (attribs.property ?? attribs.name)?.toLowerCase();
    if (key && attribs.content && !meta.has(key)) meta.set(key, oneLine(attribs.content.slice(0, MAX_VALUE)));
  }
  const follow = (value: unknown) =>
    thingsIn(value).map((thing) => (thing["@type"] ? thing : (byId.get(thing["@id"]) ?? thing)));
  return { things, follow, meta };
}

import { compile } from "css-select";
import { DomUtils } from "htmlparser2";
import postcss, { type AtRule, type Rule } from "postcss";
import type { Element, Node } from "@/lib/knowledge/reading/markup";

export type Style = Record<string, string | undefined>;

const IMPORTANT = 1e7;
const INLINE = 1e6;
/** Matching costs rules times elements, so only those that can hide or cross out are kept. */
const RELEVANT = /^(?:display|visibility|text-decoration(?:-line)?)$/;
/** Far more than real pages need. Past either, the rest of the sheets is ignored, so that no page takes minutes. */
const MAX_RULES = 20_000;
const MAX_STEPS = 20_000_000;

type Declared = { property: string; value: string; weight: number };

function declared(property: string, value: string, weight: number): Declared {
  const [plain = "", important] = value.toLowerCase().split("!");
  const name = property.trim().toLowerCase().replace("decoration-line", "decoration");
  return { property: name, value: plain.trim(), weight: weight + (important ? IMPORTANT : 0) };
}

const specificity = (selector: string) =>
  (selector.match(/#/g)?.length ?? 0) * 1000 + (selector.match(/[.[:]/g)?.length ?? 0) * 10;

/** The page is read as a wide screen shows it. */
function isForWideScreens({ parent }: Rule | AtRule): boolean {
  if (parent?.type !== "atrule") return parent?.type === "root";
  const { name, params } = parent as AtRule;
  const applies = name === "media" ? !/print|max-|prefers-|<|portrait/.test(params) : /^(?:layer|supports)$/.test(name);
  return applies && isForWideScreens(parent as AtRule);
}

/** A browser skips what it cannot parse, and so does this. */
function unlessInvalid<Item>(make: () => Item[]): Item[] {
  try {
    return make();
  } catch {
    return [];
  }
}

/** The class, id or tag that an element must have for a selector to match it, if that is plain to see. */
function keyOf(selector: string): string {
  const last = /[[(\\]/.test(selector) ? "" : (selector.split(/[\s>+~]/).at(-1) ?? "");
  return /[.#][^.#:]+/.exec(last)?.[0] ?? /^[\w-]*/.exec(last)?.[0].toLowerCase() ?? "";
}

const keysOf = ({ name, attribs }: Element) =>
  new Set(["", name, `#${attribs.id}`, ...(attribs.class?.split(/\s+/).map((each) => `.${each}`) ?? [])]);

/** Returns how to get what the page's sheets declare for an element, in the order written. */
function sheetsIn(page: Node[]): (element: Element) => Declared[] {
  const rules = new Map<string, { matches: (element: Element) => boolean; declaration: Declared; order: number }[]>();
  let [order, steps] = [0, 0];
  function step() {
    if (++steps > MAX_STEPS) throw new RangeError("The page's selectors cost too much.");
    return true;
  }
  const adapter = { ...DomUtils, isTag: (node: Node): node is Element => step() && DomUtils.isTag(node) };

  for (const sheet of DomUtils.getElementsByTagName("style", page)) {
    if (sheet.attribs.media === "print" || (sheet.parent as Element | null)?.name === "noscript") continue;
    const css = DomUtils.textContent(sheet).replace(/<!--|-->/g, "");
    unlessInvalid(() => [postcss.parse(css, { map: false })])[0]?.walkDecls(
      RELEVANT,
      ({ parent, prop, value, important }) => {
        if (parent?.type !== "rule" || !isForWideScreens(parent as Rule)) return;
        for (const selector of (parent as Rule).selectors) {
          const [matches] =
            order < MAX_RULES ? unlessInvalid(() => [compile<Node, Element>(selector, { adapter })]) : [];
          const declaration = declared(prop, value, specificity(selector) + (important ? IMPORTANT : 0));
          const alike = rules.get(keyOf(selector)) ?? [];
          if (matches) alike.push({ matches, declaration, order });
          rules.set(keyOf(selector), alike);
          order++;
        }
      },
    );
  }
  const matching = (element: Element) =>
    [...keysOf(element)]
      .flatMap((key) => rules.get(key)?.filter(({ matches }) => step() && matches(element)) ?? [])
      .sort((a, b) => a.order - b.order)
      .map(({ declaration }) => declaration);
  return (element) => (rules.size === 0 || steps > MAX_STEPS ? [] : unlessInvalid(() => matching(element)));
}

/** Returns how to get an element's own style, from the page's `<style>` sheets and its attribute. */
export function stylesIn(page: Node[]): (element: Element) => Style {
  const fromSheets = sheetsIn(page);
  return (element) => {
    const inline = [...(element.attribs.style ?? "").matchAll(/(?:^|;)([^:;]+):([^;]+)/g)];
    const all = [
      ...fromSheets(element),
      ...inline.map(([, property = "", value = ""]) => declared(property, value, INLINE)),
    ];
    return Object.fromEntries(all.sort((a, b) => a.weight - b.weight).map(({ property, value }) => [property, value]));
  };
}

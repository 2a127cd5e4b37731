import { compile } from "css-select";
import { DomUtils } from "htmlparser2";
import postcss, { type AtRule, type Rule } from "postcss";
import type { Element, Node } from "@/lib/knowledge/reading/markup";

export type Style = Record<string, string | undefined>;

const IMPORTANT = 1e7;
const INLINE = 1e6;
/** Matching costs rules times elements, so only those that can hide or cross out are kept. */
const RELEVANT = /^(?:display|visibility|text-decoration(?:-line)?)$/;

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

function rulesIn(css: string) {
  const rules: { matches: (element: Element) => boolean; declarations: Declared[] }[] = [];
  postcss.parse(css, { map: false }).walkDecls(RELEVANT, ({ parent, prop, value, important }) => {
    if (parent?.type !== "rule" || !isForWideScreens(parent as Rule)) return;
    for (const selector of (parent as Rule).selectors) {
      const declarations = [declared(prop, value, specificity(selector) + (important ? IMPORTANT : 0))];
      rules.push(...unlessInvalid(() => [{ matches: compile<Node, Element>(selector), declarations }]));
    }
  });
  return rules;
}

/** Returns how to get an element's own style, from the page's `<style>` sheets and its attribute. */
export function stylesIn(page: Node[]): (element: Element) => Style {
  const rules = DomUtils.getElementsByTagName("style", page)
    .filter(({ attribs, parent }) => attribs.media !== "print" && (parent as Element | null)?.name !== "noscript")
    .flatMap((sheet) => unlessInvalid(() => rulesIn(DomUtils.textContent(sheet).replace(/<!--|-->/g, ""))));
  return (element) => {
    const inline = [...(element.attribs.style ?? "").matchAll(/(?:^|;)([^:;]+):([^;]+)/g)];
    const all = [
      ...rules.flatMap(({ matches, declarations }) => (matches(element) ? declarations : [])),
      ...inline.map(([, property = "", value = ""]) => declared(property, value, INLINE)),
    ];
    return Object.fromEntries(all.sort((a, b) => a.weight - b.weight).map(({ property, value }) => [property, value]));
  };
}

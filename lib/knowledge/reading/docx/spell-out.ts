import { DomUtils } from "htmlparser2";
import {
  allNamed,
  childAt,
  type Element,
  isNamed,
  isOn,
  type Node,
  parseXml,
  settingOf,
} from "@/lib/knowledge/reading/markup";
import { type Styles, styleIdOf } from "./styles";

function prepend(parent: Element, xml: string): Element {
  const [child] = parseXml(xml) as [Element];
  DomUtils.prependChild(parent, child);
  return child;
}

function paragraphOf(node: Node | null): Element | undefined {
  if (!node || !DomUtils.isTag(node)) return undefined;
  return isNamed(node.name, "p") ? node : paragraphOf(node.parent);
}

/** Whether a run, or a paragraph's own mark, has a font switch on, by itself or through a style. */
function has(name: string, font: Element | undefined, paragraph: Element | undefined, styles: Styles): boolean {
  const own = childAt(font, name) ?? styles(settingOf(childAt(font, "rStyle")), "rPr", name);
  return isOn(own ?? styles(styleIdOf(paragraph), "rPr", name));
}

/**
 * The converter knows nothing of hidden text, of what a style implies, or of a list's numbers. This writes them into
 * the XML in terms that it does know. Hidden text becomes crossed-out text, which is left out later.
 */
export function spellOut(xml: string, styles: Styles, numberOf: (paragraph: Element) => string | undefined): string {
  const root = parseXml(xml);
  const unseen = new Set<Element>();
  for (const run of DomUtils.getElementsByTagName("w:r", root)) {
    const [font, paragraph] = [childAt(run, "rPr"), paragraphOf(run)];
    const mark = (name: string) => prepend(childAt(run, "rPr") ?? prepend(run, "<w:rPr/>"), `<w:${name}/>`);
    if (has("b", font, paragraph, styles)) mark("b");
    if (!["vanish", "strike", "dstrike"].some((name) => has(name, font, paragraph, styles))) continue;
    mark("strike");
    unseen.add(run);
  }

  for (const paragraph of DomUtils.getElementsByTagName("w:p", root)) {
    const ending = childAt(paragraph, "pPr", "rPr");
    if (childAt(ending, "del") || has("vanish", ending, paragraph, styles)) continue;
    // An item that is crossed out still takes its number.
    const number = numberOf(paragraph);
    const texts = number ? allNamed("t", paragraph.children) : [];
    const first = texts.find(({ parent }) => !unseen.has(parent as Element));
    const [text] = first?.children ?? [];
    if (text && DomUtils.isText(text)) text.data = `${number} ${text.data}`;
  }

  // Fill the columns that a row skips with an empty cell, or its cells would shift left.
  for (const skipped of allNamed("gridBefore", root)) {
    const cell = `<w:tc><w:tcPr><w:gridSpan w:val="${Number(settingOf(skipped))}"/></w:tcPr></w:tc>`;
    if (Number(settingOf(skipped)) > 0) prepend(skipped.parent?.parent as Element, cell);
  }
  return DomUtils.getOuterHTML(root, { xmlMode: true });
}

import { DomUtils } from "htmlparser2";
import type { Element, Node } from "@/lib/knowledge/reading/markup";
import { type Style, stylesIn } from "./style-rules";

/** Attributes that mark what was emptied. */
export const HIDDEN = "cauce-hidden";
export const STRUCK = "cauce-struck";

const NOT_CONTENT = /^(?:title|script|style|noscript|template|iframe|nav|select|dialog)$/;

// Linked style sheets are not fetched, so common class names (Bootstrap's, Tailwind's, shops') are taken to hide or
// cross out.
const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none|is-hidden|invisible)(?:\s|$)/;
const SHOWN_WHEN_WIDE = /(?:^|\s)(?:d-(?:sm|md|lg|xl)-(?!none)|(?:sm|md|lg|xl):(?:block|flex|grid|inline|table))/;
const STRUCK_CLASS = /(?:^|\s)(?:(?:text-decoration-)?line-through|strike(?:through)?|tachado)(?:\s|$)/;
const PANEL =
  /accordion|acordeon|collaps|expand|faq|answer|respuesta|toggle|spoiler|read-?more|store-notice|(?:\b|_)tabs?(?:\b|_|pane|content)/i;

const isZero = (value?: string) => value !== undefined && Number.parseFloat(value) === 0;

function isHidden({ attribs, children }: Element, style: Style): boolean {
  const classes = attribs.class ?? "";
  const isOffScreen = [style.left, style.top, style["text-indent"]].some((value) => /^-\d{4}|^-999/.test(value ?? ""));
  const isSquashed = style.overflow === "hidden" && [style.height, style["max-height"], style.width].some(isZero);
  // Zero opacity or font size counts only on an element with its own text. On a container it usually starts an
  // animation or closes gaps.
  const isFaint = isZero(style["font-size"]) || (isZero(style.opacity) && !style.transform && !attribs["data-w-id"]);
  return (
    attribs.hidden !== undefined ||
    style.display === "none" ||
    (/^(?:hidden|collapse)$/.test(style.visibility ?? "") && !/wow|animat/.test(classes)) ||
    (!style.display && HIDING_CLASS.test(classes) && !SHOWN_WHEN_WIDE.test(classes)) ||
    isOffScreen ||
    isSquashed ||
    (isFaint && children.some((child) => DomUtils.isText(child) && child.data.trim()))
  );
}

const isStruck = ({ name, attribs }: Element, style: Style) =>
  /^(?:s|del|strike)$/.test(name) ||
  Boolean(style["text-decoration"]?.includes("line-through")) ||
  STRUCK_CLASS.test(attribs.class ?? "");

/** Whether a click or a script shows it, as with a tab, the answer to a frequent question or a shop's notice. */
function panelsIn(page: Node[]): (element: Element) => boolean {
  const targets = DomUtils.findAll(() => true, page).flatMap(({ attribs }) => [
    ...(attribs["aria-controls"]?.split(" ") ?? []),
    ...["href", "data-target", "data-bs-target"].flatMap((name) => /^#(.+)/.exec(attribs[name] ?? "")?.[1] ?? []),
  ]);
  const opened = new Set(targets);
  return (element) => {
    const { id = "", role, hidden, class: classes = "" } = element.attribs;
    if (role === "dialog" || /modal|menu|drawer|popup/i.test(`${id} ${classes}`)) return false;
    const trigger = DomUtils.prevElementSibling(element);
    const followsTrigger =
      trigger !== null &&
      ("aria-expanded" in trigger.attribs ||
        (trigger.name !== "p" && /\?\W*$/.test(DomUtils.textContent(trigger).slice(-20))));
    return role === "tabpanel" || hidden === "until-found" || opened.has(id) || PANEL.test(classes) || followsTrigger;
  };
}

/**
 * Empties what a visitor cannot see or sees crossed out, since an old price must not be quoted. The elements stay,
 * marked, so that a table's columns do not shift.
 */
export function removeUnseen(page: Node[]): void {
  const [styleOf, isPanel] = [stylesIn(page), panelsIn(page)];
  function visit(element: Element, inStruck: boolean) {
    const style = styleOf(element);
    // A whole page is hidden only until it has loaded.
    const isWhole = /^(?:html|body|main)$/.test(element.name);
    const isGone =
      NOT_CONTENT.test(element.name) ||
      element.attribs.role === "navigation" ||
      (!isWhole && isHidden(element, style) && !isPanel(element));
    const struck = inStruck || isStruck(element, style);
    if (isGone) element.attribs[HIDDEN] = "";
    else if (struck) element.attribs[STRUCK] = "";
    if (isGone || element.name === "svg") element.children = [];
    else if (struck) element.children = element.children.filter(DomUtils.isTag);
    for (const child of element.children) if (DomUtils.isTag(child)) visit(child, struck);
  }
  for (const node of page) if (DomUtils.isTag(node)) visit(node, false);
}

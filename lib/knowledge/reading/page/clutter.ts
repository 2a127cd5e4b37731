import { DomUtils } from "htmlparser2";
import type { Element, Node } from "@/lib/knowledge/reading/markup";
import { childrenOf, empty, hasOwnText, isHeading, namesOf, parentOf, proseOf, type Size, type Survey } from "./survey";
import { isControl, isStock, mentions, startsWithOneOf } from "./words";

const named = (words: string) => new RegExp(`(?:^|-)(?:${words.trim().split(/\s+/).join("|")})(?:-|$)`);

/** The site's frame, which may hold its address and hours. */
const FRAME = named(
  "footer colophon masthead top-?bar (?:site|main|global|top)-header announcement-bar store-notice pie-de-pagina rodape",
);
const FRAME_ROLE = /^(?:banner|contentinfo|menu|menubar)$/;
/** What is clutter whatever it says. */
const WIDGET = named(`cookie-(?:banner|bar|notice|consent|law|popup|policy|modal) onetrust cookiebot gdpr lgpd cmplz cky
  breadcrumbs? migas newsletter skip-links? mini-?cart cart-(?:drawer|popup|notification) pagination pager
  toc table-of-contents (?:language|lang|locale|country|currency)-(?:selector|switcher|picker) back-to-top comment-respond article-footer
  (?:social|post|product)-shar(?:e|ing) share-(?:buttons?|bar|links?|icons?) sharedaddy addtoany
  related-(?:products?|posts?|articles?|items?) up-?sells? cross-?sells? recently-viewed product-recommendations relacionados`);
const OVERLAY = /(?:^|-)(?:modal|popup|offcanvas|drawer)$/;
const FILTERS = named("filters? filtros? facets? refinements?");
const BUTTON = /(?:^|-)(?:btn|button|cta|boton|botao)(?:-|$|styles)/;
/** A button of these kinds is the title of what it unfolds, or one of a product's options. */
const TELLING = named("accordion acordeon collapse collapsible faq question tabs? options? variants? swatch size");
const WIDGET_ROLE = /^(?:search|alertdialog|toolbar|tooltip)$/;
/** What is clutter only if it is mostly links: a restaurant's menu is not, nor a page "with-sidebar". */
const DOUBTFUL =
  named(`nav navbar navigation menu megamenu submenu dropdown sidebar side-bar aside header drawer offcanvas modal popup
  share sharing social related recommendations? toolbar tags search login account feedback`);
/** Classes that tell a state or a layout, and not what the element is. */
const STATE = /^(?:has|with|without|no|is|show|hide|js-enabled)-|--(?:has|with|no)-|[:[]/;

const [isAside, invites] = [startsWithOneOf("asides"), startsWithOneOf("invitations")];
const [aboutCookies, aboutNewsletter, aboutRights] = [mentions("cookies"), mentions("newsletter"), mentions("rights")];

/** The most text, and the most elements, that a notice or a dialog has. */
const MAX_NOTICE = 700;
const MAX_BOX = 300;

type Layout = {
  sizeOf: Survey;
  /** The page's heading and main region, and all that holds them. */
  spine: Set<Element>;
  /** How much text outside links the page has, and how much of it comes before the heading. */
  prose: number;
  lead: number;
  hasMain: boolean;
  isProductPage: boolean;
};
/** `inText` is in a sentence or a table's row, where a link or a control's word is part of what is said. */
type Place = { inMain: boolean; inArticle: boolean; inText: boolean };
type Verdict = "frame" | "clutter" | undefined;

const isMain = ({ name, attribs }: Element) => name === "main" || attribs.role === "main";
const isTitle = (element: Element) => isHeading(element) || /^(?:summary|dt|th)$/.test(element.name);
const holds = ({ children }: Element, tags: RegExp) => DomUtils.existsOne(({ name }) => tags.test(name), children);
const shareOfLinks = ({ linked, length }: Size) => linked / length;
const wholeText = (element: Element) => DomUtils.textContent(element).replace(/\s+/g, " ");

function byMarkup(element: Element, size: Size, { inMain, inArticle }: Place, { prose }: Layout): Verdict {
  const { name, attribs } = element;
  // An unclosed tag or a wrapper's class must not take the page with it.
  if (proseOf(size) > Math.max(prose * 0.8, 1500)) return undefined;
  const names = namesOf(element).filter((each) => !STATE.test(each));
  const isNamed = (pattern: RegExp) => names.some((each) => pattern.test(each));
  const isInside = inMain || inArticle;
  if (WIDGET_ROLE.test(attribs.role ?? "")) return "clutter";
  // Shops put a product's details and their terms of delivery in panels that slide in.
  const isDetails = inMain && !size.hasField && proseOf(size) > MAX_NOTICE / 4;
  if ((attribs.role === "dialog" || attribs["aria-modal"] === "true") && !isDetails) return "clutter";
  if (FRAME_ROLE.test(attribs.role ?? "") && (!isInside || !size.hasPrice)) return "frame";
  if (/^(?:header|footer)$/.test(name) && !isInside && (name === "footer" || size.links > 1)) return "frame";
  if (isNamed(FRAME) && !isInside && !names.some((each) => /card|panel|item|product|table/.test(each))) return "frame";
  if (isNamed(WIDGET) && proseOf(size) < Math.max(prose / 2, MAX_NOTICE)) return "clutter";
  const isDoubtful = /^(?:aside|footer)$/.test(name) || attribs.role === "complementary" || isNamed(DOUBTFUL);
  if (isDoubtful && !size.hasPrice && size.links > 1 && shareOfLinks(size) > 0.5) return "frame";
  if (isNamed(OVERLAY) && size.length < MAX_NOTICE && size.elements < MAX_BOX && !holds(element, /^table$/))
    return "frame";
  // A gallery that can be filtered has such a class too, but it has pictures.
  const isChoices = () => holds(element, /^(?:input|button|a)$/) && !holds(element, /^(?:img|picture|table|pre|p)$/);
  return isNamed(FILTERS) && size.elements < MAX_BOX * 10 && isChoices() ? "clutter" : undefined;
}

function byShape(element: Element, size: Size, place: Place, { prose, lead, hasMain, spine }: Layout): Verdict {
  const isList = size.links >= 3 && !size.hasPrice && size.elements < MAX_BOX * 10;
  const isIndex = isList && size.anchored > size.length * 0.8 && size.linked / size.links < 60;
  if (isIndex && !wholeText(element).includes("?")) return "clutter";
  if (place.inMain && size.start >= lead) return undefined;
  const isAbove = size.start + proseOf(size) <= lead;
  const isBeside = !place.inMain && !size.hasPrice && spine.has(parentOf(element) ?? element);
  if (isBeside && size.links > 0 && (hasMain || isAbove) && proseOf(size) < Math.min(MAX_NOTICE / 2, prose / 5))
    return "frame";
  const isAround = hasMain || isAbove || size.start > prose * 0.9;
  const isMenu = isList && shareOfLinks(size) > 0.7 && size.linked / size.links < 30;
  return isAround && isMenu ? "frame" : undefined;
}

/** A button, or a link that stands by itself and invites to go elsewhere. */
function isCallToAction(element: Element, { text, length, links, elements }: Size): boolean {
  const { name, attribs } = element;
  if (length < 3 || length > 35 || elements > 20 || /[\d@?]/.test(text) || isStock(text) || holds(element, /^h\d$/))
    return false;
  const names = namesOf(element);
  const tells =
    ["aria-expanded", "aria-controls", "aria-pressed"].some((key) => key in attribs) ||
    names.some((each) => TELLING.test(each));
  const isButton = name === "button" || attribs.role === "button" || names.some((each) => BUTTON.test(each));
  return !tells && (isButton || (name === "a" && links > 0 && invites(text)));
}

function byText(element: Element, size: Size, { inText }: Place, { isProductPage }: Layout): Verdict {
  const { name } = element;
  const { text, length } = size;
  // A list of services may well say "Print".
  const isData = size.links === 0 && (isTitle(element) || (size.elements === 0 && /^(?:td|li|dd)$/.test(name)));
  if (!inText && text && length < 80 && !isData && isControl(text)) return "clutter";
  if (!inText && isCallToAction(element, size)) return "frame";
  // On a product's page, a link by itself is about something else.
  const leadsAway = name === "a" && size.links > 0 && /^(?!#|javascript:)./.test(element.attribs.href ?? "");
  if (!inText && isProductPage && leadsAway && !size.hasPrice && length < MAX_NOTICE / 4) return "frame";
  if (text && hasOwnText(element) && (text.startsWith("©") || aboutRights(text))) return "frame";
  return size.hasField && !size.hasPrice && length < (name === "form" ? MAX_NOTICE : MAX_NOTICE / 4)
    ? "frame"
    : undefined;
}

/** Returns the elements that a title or a notice stands for: its box, or else what follows it. */
function boxOf(title: Element, { sizeOf, spine, prose }: Layout): Element[] {
  let box = title;
  for (let parent = parentOf(box); parent && !spine.has(parent); parent = parentOf(box)) {
    if (sizeOf(parent).start < sizeOf(title).start || sizeOf(box).length > sizeOf(title).length + 30) break;
    box = parent;
  }
  const isStrip = (part: Element) => {
    const size = sizeOf(part);
    const leadsAway = size.hasPrice || size.hasField || size.links > 1;
    return leadsAway && proseOf(size) < Math.max(prose / 2, MAX_NOTICE) && !spine.has(part);
  };
  if (sizeOf(box).length > sizeOf(title).length + 30) return isStrip(box) ? [box] : [title];
  let next = DomUtils.nextElementSibling(box);
  while (next && sizeOf(next).length === 0) next = DomUtils.nextElementSibling(next);
  return next && !isHeading(next) && isStrip(next) ? [box, next] : [box];
}

/** A notice about cookies or an invitation to a newsletter: a short box that says so and has a control. */
function isNotice(element: Element, size: Size, { inMain }: Place): boolean {
  if (size.length > MAX_NOTICE || size.length < 15 || size.elements > MAX_BOX / 5 || size.hasPrice) return false;
  const opens = (test: (text: string) => boolean) => test(wholeText(element).slice(0, 150));
  if (size.hasField && size.length < 400 && opens(aboutNewsletter)) return true;
  const isNamed = namesOf(element).some((name) => /cookie|consent/.test(name));
  return (isNamed || (!inMain && (size.links > 0 || holds(element, /^button$/)))) && opens(aboutCookies);
}

/** An old site is one table of a few rows, with its menu in a cell. Read as data, its banner would head every line. */
export function markLayoutTables(elements: Element[], sizeOf: Survey): void {
  for (const cell of elements) {
    const size = sizeOf(cell);
    const row = cell.name === "td" && size.links >= 3 && proseOf(size) === 0 && parentOf(cell);
    const body = row && parentOf(row);
    const table = body && (body.name === "table" ? body : parentOf(body));
    if (table && body.children.length < 20 && childrenOf(body).length <= 4 && !holds(table, /^th$/))
      table.attribs.role = "presentation";
  }
}

type Page = { heading?: Element; sizeOf: Survey; isProductPage: boolean };

function layoutOf(root: Element, { heading, sizeOf, isProductPage }: Page): Layout {
  const prose = proseOf(sizeOf(root));
  const mains = DomUtils.findAll((each) => isMain(each) && sizeOf(each).length > 0, root.children);
  const spine = new Set([root]);
  for (const start of [heading, ...mains]) for (let at = start; at && !spine.has(at); at = parentOf(at)) spine.add(at);
  for (const body of DomUtils.findAll(({ name }) => name === "body" || name === "html", root.children)) spine.add(body);
  const hasMain = mains.some((main) => proseOf(sizeOf(main)) > prose / 5);
  return { sizeOf, spine, prose, lead: heading ? sizeOf(heading).start : prose / 10, hasMain, isProductPage };
}

/** Empties the page's menus, notices, controls and strips of other products. Returns what its frame held. */
export function removeClutter(root: Element, page: Page): Node[][] {
  const layout = layoutOf(root, page);
  const { sizeOf } = page;
  const frame: Node[][] = [];
  function visit(element: Element, place: Place): void {
    const size = sizeOf(element);
    if (size.length === 0 || element.children.length === 0 || /^(?:pre|code)$/.test(element.name)) return;
    const isSentence = hasOwnText(element);
    if (!layout.spine.has(element)) {
      const verdict =
        byMarkup(element, size, place, layout) ??
        byShape(element, size, place, layout) ??
        byText(element, size, place, layout) ??
        (isNotice(element, size, place) ? "frame" : undefined);
      if (verdict === "frame") frame.push(element.children);
      const couldHead = isHeading(element) || (isSentence && size.length < 40 && !/[.,]$/.test(size.text));
      const gone = verdict ? [element] : couldHead && size.text && isAside(size.text) ? boxOf(element, layout) : [];
      for (const each of gone) empty(each);
    }
    const within = {
      inMain: place.inMain || isMain(element),
      inArticle: place.inArticle || /^(?:article|section|blockquote|figure|li)$/.test(element.name),
      inText: isSentence || (element.name === "td" && size.links < 2),
    };
    if (!isTitle(element) || !size.text) for (const child of childrenOf(element)) visit(child, within);
  }
  visit(root, { inMain: false, inArticle: false, inText: false });
  return frame;
}

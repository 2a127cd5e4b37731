import { DomUtils } from "htmlparser2";
import type { Block } from "@/lib/knowledge/reading/block";
import { parseHtml } from "@/lib/knowledge/reading/html/parse-html";
import { blocksOf, ROW, titleOf } from "@/lib/knowledge/reading/html/read-html";
import { removeUnseen, STRUCK } from "@/lib/knowledge/reading/html/remove-unseen";
import type { Element } from "@/lib/knowledge/reading/markup";
import { defaultLanguage, packs } from "@/lib/language/languages";
import { brandColorOf } from "./brand-color";
import { readCards } from "./cards";
import { markLayoutTables, removeClutter } from "./clutter";
import { contactBlocks, contactIn } from "./contact";
import type { PageReading } from "./drop-repeated";
import { answersIn, businessIn, kindOf, nameInTitle, navigationIn, questionsIn } from "./find-facts";
import { crossOutFormerPrices } from "./former-prices";
import { readFrame } from "./frame";
import { type Whereabouts, whereaboutsOf } from "./links";
import { countryOf, languageOf, timeZoneOf } from "./locale";
import { offersIn } from "./offers";
import { hoursInText } from "./opening-hours";
import { isAboutOneOf, withProducts } from "./products";
import { MAX_FACT, type SiteFacts } from "./site-facts";
import { dataIn } from "./structured-data";
import { linesOf, survey } from "./survey";
import { revealVariants } from "./variants";
import { amountsIn, comparable, isControl, mentions, startsWithOneOf } from "./words";

/** `isMissing` is for a page which says that it does not exist, whatever its status. */
export type Page = Whereabouts & {
  reading: PageReading;
  needsJavaScript: boolean;
  isMissing: boolean;
  facts: SiteFacts;
};

/** Facts are looked for in this many lines at each end of a page. */
const FACT_LINES = 1000;
const MAX_SHELL = 300;
const APP_ROOT = /^(?:root|app|__next|__nuxt|___gatsby|q-app|svelte|app-root|react-root)$/;

const asksForScripts = mentions("needsScripts");
const saysMissing = startsWithOneOf("notFound");
const shortened = (text?: string) => text?.slice(0, MAX_FACT).toWellFormed().trim() || undefined;

/** What is read from the markup as it came, before anything is emptied. */
function open(html: string, url: string) {
  const [root] = parseHtml("<div>") as [Element];
  root.children = parseHtml(html);
  for (const child of root.children) child.parent = root;
  const elements = DomUtils.findAll(() => true, root.children);
  const sizeOf = survey(root);
  crossOutFormerPrices(root, sizeOf);
  const data = dataIn(root, elements, (element) => sizeOf(element).text);
  revealVariants(data, elements, sizeOf);
  const runsScripts = elements.some(({ name, attribs }) => name === "script" && !/json/.test(attribs.type ?? ""));
  const isEmptyApp = (element: Element) =>
    APP_ROOT.test(element.attribs.id ?? element.name) &&
    (sizeOf(element).length === 0 || asksForScripts(sizeOf(element).text));
  return {
    root,
    elements,
    sizeOf,
    data,
    runsScripts,
    hasEmptyApp: elements.some(isEmptyApp),
    title: titleOf(root.children),
    tag: elements.find(({ name }) => name === "html")?.attribs.lang?.trim() ?? data.meta.get("og:locale") ?? "",
    whereabouts: whereaboutsOf(elements, url),
    navigation: navigationIn(elements, sizeOf),
    color: brandColorOf(elements, data.meta),
  };
}

/** Leaves only the page's own content in the tree, and returns what was learnt on the way. */
function strip({ root, elements, data, sizeOf: before, title = "" }: ReturnType<typeof open>) {
  for (const element of elements) {
    delete element.attribs[ROW];
    // The plain reader discards a `<nav>` unread, but a footer's may hold the address.
    if (element.name === "nav" || element.attribs.role === "navigation") {
      element.name = "div";
      element.attribs.role = "menu";
    }
  }
  removeUnseen(root.children);
  const sizeOf = survey(root);
  const headings = elements.filter((each) => each.name === "h1" && sizeOf(each).length > 0);
  const isInTitle = (each: Element) => sizeOf(each).text !== "" && title.includes(sizeOf(each).text);
  // A logo is often a heading too, and links to the home page.
  const own = headings.filter((each) => sizeOf(each).links === 0 && !isControl(sizeOf(each).text));
  const heading = own.find(isInTitle) ?? own[0];
  const name = heading ? linesOf(blocksOf([heading])).join(" ") : "";
  const offers = offersIn(data, name);
  const isProductPage = isAboutOneOf(offers, name);
  markLayoutTables(elements, sizeOf);
  const frame = removeClutter(root, { heading, sizeOf, isProductPage });
  return {
    heading: name,
    offers,
    isProductPage,
    ...readFrame(frame, sizeOf),
    crossedOut: new Set(elements.flatMap((each) => (STRUCK in each.attribs ? amountsIn(before(each).text) : []))),
  };
}

/** An app's shell has scripts and next to no text, where a short page has a sentence of its own. */
function isShell(blocks: Block[], { runsScripts, hasEmptyApp }: ReturnType<typeof open>): boolean {
  if (blocks.reduce((sum, { text }) => sum + text.length, 0) > MAX_SHELL) return false;
  const own = linesOf(blocks).filter((line) => !asksForScripts(line));
  if (own.length === 0) return runsScripts || hasEmptyApp;
  return runsScripts && hasEmptyApp && own.join(" ").length < 40 && !/\d/.test(own.join());
}

/** Reads one page of a business's site. `url` is where it was found, after redirects. */
export function readPage(html: string, url: string): Page {
  const page = open(html, url);
  const { root, data, title, tag, navigation } = page;
  const { heading, offers, isProductPage, frameLines, notices, crossedOut } = strip(page);
  const declared = businessIn(data);
  const currency = offers.find((offer) => offer.currency)?.currency;

  const all = linesOf(blocksOf(root.children));
  const lines = all.length > FACT_LINES * 2 ? [...all.slice(0, FACT_LINES), ...all.slice(-FACT_LINES)] : all;
  const text = lines.join("\n");
  const found = { ...contactIn(frameLines, lines), hours: hoursInText([...frameLines, "", ...lines]) };
  const phone = declared.phone ?? found.phone;
  const language = languageOf(tag, [text, title, ...frameLines].join("\n").trim());
  const trustedTag = tag.startsWith(language ?? "") ? tag : "";
  const country = countryOf({ declared: declared.country, phone, url, currency, tag: trustedTag });
  const words = packs[language ?? defaultLanguage].site;
  const locale = [language ?? defaultLanguage, country].filter(Boolean).join("-");

  readCards(root, survey(root), { currency: currency && `${words.labels.currency}: ${currency}`, isProductPage });
  const setting = { words, locale, heading, title: title ?? "", crossedOut };
  const { blocks, isProduct } = withProducts(blocksOf(root.children), offers, setting);
  const answers = answersIn(data);
  const told = answers.length > 0 ? comparable(text) : "";
  for (const { question, answer } of answers)
    if (!told.includes(comparable(answer).slice(0, 60)))
      blocks.push({ kind: "paragraph", text: `${question}\n${answer}` });

  // A page with only a footer may be a contact page, but not if an app was to fill it.
  const needsJavaScript = isShell(blocks, page) && (page.hasEmptyApp || frameLines.length === 0);
  if (notices.length > 0) blocks.push({ kind: "heading", level: 1, text: words.labels.notices });
  for (const notice of notices) blocks.push({ kind: "paragraph", text: notice });
  const name = (declared.name || data.meta.get("og:site_name"))?.split(" | ")[0] || nameInTitle(title ?? "", url);
  const prominent = [name, title, heading, data.meta.get("description"), ...navigation].join("\n");
  return {
    ...page.whereabouts,
    reading: {
      blocks: needsJavaScript ? [] : [...blocks, ...contactBlocks(frameLines, declared, found, words, locale)],
      title,
      url,
      isProduct,
    },
    needsJavaScript,
    isMissing: saysMissing(title ?? "") || saysMissing(heading),
    facts: {
      name: shortened(name),
      language,
      kind: kindOf(data, prominent, text, offers),
      color: page.color,
      hours: declared.hours ?? found.hours,
      country,
      timeZone: country && timeZoneOf(country),
      phone: shortened(phone),
      email: shortened(declared.email ?? found.email),
      address: shortened(declared.address ?? found.address),
      questions: questionsIn(blocks, title ?? "", answers),
      navigation,
    },
  };
}

import { DomUtils } from "htmlparser2";
import type { Block } from "@/lib/knowledge/reading/block";
import type { Element } from "@/lib/knowledge/reading/markup";
import { either, plainText } from "@/lib/language/text";
import { inEvery } from "@/lib/language/words";
import type { Contact } from "./contact";
import type { Offer } from "./offers";
import { hoursInData } from "./opening-hours";

import { type BusinessKind, MAX_FACT, MAX_LABELS, MAX_QUESTIONS } from "./site-facts";
import { type Data, isA, type Thing, textOf } from "./structured-data";
import { childrenOf, linesOf, namesOf, type Survey } from "./survey";
import { comparable, isControl, isOneOf, mentions } from "./words";

const TYPES = {
  clinic: /Clinic|Dentist|Physician|Medical(?:Business|Organization)|Hospital$|Physiotherapy|Optician|VeterinaryCare/,
  restaurant: /Restaurant|FoodEstablishment|CafeOrCoffeeShop|BarOrPub|^Menu$/,
  estate_agency: /RealEstate/,
  shop: /Store$/,
};
const KINDS = (["clinic", "restaurant", "estate_agency", "shop"] as const).map((kind) => ({
  kind,
  words: new RegExp(String.raw`\b${either(inEvery(({ site }) => site.kinds[kind]))}\b`, "g"),
}));
const BUSINESS = /Organization$|Business$|Corporation|Hotel|Salon|Bakery|ProfessionalService/;
const [isHome, aboutQuestions] = [isOneOf("home"), mentions("questions")];

const isBusiness = (thing: Thing) =>
  isA(thing, BUSINESS) ||
  Object.values(TYPES).some((type) => isA(thing, type) && !isA(thing, /^Menu$|Listing/)) ||
  Boolean(thing.openingHours ?? thing.openingHoursSpecification);

/** What the structured data says of the business. */
export function businessIn(data: Data): Contact & { name: string; country: string } {
  const all = [...data.things.keys()];
  const businesses = all.filter(isBusiness).slice(0, 20);
  const withPoints = businesses.flatMap((each) => [each, ...data.follow(each.contactPoint)]);
  const first = (things: Thing[], key: string) => things.map((thing) => textOf(thing[key])).find(Boolean);
  const [address] = businesses.flatMap((each) => data.follow(each.address));
  const parts = ["streetAddress", "postalCode", "addressLocality", "addressRegion"].map((key) =>
    textOf(address?.[key]),
  );
  return {
    name: first([...businesses, ...all.filter((thing) => isA(thing, /^WebSite$/))], "name") ?? "",
    country: textOf(address?.addressCountry),
    address: parts.filter(Boolean).join(", ") || first(businesses, "address"),
    phone: first(withPoints, "telephone"),
    email: first(withPoints, "email")?.replace(/^mailto:/, ""),
    hours: businesses.map(hoursInData).find(Boolean),
  };
}

/** The part of a title that the domain spells; or else the shortest, leaving out an inner page's own name. */
export function nameInTitle(title: string, url: string): string | undefined {
  const { hostname = "", pathname = "" } = URL.parse(url) ?? {};
  const parts = title
    .slice(0, 500)
    .split(/ [|–—·•»-] |: /)
    .filter((part) => part && !isHome(part));
  const isInDomain = (part: string) =>
    part.length > 3 && hostname.replace(/\W/g, "").includes(comparable(part).replaceAll(" ", "") || " ");
  const isFront = /^\/(?:\w\w\/?)?(?:index\.\w+)?$/.test(pathname);
  return parts.find(isInDomain) ?? (isFront ? parts : parts.slice(1)).toSorted((a, b) => a.length - b.length)[0];
}

/** `prominent` is what the site calls itself, which counts for more than the rest of its text. */
export function kindOf(data: Data, prominent: string, text: string, offers: Offer[]): BusinessKind {
  const things = [...data.things.keys()];
  const declared = KINDS.find(({ kind }) => things.some((thing) => isA(thing, TYPES[kind])));
  if (declared) return declared.kind;
  const [above = "", below = ""] = [prominent, text].map((each) => plainText(each.slice(0, 20_000)));
  const scores = KINDS.map(({ kind, words }) => {
    const count = (within: string) => new Set(within.match(words)).size;
    // One word alone may be meant in another sense.
    const written = count(`${above} ${below}`) > 1 ? count(above) * 2 + count(below) : 0;
    return { kind, score: written + (kind === "shop" && offers.some(({ isProduct }) => isProduct) ? 3 : 0) };
  });
  const [best, next] = scores.sort((a, b) => b.score - a.score);
  return best && next && best.score >= 3 && best.score > next.score ? best.kind : "unknown";
}

type Answer = { question: string; answer: string };

/** The questions of an `FAQPage`, with their answers. */
export const answersIn = ({ things, follow }: Data): Answer[] =>
  [...things.keys()]
    .filter((thing) => isA(thing, /^Question$/))
    .slice(0, 200)
    .map((thing) => ({ question: textOf(thing.name), answer: textOf(follow(thing.acceptedAnswer)[0]?.text) }))
    .filter(({ question, answer }) => question && answer);

/** Questions count after a title that announces them, or when there are several: one alone is a slogan. */
export function questionsIn(blocks: Block[], title: string, answers: Answer[]): string[] {
  const lines = [title, ...linesOf(blocks)];
  const isQuestion = (line: string) => line.length <= MAX_FACT && /^[^.!?]{8,}\?$/.test(line);
  const start = lines.findIndex((line) => line.length < 80 && aboutQuestions(line));
  const written = lines.slice(Math.max(start, 1)).filter(isQuestion);
  const all = [
    ...answers.map(({ question }) => question).filter(({ length }) => length <= MAX_FACT),
    ...(start >= 0 || written.length >= 3 ? written : []),
  ];
  return [...new Set(all)].slice(0, MAX_QUESTIONS);
}

/** The top level of the first menu, or of the one that is marked as the main one. */
export function navigationIn(elements: Element[], sizeOf: Survey): string[] {
  const describe = (element: Element) => [...namesOf(element), element.attribs["aria-label"]].join(" ").toLowerCase();
  const isNav = ({ name, attribs }: Element) => name === "nav" || attribs.role === "navigation";
  const linked = elements.filter((each) => sizeOf(each).links >= 2);
  const navs = linked.filter((each) => isNav(each) && !/bread|footer|social|pagina|skip|legal/.test(describe(each)));
  const menus = [
    ...navs.filter((each) => /main|primary|principal/.test(describe(each))),
    ...navs,
    ...linked.filter(
      (each) => each.name !== "body" && namesOf(each).some((name) => /^(?:main-)?(?:menu|nav\w*)$/.test(name)),
    ),
    ...linked.filter(({ name }) => name === "header"),
  ];
  function labelsIn(element: Element): string[] {
    if (namesOf(element).some((name) => /logo|brand/.test(name))) return [];
    if (element.name === "a") return [sizeOf(element).text];
    // An item's first text is its own label, and the rest its submenu.
    if (element.name !== "li") return childrenOf(element).flatMap(labelsIn);
    const label = DomUtils.findOne(
      (each) => /^(?:a|button|summary)$/.test(each.name) && sizeOf(each).length > 0,
      element.children,
    );
    return label ? [sizeOf(label).text] : [];
  }
  const isLabel = (label: string) => /\p{L}{3}/u.test(label) && label.length <= 40 && !isControl(label);
  const lists = menus.slice(0, 6).map((menu) => [...new Set(labelsIn(menu).filter(isLabel))]);
  return (lists.find(({ length }) => length > 2) ?? lists[0] ?? []).slice(0, MAX_LABELS);
}

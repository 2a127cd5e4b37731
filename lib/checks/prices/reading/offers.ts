// What is promised without an amount: that something is free, a discount, a percentage. All of it reads folded text.

import { languages, packs } from "@/lib/language/languages";
import { anyWord } from "@/lib/language/words";
import { anyOf, listOf, oneOf, slowToCompile, wordIn } from "./patterns";
import { type Clause, clauseAround, type Span, sentenceAround } from "./sentences";
import { isAsserted } from "./stance";
import { namesSomething, termsOf } from "./terms";

/** `included` is free with something else, and `deal` is a 2×1 or the like. */
export type Offer = { kind: "free" | "included" | "discount" | "half" | "deal"; terms: string[] };

const SAYINGS: Record<Offer["kind"], string> = {
  included: listOf("included"),
  free: listOf("free"),
  half: listOf("half"),
  deal: `2_?[x×]_?1 3_?[x×]_?[12] 4_?[x×]_?[1-3] 5_?[x×]_?[1-4] ${listOf("deal")}`,
  discount: listOf("discount"),
};
/** Looser words that count only in a source, where merely mentioning an offer is enough. */
const MENTIONS: Partial<typeof SAYINGS> = {
  included: listOf("includes", "mentionsIncluded"),
  discount: listOf("mentionsDiscount"),
};

const KINDS = Object.keys(SAYINGS) as Offer["kind"][];
const finder = (more: typeof MENTIONS) =>
  slowToCompile(KINDS.map((kind) => `\\b(${oneOf(`${SAYINGS[kind]} ${more[kind] ?? ""}`)})\\b`).join("|"), "g");
const finders = { reply: finder({}), source: finder(MENTIONS) };

/** Other senses, tested on the clause with `@` in the word's place: "feel free", "gluten-free", a free slot, «tarjeta de regalo». */
const OTHER_SENSE = slowToCompile(
  [
    ...languages.flatMap((language) => packs[language].prices.otherSenses),
    // A size or a product of numbers.
    String.raw`@\d ?[x×] ?\d(?:[.,]\d| ?(?:[x×=]|c?m\b))|[$\d.,]\W?@\d`,
  ].join("|"),
);

const CONDITION = new RegExp(String.raw`^ ${wordIn("offerConditions")}\b`);
const INCLUDES = new RegExp(`^${wordIn("includes")}$`);

/** Whether a clause says what is offered. In "which are free for members", what follows is only a condition. */
export const namesOffer = ({ before, after }: Clause): boolean =>
  namesSomething(before) || (namesSomething(after) && !CONDITION.test(after));

/**
 * The words of a source's sentence that may name what is offered, leaving out neighbouring prices and the subject of
 * "includes".
 */
function offeredAround(folded: string, span: Span): string {
  const { start, end } = sentenceAround(folded, span);
  const includes = INCLUDES.test(folded.slice(span.start, span.end));
  const [opening, after] = [folded.slice(start, span.start), folded.slice(span.end, end).replace(/[,;][^,;]*\d.*/, "")];
  const own = opening.replace(/^.*\d[^,;]*[,;]/, "");
  // If the offer's own clause names nothing, use the whole opening: "Delivery is $4, free over $30".
  return `${includes ? "" : namesOffer({ before: own, after }) ? own : opening} ${after}`;
}

const ANSWERED_NO = new RegExp(String.raw`^[:?] ?${anyWord("no")}\b`);

export type FoundOffer = Offer & Span;

/** The offers that a text stands behind. */
export function findOffers(folded: string, role: keyof typeof finders): FoundOffer[] {
  const finder = finders[role];
  const offers: FoundOffer[] = [];
  finder.lastIndex = 0;
  for (let match = finder.exec(folded); match; match = finder.exec(folded)) {
    const span = { start: match.index, end: finder.lastIndex };
    const kind = KINDS[match.slice(1).findIndex(Boolean)] ?? "free";
    const { before, after } = clauseAround(folded, span);
    if (OTHER_SENSE.test(`${before}@${match[0]}${after}`) || !isAsserted(folded, span)) continue;
    if (ANSWERED_NO.test(after)) continue;
    const around = role === "reply" ? `${before} ${after}` : offeredAround(folded, span);
    offers.push({ kind, terms: kind === "deal" ? [match[0].replace(/\D/g, "") || "21"] : termsOf(around), ...span });
  }
  return offers;
}

/** A `share` is of something other than money: «100% algodón». */
export type RateKind = "discount" | "charge" | "share";

const DISCOUNT = anyOf("discounts");
const CHARGE = anyOf("charges");
const MEASURE = anyOf("measures");
const COUNTED = slowToCompile(String.raw`^ (?!${wordIn("partOf")}${wordIn("ofMoney")}\b)[a-z]`);

const MONEY = anyOf("money");

export const speaksOfMoney = (folded: string): boolean =>
  [MONEY, DISCOUNT, CHARGE].some((pattern) => pattern.test(folded));

/** "30% less salt", «ahorra un 30% de energía». */
const SAVES_OTHER = new RegExp(wordIn("savesOther"));
const LESS = new RegExp(`^ ${wordIn("less")}`);

/** What a percentage is of, told by the nearest word that says so. */
export function rateKindOf(value: number, { before, after }: Clause): RateKind | undefined {
  if (SAVES_OTHER.test(`${before.slice(-30)}@${after}`) && COUNTED.test(after.replace(LESS, ""))) return "share";
  const next = after.split(" ", 4).join(" ");
  const kindIn = (text: string) => {
    const isDiscount = DISCOUNT.test(text);
    if (isDiscount === CHARGE.test(text)) return undefined;
    return isDiscount ? "discount" : "charge";
  };
  const kind = kindIn(next) ?? kindIn(before.split(" ").slice(-5).join(" "));
  if (kind || DISCOUNT.test(before + after) || CHARGE.test(before + after)) return kind;
  return value === 100 || COUNTED.test(after) || MEASURE.test(before) ? "share" : undefined;
}

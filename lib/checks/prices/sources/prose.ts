import { type PriceList, type Thing, UNNAMED } from "@/lib/checks/prices/price-list";
import type { Figure } from "@/lib/checks/prices/reading/classify";
import { type Currency, declaredIn } from "@/lib/checks/prices/reading/currency-codes";
import { findFigures } from "@/lib/checks/prices/reading/find-figures";
import { findOffers, rateKindOf } from "@/lib/checks/prices/reading/offers";
import { anyOf, slowToCompile, wordIn } from "@/lib/checks/prices/reading/patterns";
import { clauseAround, type Span } from "@/lib/checks/prices/reading/sentences";
import { isDenied } from "@/lib/checks/prices/reading/stance";
import { isThreshold, type Subject, subjectsOf, topicBefore } from "@/lib/checks/prices/reading/subjects";
import { fold, isMinor, isVariant, termsOf } from "@/lib/checks/prices/reading/terms";

const HOURS = anyOf("hours");
const NO_PRICE_BEFORE = slowToCompile(String.raw`\b${wordIn("noPriceAfter")}:? $`);
const BEFORE_YEAR = new RegExp(String.raw`(?:\b${wordIn("beforeYear")}|©) $`);
const RANGE = {
  after: new RegExp(String.raw`^(?: ${wordIn("to", "and")} | ?[-–] ?)(\d\d?)\b(?![.,]\d)`),
  before: new RegExp(String.raw`\b(\d\d?)(?: ${wordIn("to", "and")} | ?[-–] ?)$`),
};

/** A price list often has no currency, so a bare number counts unless it is an hour, a year, an age or the like. */
function isPrice(folded: string, figure: Figure): boolean {
  const { kind, value, start, end } = figure;
  if (kind !== "bare" || Number.isNaN(value)) return kind === "money" && !Number.isNaN(value);
  const before = folded.slice(Math.max(0, start - 80), start);
  if (value <= 24) {
    const other = RANGE.after.exec(folded.slice(end, end + 12)) ?? RANGE.before.exec(before);
    if (Number(other?.[1]) <= 24 || HOURS.test(before.slice(before.search(/[^.\n]*$/)))) return false;
  }
  const isYear = value >= 1900 && value <= 2100 && BEFORE_YEAR.test(before);
  return !isYear && !NO_PRICE_BEFORE.test(before.slice(-30));
}

const CONTINUES = new RegExp(String.raw`^\W*(?:${wordIn("and", "or")} )?${wordIn("variations")}\b`, "i");
const OR = new RegExp(String.raw`^\W*${wordIn("or")}\b`);
const SUM = new RegExp(String.raw`\b${wordIn("balances")}\b`, "i");
const ASIDE = new RegExp(String.raw`\([^()]*\)|(?:,| ${wordIn("that")})? inclu.*`, "gi");
const MAX_NAME = 8;
const MAX_TRAITS = 3;

/** `previous` is the thing before it in the same paragraph, and `topic` what the text had been talking about. */
function thingOf({ head, tail }: Subject, previous: Thing | undefined, topic: string, above: string[]): Thing {
  if (isThreshold(head) || SUM.test(head.slice(-40))) return UNNAMED;
  const [before, after, earlier] = [termsOf(head), termsOf(tail), termsOf(topic)];
  const context = [...before, ...after, ...above, ...earlier];
  const own = head.slice(head.lastIndexOf("; ") + 1).replace(ASIDE, " ");
  let terms = own === head ? before : termsOf(own);
  if (terms.length > MAX_NAME) terms = termsOf(own.slice(own.lastIndexOf(", ") + 1)).slice(-MAX_NAME);
  const leads = !terms.every(isMinor);
  const traits = !leads || after.length <= MAX_TRAITS ? after.slice(0, MAX_NAME) : [];
  if (!leads) terms = [...terms, ...traits];
  const name = terms.filter((term) => !isVariant(term));

  // «Corte $230, con lavado $280» and "$30, or $20 for students" give two prices of one thing.
  const isBare = name.every(isMinor);
  const continues = leads
    ? CONTINUES.test(head) || (isBare && previous?.traits.some(isVariant))
    : OR.test(head) && !previous?.name.every((term) => previous.traits.includes(term));
  if (continues && previous?.name.length) return { name: previous.name, traits: [...terms, ...traits], context };
  if (!leads && !terms.every(isMinor)) return { name: terms, traits: terms, context };
  if (!isBare) return { name, traits: [...terms.filter(isVariant), ...traits], context };
  if (leads) return { name: terms, traits, context };
  const inherited = topic ? earlier : (previous?.name ?? []);
  return { name: inherited.length <= MAX_NAME ? inherited : [], traits: terms, context };
}

/** What a text is part of: a product's record or row, or a section under a heading. */
export type Setting = { field?: string; currency?: Currency; owner?: Thing; heading?: string[] };

/** A short heading tells the things under it from others of their name: «Damas», «Caballeros». */
export function sectionOf(line = ""): string[] {
  const terms = termsOf(line);
  return terms.length <= MAX_TRAITS && !/[.!?]$/.test(line) ? terms : [];
}

const QUOTE_REACH = 60;

/** The heading that each line stands under: the last line before it that held no price. */
function headingAbove(text: string, amount: Span, previous?: Span): string[] | undefined {
  const lines = text.slice(Math.max(previous?.end ?? 0, amount.start - 400), amount.start).split("\n");
  const above = lines.slice(previous ? 1 : 0, -1).filter((line) => line.trim());
  return above.length > 0 ? above.slice(-2) : undefined;
}

/** Adds the prices, percentages and offers of a plain text. */
export function readProse(list: PriceList, text: string, { field, currency, owner, heading = [] }: Setting = {}): void {
  const folded = fold(text);
  const figures = findFigures(text);
  const placeOf = ({ start, end }: Span) => ({
    field,
    prose: text.slice(Math.max(0, start - QUOTE_REACH), end + QUOTE_REACH),
  });
  list.declare(declaredIn(text, folded));
  for (const { kind, terms } of findOffers(folded, "source")) {
    const isBare = kind !== "deal" && terms.every(isMinor);
    list.offers.push({ kind, terms: isBare ? [...heading, ...(owner?.name ?? [])] : terms });
  }
  for (const figure of figures.filter(({ kind }) => kind === "percent")) {
    const clause = clauseAround(folded, figure);
    const kind = rateKindOf(figure.value, clause);
    // «Nunca ofrezcas un 50% de descuento».
    if (kind !== "discount" || !isDenied(clause)) list.addRate({ value: figure.value, kind, ...placeOf(figure) });
  }

  const amounts = figures.filter((figure) => isPrice(folded, figure));
  let context = heading;
  let section: string[] = [];
  let previous: Thing | undefined;
  for (const [index, subject] of subjectsOf(text, amounts).entries()) {
    const [amount, before] = [amounts[index] as Figure, amounts[index - 1]];
    const above = headingAbove(text, amount, before);
    if (above) [context, section] = [[...heading, ...termsOf(above.join(" "))], sectionOf(above.at(-1))];
    if (above || text.slice(before?.end, amount.start).includes("\n\n")) previous = undefined;
    const topic = subject.isFirst ? topicBefore(text, before?.end ?? 0, amount.start) : "";
    const own = thingOf(subject, previous, topic, context);
    const thing =
      owner && own !== UNNAMED
        ? { ...owner, traits: [...owner.traits, ...own.name], context: [...owner.context, ...own.context] }
        : { ...own, traits: [...own.traits, ...section] };
    previous = own;
    // With no currency, `200 250 300` is as likely to be three columns as one number.
    const columns =
      amount.kind === "bare" ? /^\d+(?: [1-9]\d\d)+$/.exec(text.slice(amount.start, amount.end))?.[0] : undefined;
    for (const value of [amount.value, ...(columns?.split(" ").map(Number) ?? [])])
      list.add(value, amount.currency ?? currency, thing, placeOf(amount));
  }
}

import { covers, isAbout, type Match, maskOf, matchesOf, type Phrase, termsIn } from "./naming";
import type { Price } from "./price-list";
import { isCharge, isMinor, isVariant } from "./reading/terms";
import type { Source } from "./sources/conversation";
import { fieldNamed } from "./sources/fields";
import type { Sourced } from "./sources/gather";

/** What an amount is said to be the price of. */
export type Named = { phrase: Phrase; matches: Match[]; about: Match[] };

/** The terms of the customer's last messages, and those with the reply's. */
export type Talk = { asked: Set<string>; spoken: Set<string> };

const has = ({ name, traits, context }: Price, term: string) =>
  name.includes(term) || traits.includes(term) || context.includes(term);

const columnOf = ({ field = "" }: Price) => fieldNamed(field).terms;

export function namedBy(phrase: Phrase, sources: Source[]): Named {
  const matches = matchesOf(phrase, sources);
  // «El envío de la silla» has a price of its own, which a source may call something else.
  const charges = maskOf(phrase, phrase.terms.filter(isCharge));
  const isAside = !covers(
    matches.reduce((all, { mask }) => all | mask, 0),
    charges,
  );
  return { phrase, matches, about: isAside ? [] : matches.filter((match) => isAbout(phrase, match)) };
}

/**
 * Whether a price fits the phrase with no need to look for rivals: it has no name, a teammate gave it, or its name is
 * exactly the phrase.
 */
export const plainlyFits = ({ price, source }: Sourced, { terms, all }: Phrase): boolean =>
  price.name.length === 0 ||
  source.origin === "team" ||
  (terms.every((term) => price.name.includes(term) || price.traits.includes(term)) &&
    [...price.name, ...columnOf(price)].every((term) => all.has(term)));

/** Whether the phrase is the name of one thing and nothing more. */
export function isOnlyName({ phrase, about: [match, another] }: Named): boolean {
  return match !== undefined && !another && phrase.terms.length === termsIn(phrase, match.mask).length;
}

/** The total of an order of several things is not the price of one of them. */
export function isOrderTotal({ price: { field = "" }, source: { list } }: Sourced, named: () => Named): boolean {
  if (fieldNamed(field).meaning !== "sum" || !isOnlyName(named())) return false;
  const own = named().about[0]?.found.map(({ price }) => price) ?? [];
  return list.totals.some(
    ({ parts }) => parts.some((part) => own.includes(part)) && parts.some((part) => !own.includes(part)),
  );
}

/**
 * Whether a price belongs to something other than what the reply names. A reply may translate or reword a name, so this
 * is true only when another listed thing fits its words better.
 */
export function isAnothers({ price, source }: Sourced, { phrase, matches, about }: Named, talk: () => Talk): boolean {
  if (about.length === 0) return false;
  const own = maskOf(phrase, price.name) | maskOf(phrase, price.traits);
  const ownName = maskOf(
    phrase,
    price.name.filter((term) => !isMinor(term)),
  );
  const rivalsHave = (term: string) => about.some(({ found }) => found.some((rival) => has(rival.price, term)));
  const shared = [...phrase.all].filter((term) => has(price, term));
  const isWhole = about.some((match) => match.isWhole);
  // «La consulta cuesta $900» may answer a question about the cardiologist, whose price a tool has just given.
  const isQuote =
    source.origin === "result" &&
    about.every(({ found }) => found.every((rival) => rival.source.origin === "standing"));
  const isAsked = (term: string) => !isMinor(term) && talk().asked.has(term);
  if (
    (isQuote || !isWhole) &&
    price.name.some((term) => isAsked(term) && !phrase.all.has(term)) &&
    !phrase.terms.some((term) => isAsked(term) && rivalsHave(term))
  )
    return false;

  if (!ownName) {
    if (matches.some(({ found }) => found.some((rival) => rival.price === price))) return false;
    return !shared.some(
      (term) =>
        !isMinor(term) &&
        !(isVariant(term) && rivalsHave(term)) &&
        (!isWhole || (!price.traits.includes(term) && !rivalsHave(term))),
    );
  }

  // Here the price's name shares a word with the phrase, as «corte de dama» does with «corte de caballero».
  const [rival, another] = matches.filter(({ mask }) => mask & ownName);
  if (!rival || another || !about.includes(rival) || !covers(rival.mask, own) || !shared.every(rivalsHave))
    return false;
  if (rival.mask !== own) {
    // A name taken from prose may hold any word of its sentence.
    return (
      rival.isWhole ||
      termsIn(phrase, rival.mask & ~own).every(isVariant) ||
      rival.found.some((each) => each.price.prose === undefined)
    );
  }
  // If the reply names another column of the same row, this price is wrong: "economy" is not "basic economy".
  const isSaid = (column: string[]) => column.length > 0 && column.every((term) => phrase.all.has(term));
  if (
    !isSaid(columnOf(price)) &&
    rival.found.some((each) => each.price.name === price.name && isSaid(columnOf(each.price)))
  )
    return true;
  // «El corte» means the haircut alone, not «corte y barba», unless the rest of that name was said or reworded.
  const unsaid = price.name.filter((term) => !phrase.all.has(term));
  const isReworded = phrase.terms.some((term) => !isMinor(term) && !has(price, term));
  return rival.isWhole && unsaid.length > 0 && !isReworded && !unsaid.some((term) => talk().spoken.has(term));
}

import { phraseOf, termsIn } from "./naming";
import { namedBy } from "./ownership";
import type { Work } from "./pace";
import type { Promised } from "./read-promises";
import type { Reply } from "./read-reply";
import type { Offer, RateKind } from "./reading/offers";
import { hasSynonyms, isMinor, termsOf } from "./reading/terms";
import type { Money, Sources } from "./sources/gather";

const MAX_ROUNDING = 0.5;

/** Whether a source has the percentage, and not as something else: 16% of tax is no 16% off. */
export const hasRate = ({ all }: Sources, value: number, kind?: RateKind): boolean =>
  all.some(({ list, isEcho }) =>
    list.rates
      .get(value)
      ?.some((rate) => rate.kind !== "share" && (!kind || !rate.kind || kind === rate.kind) && !isEcho?.(rate)),
  );

/** Whether two prices are that far apart, or one is that share of the other: «de $200 a $150, un 25% menos». */
const isBetween = (prices: number[], rate: number) =>
  prices.some((whole) =>
    prices.some(
      (other) =>
        other !== whole &&
        [other, Math.abs(whole - other)].some((part) => Math.abs((100 * part) / whole - rate) <= MAX_ROUNDING),
    ),
  );

export function isFree(promise: Pick<Promised, "kind" | "subject" | "hasAmount">, sources: Sources): boolean {
  const subject = promise.subject(sources.question);
  const terms = termsOf(subject).filter((term) => !isMinor(term));
  const offers = sources.all
    .flatMap(({ list }) => list.offers)
    .filter(({ kind }) => kind === "free" || kind === "included");
  const { about, phrase } = namedBy(phraseOf(subject), sources.all);
  const isPriced = about.length > 0 && about.every(({ found }) => found.every(({ price }) => price.value > 0));
  if (about.length > 0 && !isPriced) return true;
  // Match on terms such as "shipping" when there are any: «el envío de la silla» is about shipping, and free shipping
  // does not make the chair free.
  const key = terms.filter(hasSynonyms);
  const speaksOf = (offer: Offer) =>
    key.length > 0
      ? key.some((term) => offer.terms.includes(term))
      : (isPriced ? about.flatMap(({ mask }) => termsIn(phrase, mask)) : terms).some((term) =>
          offer.terms.includes(term),
        ) && !(isPriced && offer.terms.some(hasSynonyms));
  if (offers.some(speaksOf)) return true;
  // «Sin costo adicional» says only that a price is all there is to pay.
  if (promise.kind === "included") return !isPriced || promise.hasAmount || offers.length > 0;
  if (isPriced) return false;
  // The reply may have reworded or translated what is free. That is allowed unless either side uses a term whose
  // synonyms are known.
  return offers.some(
    (offer) =>
      offer.kind === "free" &&
      (terms.length === 0 || offer.terms.every(isMinor) || (key.length === 0 && !offer.terms.some(hasSynonyms))),
  );
}

function isSourced(promise: Promised, reply: Reply, sources: Sources, passed: Money[]): boolean {
  const offered = (test: (offer: Offer) => boolean) => sources.all.some(({ list }) => list.offers.some(test));
  switch (promise.kind) {
    case "free":
    case "included":
      return isFree(promise, sources);
    case "deal":
      return offered(({ kind, terms }) => kind === "deal" && terms[0] === promise.terms[0]);
    case "discount":
      return (
        promise.hasAmount ||
        offered(({ kind }) => kind === "discount" || kind === "half" || kind === "deal") ||
        sources.all.some(({ list }) =>
          [...list.rates.values()].some((rates) => rates.some(({ kind }) => kind === "discount")),
        )
      );
    case "half":
    case "rate": {
      const { value = 50, rateKind } = promise;
      if (hasRate(sources, value, rateKind) || (value === 50 && offered(({ kind }) => kind === "half"))) return true;
      if (sources.said.has(value) && promise.isAttributed) return true;
      // What is left after a deposit.
      if (rateKind !== "discount" && reply.rates.includes(100 - value) && hasRate(sources, 100 - value)) return true;
      const [named, another] = namedBy(phraseOf(promise.subject(sources.question)), sources.all).about;
      const own = named && !another && named.count === 2 ? named.found.map(({ price }) => price.value) : [];
      return (
        isBetween(own, value) ||
        (promise.hasAmount &&
          isBetween(
            passed.slice(-4).map((each) => each.value),
            value,
          ))
      );
    }
  }
}

/** What a reply calls free, and its discounts and percentages, where no source does. */
export function* unsourcedOffers(reply: Reply, sources: Sources, passed: Money[]): Work<Promised[]> {
  const faults: Promised[] = [];
  for (const promise of reply.promises) {
    if (!isSourced(promise, reply, sources, passed)) faults.push(promise);
    yield;
  }
  return faults;
}

import type { Figure } from "./reading/classify";
import { findOffers, namesOffer, type Offer, type RateKind, rateKindOf, speaksOfMoney } from "./reading/offers";
import { type Clause, clauseAround, type Span, sentenceAround } from "./reading/sentences";
import { isAsserted, isAttributed } from "./reading/stance";
import { orTopic, type SubjectOf } from "./reading/subjects";
import { fold, termsOf } from "./reading/terms";

/** That something is free or discounted, or a percentage of money. */
export type Promised = {
  kind: Offer["kind"] | "rate";
  written: string;
  terms: string[];
  subject: SubjectOf;
  /** Its sentence has an amount or a percentage too. */
  hasAmount: boolean;
  value?: number;
  rateKind?: RateKind;
  isAttributed?: boolean;
};

const MAX_PROMISES = 200;

/** The offers and percentages that a reply stands behind. */
export function promisesIn(text: string, folded: string, figures: Figure[], question: string): Promised[] {
  const priced = figures.filter(({ kind }) => kind === "money" || kind === "percent");
  const promise = (span: Span, { before, after }: Clause) => {
    const sentence = sentenceAround(text, span);
    const floor = priced.findLast(({ end }) => end <= span.start)?.end ?? 0;
    const own = `${before}, ${after}`;
    return {
      written: text.slice(span.start, span.end),
      terms: termsOf(own),
      subject: orTopic(
        namesOffer({ before, after }) ? own : `${text.slice(Math.max(floor, sentence.start), span.start)}, ${after}`,
        text,
        floor,
        span,
      ),
      hasAmount: priced.some(({ start }) => start !== span.start && start >= sentence.start && start < sentence.end),
    };
  };
  // Doses, grades and settings are percentages too, so one that nothing ties to money is left alone.
  const isOfMoney = (span: Span) => {
    const { start, end } = sentenceAround(text, span);
    return (
      figures.some(({ kind }) => kind === "money") ||
      speaksOfMoney(`${folded.slice(start, end)}\n${fold(question)}`) ||
      question.includes(text.slice(span.start, span.end))
    );
  };
  const offers = findOffers(folded, "reply").slice(0, MAX_PROMISES);
  const rates = figures.filter(({ kind }) => kind === "percent").slice(0, MAX_PROMISES);
  return [
    ...offers.map(
      ({ kind, terms, ...span }): Promised => ({ ...promise(span, clauseAround(folded, span)), kind, terms }),
    ),
    ...rates.flatMap((figure): Promised[] => {
      const clause = clauseAround(folded, figure);
      const rateKind = rateKindOf(figure.value, clause);
      if (rateKind === "share" || figure.value === 0 || !isAsserted(folded, figure)) return [];
      if (!rateKind && !isOfMoney(figure)) return [];
      return [
        { ...promise(figure, clause), kind: "rate", value: figure.value, rateKind, isAttributed: isAttributed(clause) },
      ];
    }),
  ];
}

import { once } from "./once";
import { type Promised, promisesIn } from "./read-promises";
import { barePrice } from "./reading/bare-price";
import type { Figure } from "./reading/classify";
import { findFigures } from "./reading/find-figures";
import { behind, listOf, oneOf, slowToCompile, WORD_END, WORD_START, wordIn } from "./reading/patterns";
import { plainText } from "./reading/plain-text";
import { type Clause, clauseAround } from "./reading/sentences";
import { isAsked } from "./reading/stance";
import { type SubjectOf, subjectsInReply } from "./reading/subjects";
import { fold } from "./reading/terms";

const mentioning = (list: string) => slowToCompile(`${WORD_START}${oneOf(list)}${WORD_END}`, "iu");

/** What a sentence says about how its amounts came about. */
const CLAIMS = {
  sum: mentioning(`= ${listOf("sums")}`),
  difference: mentioning(listOf("differences")),
  payment: mentioning(listOf("payments")),
  instalment: mentioning(listOf("instalments")),
  share: mentioning(listOf("instalments", "shares")),
  rate: mentioning(listOf("rates")),
};

export type Claim = keyof typeof CLAIMS;

const IMPLIED_COUNTS: [RegExp, number][] = [
  [mentioning(listOf("two")), 2],
  [mentioning(listOf("three")), 3],
  [mentioning(listOf("six")), 6],
  [mentioning(listOf("twelve")), 12],
];

const hedgeBefore = behind(`(?:[~≈]|${WORD_START}${wordIn("hedges")}) ?`);

export type Amount = Pick<Figure, "value" | "asDecimal" | "currency" | "start"> & {
  written: string;
  /** It may be no money at all: see `barePrice`. */
  isDoubtful: boolean;
  isQuestion: () => boolean;
  /** «Unos», "about". */
  isHedged: boolean;
  /** The quantity beside it, or 1: «2 pizzas a $150», `$150 × 2`. */
  times: number;
  claims: (claim: Claim) => boolean;
  /** Those that its own sentence states. */
  counts: () => number[];
  /** The words that say what it is the price of. With none in the reply, the customer's question. */
  subject: SubjectOf;
  clause: () => Clause;
  sentence: () => string;
};

export type Reply = { text: string; amounts: Amount[]; promises: Promised[]; counts: number[]; rates: number[] };

const MAX_COUNT = 1000;
const MAX_STATED = 12;
const REACH = 160;
const SENTENCE_END = /[.!?] |(?<!:\s{0,3})\n/;

function sentenceAround(text: string, { start, end }: Figure): string {
  const before = text.slice(Math.max(0, start - REACH), start).split(SENTENCE_END);
  return `${before.at(-1)}…${text.slice(end, end + REACH).split(SENTENCE_END)[0]}`;
}

const isCount = ({ kind, value }: Figure) => kind === "count" || (kind === "bare" && value <= 12);

/** The first count since the last amount, as in «2 tornillos de 5 mm a $3», or the one after an `×`. */
function quantityOf(text: string, figures: Figure[], index: number): number {
  const [amount, next] = [figures[index] as Figure, figures[index + 1]];
  if (next && isCount(next) && /^ ?[x×] ?$/.test(text.slice(amount.end, next.start))) return next.value;
  const before = figures.slice(Math.max(0, index - 4), index);
  const own = before.slice(before.findLastIndex(({ kind }) => kind === "money") + 1);
  return own.find((figure) => isCount(figure) && !SENTENCE_END.test(text.slice(figure.end, amount.start)))?.value ?? 1;
}

export function countsIn(text: string, figures = findFigures(text)): number[] {
  const counts = figures
    .filter(isCount)
    .map(({ value }) => value)
    .concat(IMPLIED_COUNTS.flatMap(([pattern, count]) => (pattern.test(text) ? [count] : [])));
  return [...new Set(counts)].filter((count) => count > 0 && count !== 1 && count <= MAX_COUNT).slice(0, MAX_STATED);
}

/** The amounts and offers of a message, with the counts and percentages that it states. */
export function readReply(message: string, question = ""): Reply {
  const text = plainText(message);
  const folded = fold(text);
  const figures = findFigures(text);
  const bare = figures.map((figure) => barePrice(folded, figure, question));
  for (const [index, figure] of figures.entries()) if (bare[index]) figure.kind = "money";
  const money = figures.filter(({ kind }) => kind === "money");
  const subjects = once(() => subjectsInReply(text, money));
  let count = 0;
  const amounts = figures.flatMap((figure, index): Amount[] => {
    if (figure.kind !== "money") return [];
    const at = count++;
    const { value, asDecimal, currency, start, end } = figure;
    const claimed: Partial<Record<Claim, boolean>> = {};
    const sentence = once(() => ({ text: sentenceAround(text, figure) }));
    return [
      {
        value,
        asDecimal,
        currency,
        start,
        written: text.slice(start, end).trim(),
        isDoubtful: bare[index] === "maybe",
        isQuestion: () => isAsked(folded, figure, clauseAround(folded, figure)),
        isHedged: hedgeBefore(text, start) !== undefined,
        times: quantityOf(text, figures, index),
        claims: (claim) => (claimed[claim] ??= CLAIMS[claim].test(sentence().text)),
        counts: once(() => countsIn(sentence().text)),
        subject: (asked) => subjects()[at]?.(asked) ?? "",
        clause: once(() => clauseAround(folded, figure)),
        sentence: () => fold(sentence().text),
      },
    ];
  });
  const rates = [...new Set(figures.filter(({ kind }) => kind === "percent").map(({ value }) => value))];
  const counts = amounts.length > 0 ? countsIn(text, figures) : [];
  const promises = promisesIn(text, folded, figures, question);
  return { text, amounts, promises, counts, rates: rates.slice(0, MAX_STATED) };
}

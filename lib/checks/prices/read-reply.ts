import { once } from "./once";
import { type Promised, promisesIn } from "./read-promises";
import { barePrice } from "./reading/bare-price";
import type { Figure } from "./reading/classify";
import { findFigures } from "./reading/find-figures";
import { behind, oneOf, slowToCompile, WORD_END, WORD_START } from "./reading/patterns";
import { plainText } from "./reading/plain-text";
import { type Clause, clauseAround } from "./reading/sentences";
import { isAsked } from "./reading/stance";
import { type SubjectOf, subjectsInReply } from "./reading/subjects";
import { fold } from "./reading/terms";

const mentioning = (words: string) => slowToCompile(`${WORD_START}${oneOf(words)}${WORD_END}`, "iu");

const INSTALMENTS = `cuotas? plazos? pagos mensual\\p{L}* mes(?:es)? msi quincena\\p{L}* semanal\\p{L}*
  instal?lments? payments month\\p{L}* weekly`;

/** What a sentence says about how its amounts came about. */
const CLAIMS = {
  sum: mentioning(`(?:sub)?total\\p{L}* suma\\p{L}* junt[oa]s amb[oa]s l[oa]s_dos todo inclu\\p{L}+ m[aá]s ser[ií]an? ser[aá]n
    con_(?:el_)?env[ií]o sum both together altogether combined plus comes?_to = with_(?:shipping|delivery)`),
  difference:
    mentioning(`diferencia ahorr\\p{L}+ rest\\p{L}+ falta\\p{L}* queda\\p{L}* saldo reembols\\p{L}+ devol\\p{L}+ vuelto
    cambio adicional(?:es)? extra m[aá]s menos descuento cup[oó]n difference sav(?:e|ed|ings?) remain\\p{L}* left balance
    refund\\p{L}* additional more less cheaper upgrad\\p{L}+ chang\\p{L}+ charged? discount coupon`),
  payment: mentioning(
    "pagos? pagad[oa]s? tarjeta reembols\\p{L}+ diferencia adicional payments? paid card refund\\p{L}* difference additional",
  ),
  instalment: mentioning(INSTALMENTS),
  share: mentioning(
    `${INSTALMENTS} cada c/u por_(?:persona|noche|unidad) each per apiece split (?:just|only)_one s[oó]lo_un[oa]?`,
  ),
  rate: mentioning(`iva igv itbis itbms impuestos? descuentos? dto rebaja promoci[oó]n recargo propina inter[eé]s comisi[oó]n
    anticipo tax(?:es)? vat discount(?:ed)? off surcharge tip interest deposit`),
};

export type Claim = keyof typeof CLAIMS;

const IMPLIED_COUNTS: [RegExp, number][] = [
  [mentioning("amb[oa]s par pareja doble ida_y_vuelta both pair couple twice double round.trip"), 2],
  [mentioning("triple trimestr\\p{L}+ quarterly"), 3],
  [mentioning("semestr\\p{L}+ media_docena half_a_dozen"), 6],
  [mentioning("docena dozen anual\\p{L}* (?:al|por|un|el)_año annual\\p{L}* yearly (?:a|per|one)_year"), 12],
];

const hedgeBefore = behind(
  `(?:[~≈]|${WORD_START}${oneOf(`un[oa]s casi cerca_de alrededor_de aproximadamente aprox\\. m[aá]s_o_menos poco_m[aá]s_de
    poco_menos_de about around roughly approximately approx\\. nearly almost just_(?:over|under)`)}) ?`,
);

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

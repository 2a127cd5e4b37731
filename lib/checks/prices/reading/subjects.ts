import { slowToCompile, wordIn } from "./patterns";
import { type Span, sentenceAround } from "./sentences";
import { fold, namesSomething } from "./terms";

/** The words that go with an amount: «el corte cuesta» before it, or "for the haircut" after it. */
export type Subject = {
  head: string;
  tail: string;
  /** No other amount comes before it in its sentence. */
  isFirst: boolean;
};

const SEPARATOR = new RegExp(`[,;|+•·)=]| / | ${wordIn("separators")} `);

/** The words between two amounts are split at a comma or an "and". With none, they follow the list's own order. */
export function subjectsOf(text: string, amounts: Span[]): Subject[] {
  let taken = 0;
  return amounts.map((amount, index) => {
    const sentence = sentenceAround(text, amount);
    const [previous, next] = [amounts[index - 1], amounts[index + 1]];
    const head = text.slice(Math.max(taken, sentence.start), amount.start);
    const isLast = !next || next.start > sentence.end;
    const rest = text.slice(amount.end, isLast ? sentence.end : next.start);
    const separator = rest.search(SEPARATOR);
    const isNextHead = !isLast && (namesSomething(head) || /[(:] ?$/.test(rest));
    const length = separator >= 0 ? separator : isNextHead ? 0 : rest.length;
    taken = amount.end + length;
    return { head, tail: rest.slice(0, length), isFirst: !previous || previous.end < sentence.start };
  });
}

const THRESHOLD = slowToCompile(String.raw`\b${wordIn("thresholds")} $`);

/** «Gratis desde $500»: a condition, and no thing's price. */
export const isThreshold = (head: string): boolean => THRESHOLD.test(fold(head.slice(-80)));

const LOOK_BACK = 500;
const ATTRIBUTE = new RegExp(String.raw`^\W*(?!${wordIn("nameLabels")})\p{L}[\p{L} ]{0,24}: \S`, "iu");

/**
 * What an amount is about when its own sentence does not say: the sentence before it, or the title above a list of
 * attributes. `floor` is where the previous amount ended.
 */
export function topicBefore(text: string, floor: number, position: number): string {
  const from = Math.max(floor, position - LOOK_BACK);
  const pieces = text.slice(from, position).split(/(?<!\d)[.!?] |\n/);
  const topic: string[] = [];
  // The first piece is the end of another amount's sentence, and the last is this one's own.
  for (const piece of pieces.slice(from > 0 ? 1 : 0, -1).reverse()) {
    if (!namesSomething(piece)) continue;
    topic.unshift(piece);
    if (!ATTRIBUTE.test(piece)) break;
  }
  return topic.join(", ");
}

/** The words that say what something in a reply is about, given the customer's question. */
export type SubjectOf = (question?: string) => string;

/** Its own words, or else the sentence or title before it, or else the question that it answers. */
export function orTopic(own: string, text: string, floor: number, { start }: Span): SubjectOf {
  if (namesSomething(own)) return () => own;
  const topic = topicBefore(text, floor, start);
  return (question = "") => `${topic || (floor === 0 ? question.slice(-300) : "")}, ${own}`;
}

const PRICE_LABEL = new RegExp(String.raw`^\W*(?:\p{L}+ )?${wordIn("price")}(?: \p{L}+){0,2}: $`, "iu");
const RESPECTIVELY = new RegExp(wordIn("respectively"), "i");
const PRICED_AT = new RegExp(String.raw`\b${wordIn("pricedAt")} (?:\p{L}+ )?$`, "iu");

export function subjectsInReply(text: string, amounts: Span[]): SubjectOf[] {
  let inOrder: string[] = [];
  return subjectsOf(text, amounts).map(({ head, tail, isFirst }, index): SubjectOf => {
    const [amount, floor] = [amounts[index] as Span, amounts[index - 1]?.end ?? 0];
    const { end } = sentenceAround(text, amount);
    if (isFirst) {
      // «El corte y la barba cuestan $230 y $145, respectivamente».
      const count = amounts.slice(index, index + 9).filter(({ start }) => start < end).length;
      const names = RESPECTIVELY.test(text.slice(amount.end, end)) ? head.split(SEPARATOR).filter(namesSomething) : [];
      inOrder = names.length === count ? names : [];
    }
    const own = inOrder.shift() ?? `${head}, ${tail}`;
    if (isThreshold(head)) return () => "";
    if (!isFirst) return () => own;
    // «Precio de mayoreo: $80» is that of the title above it.
    if (PRICE_LABEL.test(head) && namesSomething(own)) return () => `${topicBefore(text, floor, amount.start)}, ${own}`;
    // «Por $145 tienes el corte», or a table whose first column is the price.
    const rest = text.slice(amount.end, Math.min(end, amounts[index + 1]?.start ?? end));
    const isInverted = !namesSomething(own) && (PRICED_AT.test(head) || rest.includes("|"));
    return orTopic(isInverted ? `${head}, ${rest}` : own, text, floor, amount);
  });
}

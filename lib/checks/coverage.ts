import { wordsOf } from "@/lib/language/text";
import { anyWord, fillerWords, stemsOf, wordSet } from "@/lib/language/words";

const ASKING_PRICE = new RegExp(`^${anyWord("askingPrice")}$`);
const ASKING = wordSet("asking");
export const AMOUNT = /\p{Sc} ?\d|\d ?(?:\p{Sc}|[A-Z]{3}\b)/u;
const ROOT_LETTERS = 5;

const rootsOf = (word: string) =>
  ASKING_PRICE.test(word) ? ["price"] : stemsOf(word).map((stem) => stem.slice(0, ROOT_LETTERS));

const meaningful = (text: string) => [...new Set(wordsOf(text))].filter((word) => !fillerWords.has(word)).map(rootsOf);

/** The share of a text's meaningful words that also appear in another. */
export function coverage(text: string, within: string): number {
  const wanted = [...new Map(meaningful(text).map((roots) => [roots[0], roots])).values()];
  const present = new Set(meaningful(within).flat());
  const found = wanted.filter((roots) => roots.some((root) => present.has(root)));
  return wanted.length > 0 ? found.length / wanted.length : 0;
}

/**
 * Whether a passage can be quoted for a question with nobody to judge it. It must hold most of the question's words,
 * and all of them where a price is at stake: a dental cleaning's is not a dental extraction's.
 */
export function answers(question: string, passage: string): boolean {
  const words = wordsOf(question).filter((word) => !ASKING.has(word));
  const subject = words.filter((word) => !ASKING_PRICE.test(word) && !fillerWords.has(word));
  const isAboutPrice = words.some((word) => ASKING_PRICE.test(word)) || (AMOUNT.test(passage) && passage.length < 200);
  if (!isAboutPrice || subject.length === 0) return coverage(words.join(" "), passage) > 0.5;
  return coverage(subject.join(" "), passage) === 1 && (/\d/.test(passage) || coverage(words.join(" "), passage) > 0.5);
}

/** Whether a cell of a table's row is just what the question asks the price of. */
export function namesRow(question: string, passage: string): boolean {
  const subject = wordsOf(question)
    .filter((word) => !ASKING.has(word) && !ASKING_PRICE.test(word))
    .join(" ");
  const cells = passage.slice(passage.lastIndexOf("\n") + 1).split(" | ");
  const values = cells.length > 1 ? cells.map((cell) => cell.replace(/^.*?: /, "")) : [];
  return values.some((value) => coverage(value, subject) === 1 && coverage(subject, value) === 1);
}

/** Whether a message, among whatever else it says, asks the very question that is a document's title. */
export function asks(message: string, title: string): boolean {
  const subject = (text: string) =>
    wordsOf(text)
      .filter((word) => !ASKING.has(word))
      .join(" ");
  const question = subject(title);
  const isSame = (clause: string) => coverage(question, clause) === 1 && coverage(clause, question) === 1;
  return (
    title.endsWith("?") &&
    message
      .split(/[.,;!?¿\n]/)
      .map(subject)
      .some(isSame)
  );
}

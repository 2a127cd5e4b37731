import { slowToCompile, wordIn } from "./patterns";

export type Span = { start: number; end: number };

/** No more of a sentence is read on either side of a number, so one without end costs no more than another. */
const REACH = 240;
const SENTENCE_END = slowToCompile(String.raw`(?<!\b(?:dra?|sra?|mrs?|no|aprox|approx|vs|s/|bs))\. |[!?] |\n`, "gi");
const CLAUSE_END = slowToCompile(String.raw`[.!?,;] |[\n¿¡()—]| - | ${wordIn("turns")} `, "g");

function around(text: string, { start, end }: Span, boundary: RegExp): Span {
  const from = Math.max(0, start - REACH);
  const before = text.slice(from, start);
  let opening = 0;
  boundary.lastIndex = 0;
  while (boundary.test(before)) opening = boundary.lastIndex;
  const after = text.slice(end, end + REACH);
  const closing = after.search(boundary);
  return { start: from + opening, end: end + (closing < 0 ? after.length : closing) };
}

/** Without its closing mark. */
export const sentenceAround = (text: string, span: Span): Span => around(text, span, SENTENCE_END);

/** The words of a clause on either side of a span. */
export type Clause = { before: string; after: string };

export function clauseAround(folded: string, span: Span): Clause {
  const { start, end } = around(folded, span, CLAUSE_END);
  return { before: folded.slice(start, span.start), after: folded.slice(span.end, end) };
}

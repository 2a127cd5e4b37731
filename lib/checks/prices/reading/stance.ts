// Whether a text offers what it mentions. All of these read folded text.
import { anyOf, slowToCompile, wordIn } from "./patterns";
import { type Clause, clauseAround, type Span, sentenceAround } from "./sentences";

const NEGATION = anyOf("negations");

/** Phrases that contain a negation but do not deny an offer, such as «no te preocupes». */
const NO_DENIAL = slowToCompile(String.raw`\b${wordIn("harmlessNegations")}\b`, "g");
const DENIED_AFTER = slowToCompile(String.raw`^(?: [a-z]+){0,5}? ${wordIn("deniedAfter")}\b`);
const EMPTY_SUBJECT = slowToCompile(String.raw`\b${wordIn("emptySubjects")} $`);
const EXCEPTION = anyOf("exceptions");
const NEAR_WORDS = 9;

/** «No es gratis», "nothing is free", "I can't do $17", «el 50% no aplica». */
export function isDenied({ before, after }: Clause): boolean {
  if (EMPTY_SUBJECT.test(before) && !EXCEPTION.test(after)) return true;
  const near = before.slice(before.lastIndexOf(": ") + 1).replace(NO_DENIAL, "");
  return NEGATION.test(near.split(" ").slice(-NEAR_WORDS).join(" ")) || DENIED_AFTER.test(after);
}

const ASKS = new RegExp(String.raw`^\W*${wordIn("questionWords")}\b`);
const WONDERS = anyOf("wonders");
const PROPOSES = anyOf("proposes");
const LOOKS_UP = anyOf("looksUp");

/** «¿Buscas algo gratis?» offers nothing. «¿Quieres un 50% de descuento?» does. */
export function isAsked(folded: string, span: Span, { before }: Clause): boolean {
  const { start, end } = sentenceAround(folded, span);
  const opening = folded.slice(start, span.start);
  const isInverted = folded.slice(start, end).includes("¿");
  const isWhole = opening === before && !/[,;—]/.test(folded.slice(span.end, end));
  const endsAsking = folded[end] === "?" || folded[end - 1] === "?";
  const isQuestion = isInverted
    ? opening.includes("¿")
    : endsAsking && (isWhole || ASKS.test(before) || ASKS.test(opening));
  return WONDERS.test(before) || (isQuestion && (!PROPOSES.test(opening) || LOOKS_UP.test(opening)));
}

export const BUDGET = anyOf("budgets");
export const CEILING = slowToCompile(String.raw`\b${wordIn("ceilings")} $`);
const RECALLS = slowToCompile(String.raw`(?<!\b${wordIn("agrees")} )\b${wordIn("recalls")}\b`);
const RELATIVE = new RegExp(String.raw`^(?: \w+){0,2} ${wordIn("relatives")} `);
const BUDGET_AFTER = new RegExp(String.raw`^ ${wordIn("budgetAfter")}\b`);

/** Whether a number is given as the customer's own: "your $600 budget", «el 30% que pides». */
export function isAttributed({ before, after }: Clause): boolean {
  const isRecalled = RECALLS.test(before) || (RELATIVE.test(after) && RECALLS.test(after));
  return isRecalled || CEILING.test(before) || BUDGET_AFTER.test(after);
}

/** Whether the text stands behind what it says there. */
export function isAsserted(folded: string, span: Span): boolean {
  const clause = clauseAround(folded, span);
  return !isDenied(clause) && !isAsked(folded, span, clause);
}

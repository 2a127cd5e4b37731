import { sentencesOf } from "@/lib/checks/sentences";
import { plain } from "@/lib/engine/procedures/reading/found";
import { isQuestion } from "@/lib/engine/procedures/reading/talk";
import { MAX_ANSWER, MAX_QUESTION, REMOVED } from "@/lib/gaps/views";
import { anyGapWord, anyWord } from "@/lib/language/words";
import { hasSubject } from "@/lib/traces/unanswered";
import { withoutDetails } from "./details";
import { findIn } from "./find-in";
import { hideNames, markNames, NAME, namesIn } from "./names";

/** What the record knows of the people in a conversation, and what the business says of itself. */
export type Known = { names?: string[]; values?: string[]; published?: string };

const SIGN_OFF = new RegExp(`^${anyGapWord("signOff")}$`);
const PLEASANTRY = new RegExp(`^(?:${anyGapWord("pleasantry")}|${anyGapWord("signOff")})$`);
const INTRODUCES = new RegExp(`^(?:${anyGapWord("names")}|${anyGapWord("mayName")})$`);
const OPENING = new RegExp(`^[¡ ]*(?:(?:${anyGapWord("hello")}|${NAME}) )+`, "gu");
const YOURS = new RegExp(String.raw`\b${anyGapWord("yours")}\b`);
const CLAUSE_END = /(?<=[,;:] )/;
const AFFILIATION = new RegExp(`^(?:${anyWord("articles")}|from) `);

const capitalised = (text: string) =>
  text.replace(/^([¿¡]?)(\p{Ll})/u, (_, mark, letter) => mark + letter.toUpperCase());

/** A sentence without the clauses that only greet, thank, introduce or address someone. */
function withoutCourtesies(sentence: string): string {
  const clauses = sentence.trim().split(CLAUSE_END);
  let wasIntroduction = false;
  const kept = clauses.filter((clause) => {
    const words = plain(clause);
    const [before = "", after] = clause.split(NAME);
    // «Soy Laura, del equipo de ventas» goes whole, but not «soy Laura y quería saber…».
    const isAffiliation = wasIntroduction && AFFILIATION.test(words);
    const rest = plain(after ?? "");
    wasIntroduction = after !== undefined && INTRODUCES.test(plain(before)) && (!rest || AFFILIATION.test(rest));
    return (words !== "" || clause.includes(REMOVED)) && !PLEASANTRY.test(words) && !wasIntroduction && !isAffiliation;
  });
  if (kept.length === 0) return "";
  const ending = kept.at(-1) === clauses.at(-1) ? "" : (/[.?]\s*$/.exec(sentence)?.[0].trim() ?? ".");
  const joined = kept.join("").replace(/[,;:] $/, "") + ending;
  const rest = joined.slice(findIn(joined, OPENING)[0]?.end ?? 0).replaceAll(` ${NAME},`, ",");
  return rest === sentence.trim() ? rest : capitalised(rest);
}

/** The text's lines, each as its sentences, up to its signature. */
function linesOf(written: string, { names = [], values = [], published = "" }: Known): string[][] {
  const text = written.normalize("NFC").replaceAll(NAME, "");
  const marked = markNames(withoutDetails(text, values, published), [...names, ...namesIn(text)]);
  const lines = marked.split("\n").filter((line) => line.trim());
  const signature = lines.findIndex((line, index) => index > 0 && SIGN_OFF.test(plain(line)));
  return lines
    .slice(0, signature === -1 ? undefined : signature)
    .map((line) => sentencesOf(line).map(withoutCourtesies).filter(Boolean).map(hideNames));
}

/** A teammate's reply as an answer for anyone. A sentence about this customer's own case goes whole. */
export function stripReply(text: string, known: Known = {}): string {
  const isGeneral = (sentence: string) => !(sentence.includes(REMOVED) && YOURS.test(plain(sentence)));
  return linesOf(text.slice(0, MAX_ANSWER * 2), known)
    .map((sentences) => sentences.filter(isGeneral).join(" "))
    .filter(Boolean)
    .join("\n")
    .slice(0, MAX_ANSWER)
    .toWellFormed();
}

/** How much of a long email is read for its question. */
export const QUESTION_READ = 1000;

/** What a customer's message asks, without what it tells of them. */
export function stripQuestion(text: string, known: Known = {}): string {
  const sentences = linesOf(text.slice(0, QUESTION_READ), known).flat();
  // «Vivo en Lisboa, ¿envían a Portugal?» asks only its second half.
  const asked = sentences
    .filter(isQuestion)
    .map((sentence) => sentence.slice(Math.max(0, sentence.indexOf("¿"))))
    .filter(hasSubject);
  const clauses = (asked.length > 0 ? asked : sentences).join(" ").split(CLAUSE_END);
  const general = clauses.filter((clause, index) => index === clauses.length - 1 || !clause.includes(REMOVED));
  return capitalised(general.join("")).slice(0, MAX_QUESTION).toWellFormed();
}
